import type { ScoredCase, ScoringResult } from '@shared/analysis/scoring/scores';
import { leafTable, otherRankTable, rankingTable, weightingTable } from '@shared/analysis/scoring/tables';
import { SCORING } from '@shared/measures/scoring';
import { withoutColumns, type ResultTable } from '@shared/measures/table';
import { scoringInWords, scoringTableWords as terms } from '@shared/messages/scoring/scoring';
import { scoringWords as words } from '@shared/messages/scoring/scoring-stage';
import { caseHeatMap, caseRanking, MOST_DRAWN } from '@shared/report/charts/case-scores';
import type { Canvas, Drawing } from '@shared/report/drawing/drawing';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useFocus } from '../../state/route';
import { IconButton } from '../../ui/button';
import { useT } from '../../ui/language';
import { Badge, Notes } from '../../ui/notice';
import { Section } from '../../ui/section';
import { MethodButton } from '../../ui/stat';
import { Chart } from '../../workbench/chart';
import { ResultSection } from '../../workbench/result-section';
import { ResultTableView } from '../../workbench/result-table';

interface Props {
  result: ScoringResult;
}

function CaseChart({
  result,
  layout,
  controls,
}: Props & { controls?: ReactNode; layout(result: ScoringResult, canvas: Canvas): Drawing }): ReactNode {
  const [focus, setFocus] = useFocus();
  return (
    <Chart
      layout={(canvas) => layout(result, canvas)}
      controls={controls}
      selectedKey={focus}
      onSelect={(key) => setFocus(key === focus ? null : key)}
    />
  );
}

function CaseTable({
  result,
  of,
}: Props & { of(result: ScoringResult): ResultTable<ScoredCase> }): ReactNode {
  const [focus, setFocus] = useFocus();
  const table = useMemo(() => of(result), [of, result]);
  return (
    <ResultTableView
      // A chosen case's pane leaves less room, and shows these.
      table={focus ? withoutColumns(table, ['scoreCi', 'raters', 'weightCovered']) : table}
      isSortable
      pageSize={50}
      rowKey={({ at }) => String(at)}
      selectedKey={focus}
      onSelect={({ at }) => setFocus(String(at) === focus ? null : String(at))}
      decorate={{
        weightCovered: ({ flagged }, text) => (flagged ? <Badge tone="warn" label={text} /> : text),
      }}
    />
  );
}

function RankingTab({ result }: Props): ReactNode {
  const t = useT();
  return (
    <>
      <div className="row muted small">
        {t(scoringInWords(result.settings))}
        <MethodButton method={SCORING.score} />
      </div>
      <CaseChart result={result} layout={caseRanking} />
      <CaseTable result={result} of={rankingTable} />
      <Notes notes={result.notes} />
    </>
  );
}

function DimensionsTab({ result }: Props): ReactNode {
  const [start, setStart] = useState(0);
  const { length } = result.cases;
  const from = start < length ? start : 0;
  const pager = length > MOST_DRAWN && (
    <>
      <IconButton
        compact
        icon={ChevronLeft}
        label={words.better}
        isDisabled={from === 0}
        onPress={() => setStart(from - MOST_DRAWN)}
      />
      <IconButton
        compact
        icon={ChevronRight}
        label={words.worse}
        isDisabled={from + MOST_DRAWN >= length}
        onPress={() => setStart(from + MOST_DRAWN)}
      />
    </>
  );
  return (
    <CaseChart result={result} layout={(own, canvas) => caseHeatMap(own, canvas, from)} controls={pager} />
  );
}

function WeightingsTab({ result }: Props): ReactNode {
  const others = weightingTable(result);
  return (
    <>
      <Section title={others.title}>
        {others.entries.length > 0 && <ResultTableView table={others} />}
        <Notes notes={result.weightings.flatMap(({ why }) => why ?? [])} />
      </Section>
      <Section title={terms.otherRanks}>
        <CaseTable result={result} of={otherRankTable} />
      </Section>
      <ResultSection table={leafTable(result)} lead={words.leafLead} isSortable maxHeight="24rem" />
    </>
  );
}

export const RESULT_TABS = {
  ranking: RankingTab,
  dimensions: DimensionsTab,
  weightings: WeightingsTab,
};
