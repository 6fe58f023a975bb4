import { addressOf } from '@shared/exchange/forms/build-form';
import { formHtml } from '@shared/exchange/forms/form-html';
import type { Address, FormPayload } from '@shared/exchange/forms/payload';
import { personalFileName } from '@shared/exchange/forms/response';
import { stemOf } from '@shared/formats/file';
import type { AskedRound } from '@shared/formats/questionnaires/asked';
import { questionnaireWorksheets } from '@shared/formats/questionnaires/questionnaire';
import { writeXlsx } from '@shared/formats/table/write-table';
import { writeZip } from '@shared/formats/zip';
import type { Language } from '@shared/messages/message';
import type { PersonId } from '@shared/study/records/ids';
import type { Study } from '@shared/study/study';
import { unusedName } from '@shared/text/names';

export { surveyText } from '@shared/formats/questionnaires/survey-site';
export { readArrivals } from '@shared/formats/responses';

function zipByPerson(extension: string, files: { address: Address; bytes: Uint8Array }[]): Uint8Array {
  const stems: string[] = [];
  return writeZip(
    files.map(({ address, bytes }) => {
      // Two pseudonyms can differ only in what a file name cannot hold.
      const stem = unusedName(stemOf(personalFileName(address, extension)), stems);
      stems.push(stem);
      return { name: `${stem}.${extension}`, bytes };
    }),
  );
}

export function zipForms(template: string, forms: FormPayload[]): Uint8Array {
  const encoder = new TextEncoder();
  return zipByPerson(
    'html',
    forms.map((form) => ({ address: form.address, bytes: encoder.encode(formHtml(template, form)) })),
  );
}

export async function zipQuestionnaires(
  study: Study,
  round: AskedRound,
  format: 'xlsx' | 'docx',
  language: Language,
): Promise<Uint8Array> {
  async function write(id: PersonId): Promise<Uint8Array> {
    if (format === 'xlsx') return writeXlsx(questionnaireWorksheets(study, round, id, language));
    const { writeWordQuestionnaire } = await import('@shared/formats/questionnaires/write-word');
    return writeWordQuestionnaire(study, round, id, language);
  }
  const files = [];
  for (const id of round.panel) files.push({ address: addressOf(study, round, id), bytes: await write(id) });
  return zipByPerson(format, files);
}
