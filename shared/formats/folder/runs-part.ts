import { z } from 'zod';
import { releaseMessages } from '../../messages/publish/publish';
import { refuse } from '../../messages/refusal';
import { rulingsOn } from '../../study/agreement/adjudicate';
import { liveCodes } from '../../study/codes';
import type { Edit } from '../../study/edit';
import { byId } from '../../study/lookup';
import { ensurePerson, pseudonymOf } from '../../study/people';
import { adjudicationSchema, agreementRunSchema } from '../../study/records/agreement';
import type { CodeId, TranscriptId } from '../../study/records/ids';
import type { Study } from '../../study/study';
import { countUnits } from '../../text/units';
import { textFile } from '../file';
import { readJson } from '../json';
import { fileIn, type Disclosure, type FolderPart } from './folder';
import { codeNamesInFiles } from './transcripts/write-codings';

const FILE = 'agreement-runs.json';

const [, sortingRun, codingRun] = agreementRunSchema.options;
const { codes: pinnedCodes, transcripts: pinnedTranscripts } = codingRun.shape;
const local = { id: true, createdAt: true, coderIds: true } as const;
const coders = z.array(z.string()).min(2);

/** The study's records, with names in the place of ids. */
const fileSchema = z.object({
  runs: z.array(
    z.discriminatedUnion('procedure', [
      sortingRun.omit(local).extend({ coders }),
      codingRun.omit(local).extend({
        coders,
        // `inCodebook` is the code's name in the other files, where that differs, and null once they lack it.
        codes: z.array(pinnedCodes.element.omit({ id: true }).extend({ inCodebook: z.string().nullish() })),
        // Null for a transcript that was corrected after the run, whose offsets no longer fit its text.
        transcripts: z.array(
          pinnedTranscripts.element.pick({ grid: true, marks: true }).extend({ name: z.string().nullable() }),
        ),
      }),
    ]),
  ),
  rulings: z.array(
    adjudicationSchema
      .pick({ start: true, end: true, applies: true, reason: true })
      .extend({ transcript: z.string(), code: z.string() }),
  ),
});
type RunsFile = z.infer<typeof fileSchema>;

/** Whether every index in a run points at something that the run has. */
function isSound(run: RunsFile['runs'][number]): boolean {
  const coderCount = run.coders.length;
  if (new Set(run.coders).size < coderCount) return false;
  if (run.procedure === 'sorting') {
    const { codes, categories } = run.table;
    return codes.every(
      (row) => row.length === coderCount && row.every((code) => (code ?? 0) < categories.length),
    );
  }
  return run.transcripts.every(({ grid, marks }) => {
    const units = countUnits(grid);
    const fits = (value: number, place: number, own: number[]): boolean =>
      place % 3 === 0
        ? value < run.codes.length
        : value <= units && (place % 3 === 1 || value > (own[place - 1] ?? 0));
    return marks.length === coderCount && marks.every((own) => own.length % 3 === 0 && own.every(fits));
  });
}

function addRuns(edit: Edit, { runs, rulings }: RunsFile): void {
  for (const run of runs) if (!isSound(run)) refuse(releaseMessages.damagedRun(run.name), { file: FILE });
  const transcripts = new Map<string | null, TranscriptId>(
    edit.study.transcripts.map(({ name, id }) => [name, id]),
  );
  const codes = new Map<string | null, CodeId>(liveCodes(edit.study.codes).map(({ name, id }) => [name, id]));
  for (const { coders: names, ...run } of runs) {
    const common = { createdAt: edit.now, coderIds: names.map((name) => ensurePerson(edit, name, 'coder')) };
    if (run.procedure === 'sorting') {
      edit.add('agreementRuns', { ...run, ...common });
      continue;
    }
    // Of namesakes that the file does not tell apart, only the first can be the codebook's.
    const unused = new Map(codes);
    edit.add('agreementRuns', {
      ...run,
      ...common,
      codes: run.codes.map(({ name, invented, inCodebook = name }) => {
        const id = unused.get(inCodebook) ?? edit.newId<CodeId>();
        unused.delete(inCodebook);
        return { name, invented, id };
      }),
      transcripts: run.transcripts.map(({ name, ...pinned }) => ({
        ...pinned,
        transcriptId: transcripts.get(name) ?? edit.newId<TranscriptId>(),
        revision: 0,
      })),
    });
  }
  for (const { transcript, code, ...ruling } of rulings) {
    const [transcriptId, codeId] = [transcripts.get(transcript), codes.get(code)];
    if (transcriptId && codeId)
      edit.add('adjudications', { ...ruling, transcriptId, codeId, revision: 0, decidedAt: edit.now });
  }
}

function contentOf(study: Study, { comments }: Disclosure): RunsFile {
  const nameOf = codeNamesInFiles(study);
  const live = byId(liveCodes(study.codes));
  const runs = study.agreementRuns.flatMap((run): RunsFile['runs'] => {
    if (run.procedure === 'table') return [];
    const names = run.coderIds.map((id) => pseudonymOf(study, id));
    if (run.procedure === 'sorting') return [{ ...run, coders: names }];
    const transcripts = run.transcripts.map((pinned) => {
      const now = byId(study.transcripts).get(pinned.transcriptId);
      return { ...pinned, name: now?.revision === pinned.revision ? now.name : null };
    });
    const codes = run.codes.map((code) => {
      const inCodebook = live.has(code.id) ? nameOf(code.id) : null;
      return inCodebook === code.name ? code : { ...code, inCodebook };
    });
    return [{ ...run, coders: names, codes, transcripts }];
  });
  const rulings = study.transcripts.flatMap(({ id, name }) =>
    rulingsOn(study, id).flatMap((ruling) => {
      const code = nameOf(ruling.codeId);
      return code ? { ...ruling, transcript: name, code, reason: comments ? ruling.reason : '' } : [];
    }),
  );
  // Parsing drops the ids and dates.
  return fileSchema.parse({ runs, rulings });
}

/** Kept codebook tests, overlaps and sorting tests with their pinned units, and the rulings on disagreements. */
export const runsPart: FolderPart = {
  async read(edit, { files }) {
    const file = fileIn(files, FILE);
    if (file) addRuns(edit, readJson(file, fileSchema));
  },

  write(study, disclosure) {
    const content = contentOf(study, disclosure);
    const isEmpty = content.runs.length + content.rulings.length === 0;
    return { files: isEmpty ? [] : [textFile(FILE, `${JSON.stringify(content)}\n`)] };
  },
};
