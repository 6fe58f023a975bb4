import { storedFigures, type ResultTable, type Text } from '../../measures/table';
import { diagnosisTerms as terms } from '../../messages/diagnosis/diagnosis';
import type { Message } from '../../messages/message';
import { figureSubjects as subjects } from '../../messages/publish/publish';
import { stageName } from '../../messages/terms';
import { modelsOf } from '../../study/diagnosis/models';
import type { FigureGroup } from '../../study/records/releases';
import type { Study } from '../../study/study';
import { pathName } from '../../study/tree';
import { group } from '../publish/figure-group';
import { diagnose } from './diagnosis';
import {
  changeTable,
  groupName,
  groupTable,
  itemTable,
  nodeTable,
  reliabilityTable,
} from './diagnosis-tables';
import { checkGates } from './gate-results';

/** Groups go by their place. One that is a single person is left out, so that nothing of theirs outlives a withdrawal. */
export function diagnosisFigures(study: Study): FigureGroup[] {
  if (study.items.length === 0) return [];
  const diagnosis = diagnose(study);
  const { groups, respondents, nodes, changes } = diagnosis;
  const models = new Set(modelsOf(study).map(({ respondent }) => respondent));
  const areOnlyModels = (name?: string): boolean =>
    respondents.every(({ id, group }) => (name ?? group) !== group || models.has(id));
  const row = <Entry>(
    table: ResultTable<Entry>,
    entry: Entry,
    key: (string | number)[],
    ...about: Text[]
  ): FigureGroup =>
    group(
      ['diagnosis', ...key],
      about.reduce<Message>((outer, inner) => subjects.within(outer, inner), stageName.diagnosis),
      storedFigures(table, entry),
    );
  if (groups.length === 0) return [];

  const totals = groupTable(diagnosis);
  const byItem = itemTable(diagnosis);
  const consistency = reliabilityTable(diagnosis);
  return [
    ...groups.flatMap((own, place) => {
      const isShown = (count: number): boolean => count > 1 || areOnlyModels(own.id);
      const byNode = nodeTable(diagnosis, place);
      return [
        ...(isShown(own.respondents) ? [row(totals, own, ['group', place], groupName(own.id))] : []),
        ...byNode.entries
          .filter((node) => isShown(node.groups[place]?.respondents ?? 0))
          .map((node) =>
            row(byNode, node, ['group', place, node.id], groupName(own.id), pathName(nodes, node.id)),
          ),
      ];
    }),
    ...changes.flatMap((own, place) => {
      const table = changeTable(diagnosis, own);
      return table.entries
        .filter(({ respondents }) => respondents > 1)
        .map((entry) => {
          const { id = 'overall', name = terms.overall } = entry.node ?? {};
          return row(table, entry, ['change', place, id], table.title, name);
        });
    }),
    ...consistency.entries.flatMap((own, place) =>
      own.kr20 === null ? [] : row(consistency, own, ['reliability', place], own.group ?? terms.everyone),
    ),
    ...byItem.entries
      .filter(({ n }) => n > 1 || areOnlyModels())
      .map((item) => row(byItem, item, ['item', item.id], item.name)),
    ...study.gateProfiles.map((profile) => {
      const verdicts = checkGates(diagnosis, profile);
      const passed = verdicts.filter(({ passes }) => passes).length;
      return group(['diagnosis', 'gates', profile.id], terms.gatesOf(profile.name, false), {
        respondents: verdicts.length,
        passed,
      });
    }),
  ];
}
