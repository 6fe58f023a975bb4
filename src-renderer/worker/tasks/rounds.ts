import { formHtml } from '@shared/exchange/forms/form-html';
import type { Arrival } from '@shared/exchange/forms/intake';
import type { FormPayload } from '@shared/exchange/forms/payload';
import { personalFileName } from '@shared/exchange/forms/response';
import { stemOf, textFile, type NamedFile } from '@shared/formats/file';
import { readResponses } from '@shared/formats/responses';
import { writeZip } from '@shared/formats/zip';
import { unusedName } from '@shared/text/names';

export function readArrivals(files: NamedFile[]): Arrival[] {
  return files.flatMap(readResponses);
}

export function zipForms(template: string, forms: FormPayload[]): Uint8Array {
  const stems: string[] = [];
  return writeZip(
    forms.map((form) => {
      // Two pseudonyms can differ only in what a file name cannot hold.
      const stem = unusedName(stemOf(personalFileName(form.address, 'html')), stems);
      stems.push(stem);
      return textFile(`${stem}.html`, formHtml(template, form));
    }),
  );
}
