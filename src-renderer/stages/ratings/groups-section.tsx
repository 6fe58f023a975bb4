import { smallCells } from '@shared/analysis/panel/background';
import { stakeholderGroups, stakeholderTable } from '@shared/analysis/ratings/stakeholders';
import { textOfNote, withoutColumns } from '@shared/measures/table';
import { columnMessages } from '@shared/messages/panel/columns';
import { resultMessages } from '@shared/messages/ratings/rating-results';
import { criterionName } from '@shared/messages/ratings/rating-terms';
import { progressMessages as words } from '@shared/messages/ratings/rules';
import { DESIGN_SETTINGS } from '@shared/settings/ratings';
import { columnName, rosterColumns, valueIn } from '@shared/study/panel/columns';
import { setDesign } from '@shared/study/ratings/commands';
import type { Criterion, RatingRound } from '@shared/study/records/rating-round';
import { respondentsTo } from '@shared/study/rounds';
import { useMemo, type ReactNode } from 'react';
import { act } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Select } from '../../ui/choice';
import { Notes, Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { ResultTableView } from '../../workbench/result-table';
import { VerdictBadge } from '../../workbench/verdict';

/** No heading can be blank. */
const NOT_SPLIT = ' ';

/** Shows nothing until the roster tells the respondents apart. */
export function GroupsSection({ round, criterion }: { round: RatingRound; criterion: Criterion }): ReactNode {
  const study = useStudy();
  const table = useMemo(() => stakeholderTable(round, stakeholderGroups(study, round)), [study, round]);
  const respondents = respondentsTo(study, round);
  const columns = rosterColumns(study).filter(
    (column) =>
      column === round.groupBy ||
      new Set(respondents.flatMap((person) => valueIn(person, column) || [])).size > 1,
  );
  if (columns.length === 0 || round.areCounts) return null;
  const small = round.groupBy ? smallCells(respondents, [round.groupBy], true) : [];
  return (
    <Section
      title={words.groups}
      lead={
        round.groupBy && round.criteria.length > 1
          ? resultMessages.tableTitle(round.name, criterionName(criterion))
          : undefined
      }
      actions={
        <Select
          label={DESIGN_SETTINGS.groupBy.label}
          hideLabel
          options={[
            { value: NOT_SPLIT, label: words.noGroups },
            ...columns.map((value) => ({ value, label: columnName(value) })),
          ]}
          value={round.groupBy ?? NOT_SPLIT}
          onChange={(column) =>
            act(words.did.group, (edit) =>
              setDesign(edit, round.id, { groupBy: column === NOT_SPLIT ? undefined : column }),
            )
          }
        />
      }
    >
      {small.length > 0 && <Notice tone="warn" text={columnMessages.smallCells(small)} />}
      <Notes notes={table.notes?.map(textOfNote) ?? []} />
      {table.entries.length > 0 && (
        <ResultTableView
          isSortable
          table={{
            ...withoutColumns(table, ['criterion']),
            entries: table.entries.filter((row) => row.criterion === criterion),
          }}
          decorate={{ verdict: ({ result }) => <VerdictBadge result={result} /> }}
        />
      )}
    </Section>
  );
}
