import { storedFigures, type ResultTable, type Text } from '../../measures/table';
import { figureSubjects as subjects } from '../../messages/publish/publish';
import { FEWEST_ROWS } from '../../stats/cronbach-alpha';
import type { Resampling } from '../../stats/resampling';
import { itemsByName } from '../../study/items/bank';
import { itemTree, facetsMeant } from '../../study/items/facets';
import type { FigureGroup } from '../../study/records/releases';
import type { Study } from '../../study/study';
import { nameKey } from '../../text/names';
import { group } from '../publish/figure-group';
import {
  adequacyTable,
  facetTable,
  fitTable,
  itemTable,
  loadingTable,
  pairTable,
  type TreeRow,
} from './pilot-tables';
import { pilotOf } from './study-pilot';

export function pilotFigures(study: Study, resampling: Resampling): FigureGroup[] {
  const pilot = pilotOf(study, resampling)?.pilot;
  // With fewer, a mean is all but someone's own answer.
  if (!pilot || pilot.respondents < FEWEST_ROWS) return [];
  const facetId = (name: string): string => facetsMeant(itemTree(study), name)[0]?.id ?? '';
  const rowsOf = <Entry>(
    table: ResultTable<Entry>,
    about: (entry: Entry) => [subject: Text | null, ...ids: string[]] | undefined,
  ): FigureGroup[] =>
    table.entries.flatMap((entry) => {
      const found = about(entry);
      if (!found) return [];
      const [subject, ...ids] = found;
      const title = subjects.within(table.title, subject ?? `N = ${pilot.completeRows}`);
      return group([...table.id.split('-'), ...ids], title, storedFigures(table, entry));
    });
  const aboutItem = ({ item }: TreeRow): [string, string] | undefined =>
    item && [item.id, itemsByName(study.items).get(nameKey(item.id))?.id ?? ''];
  return [
    ...rowsOf(itemTable(pilot), aboutItem),
    ...rowsOf(facetTable(pilot), ({ name }) => [name, facetId(name)]),
    ...rowsOf(adequacyTable(pilot), () => [null]),
    ...rowsOf(loadingTable(pilot), aboutItem),
    ...rowsOf(fitTable(pilot), () => [null]),
    ...rowsOf(pairTable(pilot), ({ first, second }) => [
      `${first}–${second}`,
      facetId(first),
      facetId(second),
    ]),
  ];
}
