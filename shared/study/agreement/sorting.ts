import { agreementMessages } from '../../messages/agreement/agreement';
import { refuse } from '../../messages/refusal';
import { liveCodes } from '../codes';
import { requireName } from '../create';
import type { Edit } from '../edit';
import { pseudonymOf } from '../people';
import type { CodingTable, SortingTest } from '../records/agreement';
import type { PersonId } from '../records/ids';
import type { Study } from '../study';
import { groupingCodes } from '../transcripts/segments';
import { inReadingOrder, pathName } from '../tree';

/** Freezes the live codes and the facets. Where the codes now hang is left out, so that sorting is blind. */
export function createSortingTest(edit: Edit, name: string): string {
  const { nodes } = edit.study;
  const facets = inReadingOrder(nodes).filter(({ level }) => level === 'facet');
  const grouping = groupingCodes(edit.study);
  // A codebook's own order often follows the facets, which would give the answers away.
  const codes = liveCodes(edit.study.codes)
    .filter(({ id }) => !grouping.has(id))
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  if (facets.length === 0 || codes.length === 0) refuse(agreementMessages.nothingToSort);
  const isRepeated = (facetName: string): boolean => facets.filter((f) => f.name === facetName).length > 1;
  return edit.add('sortingTests', {
    name: requireName(name),
    createdAt: edit.now,
    codes: codes.map(({ id, name, definition }) => ({ id, name, definition })),
    facets: facets.map(({ id, name, definition }) => ({
      id,
      name: isRepeated(name) ? pathName(nodes, id) : name,
      definition,
    })),
    sorts: [],
  });
}

export function choicesOf(test: SortingTest, coderId: PersonId): (number | null)[] {
  return test.sorts.find((sort) => sort.coderId === coderId)?.choices ?? test.codes.map(() => null);
}

export function countSorted(choices: readonly (number | null)[]): number {
  return choices.filter((choice) => choice !== null).length;
}

export function writeSort(edit: Edit, testId: string, coderId: PersonId, choices: (number | null)[]): void {
  const others = edit.get('sortingTests', testId).sorts.filter((sort) => sort.coderId !== coderId);
  const own = countSorted(choices) > 0 ? [{ coderId, choices }] : [];
  const sorts = [...others, ...own].sort((a, b) => (a.coderId < b.coderId ? -1 : 1));
  edit.update('sortingTests', testId, { sorts });
}

export function sortCode(edit: Edit, testId: string, coderId: PersonId, code: number, choice: number): void {
  writeSort(edit, testId, coderId, choicesOf(edit.get('sortingTests', testId), coderId).with(code, choice));
}

/** With it go the packs issued for it; runs that were kept stay. */
export function removeSortingTest(edit: Edit, testId: string): void {
  for (const { id, sortingTestId } of edit.study.assignments)
    if (sortingTestId === testId) edit.remove('assignments', id);
  edit.remove('sortingTests', testId);
}

/** Codes × coders, with the facets and `none` as categories. A code not yet sorted is missing, never "none". */
export function sortingTable(study: Pick<Study, 'people'>, test: SortingTest, none: string): CodingTable {
  return {
    units: test.codes.map(({ name }) => name),
    coders: test.sorts.map(({ coderId }) => pseudonymOf(study, coderId)),
    categories: [...test.facets.map(({ name }) => name), none],
    declared: true,
    level: 'nominal',
    codes: test.codes.map((_, code) => test.sorts.map(({ choices }) => choices[code] ?? null)),
  };
}
