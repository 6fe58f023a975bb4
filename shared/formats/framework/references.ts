import { frameworkNotes, frameworkRefusals } from '../../messages/framework/framework-files';
import type { Message } from '../../messages/message';
import { refuse } from '../../messages/refusal';
import type { Reference } from '../../study/framework/evidence-commands';
import { tidyName } from '../../text/names';
import { decodeText } from '../encoding';
import type { NamedFile } from '../file';
import { readBibtex } from './bibtex';
import { readRis } from './ris';

/** The references in a RIS or BibTeX file, whatever its extension. */
export function readReferences(file: NamedFile): { references: Reference[]; notes: Message[] } {
  const { text, notes } = decodeText(file);
  const entries = /^[ \t]*TY {1,2}-/m.test(text) ? readRis(text) : readBibtex(text, file.name);
  const references = entries
    .filter(({ title }) => title.trim())
    .map(({ authors, year, title, venue, doi }) => ({
      authors: authors.map(tidyName).filter(Boolean),
      year: /\d{4}/.exec(year)?.[0] ?? tidyName(year),
      title: tidyName(title),
      venue: tidyName(venue),
      doi: doi.trim().replace(/^(https?:\/\/(dx\.)?doi\.org\/|doi:\s*)/i, ''),
    }));
  if (references.length === 0) refuse(frameworkRefusals.noReferences, { file: file.name });
  const untitled = entries.length - references.length;
  return { references, notes: untitled > 0 ? [...notes, frameworkNotes.untitledLeftOut(untitled)] : notes };
}
