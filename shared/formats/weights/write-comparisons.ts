import { ratioText } from '../../messages/weights/judgments';
import { mustFind } from '../../study/lookup';
import { pseudonymOf } from '../../study/people';
import type { Study } from '../../study/study';
import { pathName } from '../../study/tree';
import { judgedSets } from '../../study/weights/sibling-sets';
import type { OutputCell } from '../table/table';

export const COMPARISON_HEADER = ['expert', 'parent', 'left', 'right', 'value'];

/** Every judgment that counts for the tree as it stands, excluded experts' too, in the long rows that are read back. */
export function comparisonRows(study: Study): OutputCell[][] {
  const { nodes } = study;
  const rows = judgedSets(study).flatMap(({ parentId, ballots }) =>
    ballots.flatMap(({ personId, judgments }) =>
      judgments.map(({ left, right, value, first }) => [
        pseudonymOf(study, personId),
        pathName(nodes, parentId),
        mustFind(nodes, left).name,
        mustFind(nodes, right).name,
        ratioText(value),
        first === undefined ? null : ratioText(first),
      ]),
    ),
  );
  return rows.some((row) => row.at(-1) !== null)
    ? [[...COMPARISON_HEADER, 'first value'], ...rows]
    : [COMPARISON_HEADER, ...rows.map((row) => row.slice(0, -1))];
}
