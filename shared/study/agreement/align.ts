import { nameKey } from '../../text/names';
import { liveCodes } from '../codes';
import { mergeCodes } from '../codebook/codebook';
import { markOpenCoding } from '../transcripts/sheets';
import type { Edit } from '../edit';
import { groupBy } from '../lookup';
import type { Code } from '../records/transcripts';
import type { CodeId } from '../records/ids';

/** Live codes that share a name, each group led by the shared one if there is one. */
export function namesakeGroups(codes: readonly Code[]): CodeId[][] {
  return [...groupBy(liveCodes(codes), ({ name }) => nameKey(name)).values()]
    .filter((group) => group.length > 1)
    .map((group) => group.sort((a, b) => Number(!!a.authorId) - Number(!!b.authorId)).map(({ id }) => id));
}

function mergeGroups(edit: Edit, groups: readonly CodeId[][]): void {
  for (const [first, ...others] of groups) if (first) mergeCodes(edit, others, first);
}

export function alignNamesakes(edit: Edit): void {
  mergeGroups(edit, namesakeGroups(edit.study.codes));
}

/** Puts coders' own codes into the shared codebook. One name means one code there, so namesakes are merged. */
export function shareCodes(edit: Edit, ids: readonly CodeId[]): void {
  const codes = ids.map((id) => edit.get('codes', id));
  markOpenCoding(edit, codes);
  for (const id of ids) edit.update('codes', id, { authorId: null });
  const groups = namesakeGroups(edit.study.codes).filter((group) => group.some((id) => ids.includes(id)));
  mergeGroups(edit, groups);
}

export function alignCode(edit: Edit, id: CodeId, intoId: CodeId): void {
  mergeCodes(edit, [id], intoId);
  if (!edit.get('codes', intoId).authorId) shareCodes(edit, [intoId]);
}
