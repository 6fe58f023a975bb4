import { compareRounds } from '@shared/analysis/ratings/compare-rounds';
import { comparisonTable, thenAndNow } from '@shared/analysis/ratings/comparison-table';
import type { NodeResult } from '@shared/analysis/ratings/round-results';
import { usesCvi } from '@shared/analysis/ratings/verdicts';
import { common } from '@shared/messages/common';
import { RATINGS as R } from '@shared/measures/ratings';
import { withoutColumns } from '@shared/measures/table';
import { comparisonMessages as words, resultMessages } from '@shared/messages/ratings/rating-results';
import { pseudonymOf } from '@shared/study/people';
import { thresholdsUnder } from '@shared/study/ratings/rules';
import type { PersonId, RoundId } from '@shared/study/records/ids';
import type { Criterion, RatingRound } from '@shared/study/records/rating-round';
import { answeredRounds } from '@shared/study/rounds';
import { Columns2, Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { saveTable } from '../../state/files';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { Select } from '../../ui/choice';
import { useT } from '../../ui/language';
import { Badge, Notice } from '../../ui/notice';
import { EmptyState, Section } from '../../ui/section';
import { MeasureStat, Stat } from '../../ui/stat';
import { ResultTableView } from '../../workbench/result-table';
import { VerdictBadge } from '../../workbench/verdict';
import { CriterionSwitch } from './criterion-switch';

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
  const comparison = compareRounds(study, earlier, later, criterion);
  const { nodes, summaries, sameScale, meanKept, compared, answeredBoth, attrition, left, joined } =
    comparison;
  const names = (ids: PersonId[]): string[] => ids.map((id) => pseudonymOf(study, id));
  const byCvi = usesCvi(thresholdsUnder(later.thresholds, criterion));
  const means = later.scale.kind === 'lawshe' ? [R.meanCvr] : byCvi ? [R.sCviAve, R.meanCv] : [R.meanCv];
  const table = comparisonTable(earlier, later, criterion, nodes);
  const verdict = (result: NodeResult | null): ReactNode => result && <VerdictBadge result={result} />;

  return (
    <>
      {!sameScale && <Notice tone="warn" text={words.otherScale} />}
      <div className="stats rating-stats">
        {means.map((measure) => (
          <Stat
            key={measure.key}
            label={measure.name}
            value={thenAndNow(
              measure,
              summaries.map((summary) => summary[measure.key]),
            )}
            details={[
              words.itemCounts(summaries.map((each) => (measure === R.meanCv ? each.withCv : each.rated))),
              `n = ${summaries.map(({ raters }) => raters).join(' → ')}`,
            ]}
          />
        ))}
        <Stat
          label={R.kendallW.name}
          value={thenAndNow(
            R.kendallW,
            summaries.map(({ kendallW }) => kendallW.value),
          )}
          details={[words.itemCounts(summaries.map(({ kendallW: { df } }) => (df === null ? 0 : df + 1)))]}
          method={R.kendallW}
        />
        <MeasureStat
          measure={R.stability}
          value={meanKept}
          details={[words.pairedOn(answeredBoth, compared)]}
        />
        <MeasureStat
          measure={R.attrition}
          value={attrition}
          details={[
            left.length > 0 && words.left(names(left)),
            joined.length > 0 && words.joined(names(joined)),
          ]}
        />
      </div>
      <Section
        title={resultMessages.byItem}
        lead={words.lead}
        actions={
          <Button icon={Download} label={common.export} onPress={() => saveTable(table, t(words.fileName))} />
        }
      >
        <div className="rating-items compared">
          <ResultTableView
            isSortable
            table={withoutColumns(table, ['change'])}
            rowKey={({ node }) => node.id}
            decorate={{
              item: ({ status }, name) => (
                <span className="rating-item">
                  {name} {status !== 'unchanged' && <Badge tone="info" label={words.status[status]} />}
                </span>
              ),
              before: ({ before }) => verdict(before),
              after: ({ after }) => verdict(after),
            }}
          />
        </div>
      </Section>
    </>
  );
}

export function CompareTab(): ReactNode {
  const study = useStudy();
  const [chosen, setChosen] = useState<{ earlier?: RoundId; later?: RoundId; criterion?: Criterion }>({});
  const rounds = answeredRounds(study, 'rating');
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
