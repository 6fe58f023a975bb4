import { codeTree } from '../../../study/codebook/code-tree';
import { currentCodes, liveCodes } from '../../../study/codes';
import { sheetOf } from '../../../study/transcripts/sheets';
import { inInterviewOrder } from '../../../study/transcripts/transcripts';
import { mustFind } from '../../../study/lookup';
import { pseudonymOf } from '../../../study/people';
import type { CodeId, PersonId } from '../../../study/records/ids';
import type { Study } from '../../../study/study';
import { pathName } from '../../../study/tree';
import { fileNameOf, nameKey, unusedName } from '../../../text/names';
import { quoteOf } from '../../../text/spans';
import type { NamedFile } from '../../file';
import type { OutputCell } from '../../table/table';
import { csvFiles, type Disclosure } from '../folder';
import { CONSENSUS } from './read-codings';

type CodeNamer = (id: CodeId) => string | undefined;

/** The files know a code by its name alone, so namesakes by different coders are numbered. Retired codes have none. */
export function codeNamesInFiles(study: Study): CodeNamer {
  const live = liveCodes(study.codes);
  const taken = live.map(({ name }) => name);
  const seen = new Set<string>();
  const names = new Map<CodeId | undefined, string>();
  for (const { id, name } of live) {
    const unique = seen.has(nameKey(name)) ? unusedName(name, taken) : name;
    seen.add(nameKey(name));
    taken.push(unique);
    names.set(id, unique);
  }
  return (id) => names.get(currentCodes(study.codes).get(id)?.id);
}

function sheetFiles(study: Study, nameOf: CodeNamer, withText: boolean): NamedFile[] {
  const marks: OutputCell[][] = [];
  const stems: string[] = [];
  const layers: (PersonId | null)[] = [...study.people.map(({ id }) => id), null];
  const files = layers.flatMap((coderId) => {
    const coder = coderId ? pseudonymOf(study, coderId) : CONSENSUS;
    const rows = inInterviewOrder(study.transcripts).flatMap(({ id, name, text }) => {
      const sheet = sheetOf(study, id, coderId);
      if (sheet) marks.push([name, coder, sheet.finished ? 'yes' : 'no']);
      return (sheet?.codings ?? []).flatMap(({ codeId, start, end, needsReview }) => {
        const [code, quote] = [nameOf(codeId), withText ? quoteOf(text, { start, end }) : ''];
        return code ? [[name, coder, code, start, end, quote, needsReview ? 'yes' : '']] : [];
      });
    });
    stems.push(unusedName(fileNameOf(coder, 'csv').slice(0, -4), stems));
    const headings = ['transcript', 'coder', 'code', 'start', 'end', 'text', 'review'];
    return csvFiles({ [`segments/${stems.at(-1)}`]: [headings, ...rows] });
  });
  return [...files, ...csvFiles({ finished: [['transcript', 'coder', 'finished'], ...marks] })];
}

function memoRows(study: Study, nameOf: CodeNamer): OutputCell[][] {
  return study.memos.flatMap(({ authorId, target, text }): OutputCell[][] => {
    const author = authorId && pseudonymOf(study, authorId);
    if (target.kind === 'study') return [[author, null, null, null, null, text]];
    if (target.kind === 'code') {
      const code = nameOf(target.codeId);
      return code ? [[author, null, code, null, null, text]] : [];
    }
    const [start, end] = target.kind === 'segment' ? [target.start, target.end] : [null, null];
    return [[author, mustFind(study.transcripts, target.transcriptId).name, null, start, end, text]];
  });
}

export function codingFiles(study: Study, disclosure: Disclosure): NamedFile[] {
  const nameOf = codeNamesInFiles(study);
  const tree = codeTree(study.codes);
  const stars = study.stars.flatMap(({ transcriptId, start, end, codeIds }) =>
    codeIds
      .flatMap((id) => nameOf(id) ?? [])
      .map((code) => [mustFind(study.transcripts, transcriptId).name, code, start, end]),
  );
  const parentName = (id: CodeId | undefined): string | null => (id && nameOf(id)) ?? null;
  const codebook = tree.codes.map((code) => [
    nameOf(code.id) ?? '',
    code.authorId && pseudonymOf(study, code.authorId),
    pathName(study.nodes, code.nodeId),
    code.definition,
    code.include,
    code.exclude,
    code.colour,
    code.discardReason,
    parentName(tree.parentOf(code.id)?.id),
  ]);
  // Memos quote and name people freely.
  const memos = disclosure.comments && disclosure.transcripts ? memoRows(study, nameOf) : [];
  return [
    ...csvFiles({
      codebook: [
        ['code', 'author', 'facet', 'definition', 'include', 'exclude', 'colour', 'discarded', 'parent'],
        ...codebook,
      ],
    }),
    ...sheetFiles(study, nameOf, disclosure.transcripts),
    ...csvFiles({
      stars: [['transcript', 'code', 'start', 'end'], ...(disclosure.transcripts ? stars : [])],
      memos: [['author', 'transcript', 'code', 'start', 'end', 'memo'], ...memos],
    }),
  ];
}
