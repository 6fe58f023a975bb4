import { compareRounds, type NodeComparison } from '@shared/analysis/ratings/compare-rounds';
import { roundResults, type NodeResult } from '@shared/analysis/ratings/round-results';
import { common } from '@shared/messages/common';
import { fixed, percent, signed } from '@shared/messages/numbers';
import { ratingMethods } from '@shared/messages/ratings/rating-methods';
import {
  comparisonMessages as words,
  figureName,
  resultMessages,
} from '@shared/messages/ratings/rating-results';
import { pseudonymOf } from '@shared/study/people';
import type { PersonId, RoundId } from '@shared/study/records/ids';
import type { Criterion, RatingRound } from '@shared/study/records/rating-round';
import { responsesTo, roundsOf } from '@shared/study/rounds';
import { Columns2, Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { saveCsv } from '../../state/files';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { Select } from '../../ui/choice';
import { DataTable, type Column } from '../../ui/data-table';
import { useT } from '../../ui/language';
import { Badge, Notice } from '../../ui/notice';
import { EmptyState, Section } from '../../ui/section';
import { Stat } from '../../ui/stat';
import { CriterionSwitch } from './criterion-switch';

const STABILITY = [
  { name: 'kept', print: (share?: number | null) => percent(share, 0) },
  { name: 'meanChange', print: signed },
  { name: 'cvChange', print: signed },
] as const;

const thenAndNow = (
  values: readonly (number | null | undefined)[],
  print: (value?: number | null) => string = fixed,
): string => values.map((value) => print(value)).join(' → ');

function Comparison({
  earlier,
  later,
  criterion,
}: {
  earlier: RatingRound;
  later: RatingRound;
  criterion: Criterion;
}): ReactNode {
  const t = useT();
  const study = useStudy();
  const { nodes, sameScale, meanKept, answeredBoth, attrition, left, joined } = compareRounds(
    study,
    earlier,
    later,
    criterion,
  );
  const both = [earlier, later].map((round) => roundResults(study, { ...round, criteria: [criterion] }));
  const summaries = both.map(({ criteria }) => criteria[0].summary);
  const names = (ids: PersonId[]): string[] => ids.map((id) => pseudonymOf(study, id));
  const isLawshe = later.scale.kind === 'lawshe';
  const figures = isLawshe ? (['cvr'] as const) : (['iCvi', 'mean', 'cv'] as const);
  const sides = ({ before, after }: NodeComparison, name: (typeof figures)[number]): (number | null)[] =>
    [before, after].map((result) => (name === 'cvr' ? result?.lawshe?.cvr : result?.[name]) ?? null);
  const verdict = (result: NodeResult | null): ReactNode =>
    result && (
      <Badge
        tone={result.passes ? 'good' : 'bad'}
        label={result.passes ? resultMessages.passes : resultMessages.fails}
      />
    );

  const save = (): Promise<void> =>
    saveCsv(t(words.fileName), [
      [
        t(figureName.item),
        t(words.change),
        ...figures.flatMap((name) =>
          [earlier, later].map((round) => `${t(figureName[name])} (${round.name})`),
        ),
        t(figureName.n),
        ...STABILITY.map(({ name }) => t(words[name])),
      ],
      ...nodes.map((row) => [
        row.node.name,
        t(words.status[row.status]),
        ...figures.flatMap((name) => sides(row, name)),
        row.stability?.experts ?? null,
        ...STABILITY.map(({ name }) => row.stability?.[name] ?? null),
      ]),
    ]);

  return (
    <>
      {!sameScale && <Notice tone="warn" text={words.otherScale} />}
      <div className="stats rating-stats">
        {(isLawshe ? (['meanCvr'] as const) : (['sCviAve', 'meanCv'] as const)).map((name) => (
          <Stat
            key={name}
            label={figureName[name]}
            value={thenAndNow(summaries.map((summary) => summary[name]))}
            details={[`n = ${both.map(({ responded }) => responded).join(' → ')}`]}
          />
        ))}
        <Stat
          label={figureName.kendallW}
          value={thenAndNow(summaries.map(({ kendallW }) => kendallW.value))}
          method={ratingMethods.kendallW}
        />
        <Stat
          label={words.stability}
          value={percent(meanKept, 0)}
          details={[words.answeredBoth(answeredBoth)]}
          method={ratingMethods.stability}
        />
        <Stat
          label={words.attrition}
          value={percent(attrition, 0)}
          details={[
            left.length > 0 && words.left(names(left)),
            joined.length > 0 && words.joined(names(joined)),
          ]}
        />
      </div>
      <Section
        title={resultMessages.byItem}
        lead={words.lead}
        actions={<Button icon={Download} label={common.export} onPress={() => void save()} />}
      >
        <DataTable<NodeComparison>
          label={words.fileName}
          rows={nodes}
          rowKey={({ node }) => node.id}
          columns={[
            {
              header: figureName.item,
              cell: ({ node, status }) => (
                <span className="rating-item">
                  {node.name} {status !== 'unchanged' && <Badge tone="info" label={words.status[status]} />}
                </span>
              ),
            },
            { header: earlier.name, cell: ({ before }) => verdict(before) },
            { header: later.name, cell: ({ after }) => verdict(after) },
            ...figures.map((name): Column<NodeComparison> => ({
              header: figureName[name],
              numeric: true,
              cell: (row) => thenAndNow(sides(row, name)),
            })),
            ...STABILITY.map(({ name, print }): Column<NodeComparison> => ({
              header: words[name],
              numeric: true,
              cell: ({ stability }) => print(stability?.[name]),
              sortBy: ({ stability }) => stability?.[name] ?? null,
            })),
          ]}
        />
      </Section>
    </>
  );
}

export function CompareTab(): ReactNode {
  const study = useStudy();
  const [chosen, setChosen] = useState<{ earlier?: RoundId; later?: RoundId; criterion?: Criterion }>({});
  const rounds = roundsOf(study, 'rating').filter((round) => responsesTo(study, round).length > 0);
  const later = rounds.slice(1).find(({ id }) => id === chosen.later) ?? rounds.at(-1);
  const before = rounds.filter(({ number }) => later && number < later.number);
  const earlier = before.find(({ id }) => id === chosen.earlier) ?? before.at(-1);
  if (!earlier || !later)
    return <EmptyState icon={Columns2} title={words.needTwoTitle} text={words.needTwo} />;

  const criteria = later.criteria.filter((each) => earlier.criteria.includes(each));
  const criterion = criteria.find((each) => each === chosen.criterion) ?? criteria[0];
  const options = (offered: RatingRound[]): { value: RoundId; label: string }[] =>
    offered.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      <div className="row fields bottom">
        <Select
          label={words.earlier}
          options={options(before)}
          value={earlier.id}
          onChange={(id) => setChosen({ ...chosen, earlier: id })}
        />
        <Select
          label={words.later}
          options={options(rounds.slice(1))}
          value={later.id}
          onChange={(id) => setChosen({ ...chosen, later: id })}
        />
        {criterion && (
          <CriterionSwitch
            criteria={criteria}
            value={criterion}
            onChange={(next) => setChosen({ ...chosen, criterion: next })}
          />
        )}
      </div>
      {criterion ? (
        <Comparison {...{ earlier, later, criterion }} />
      ) : (
        <Notice tone="warn" text={words.noSharedCriterion} />
      )}
    </>
  );
}
