import { scorePoints } from '@shared/analysis/scorers/facet-scores';
import type { ScorerResult } from '@shared/analysis/scorers/scorer-result';
import { excludesZero } from '@shared/analysis/scorers/readings';
import { disagreementTable, groupTable } from '@shared/analysis/scorers/tables';
import { SCORERS as M } from '@shared/measures/scorers';
import { withoutColumns } from '@shared/measures/table';
import { auditChartWords, auditWords as words } from '@shared/messages/scorers/audit-tables';
import { percent } from '@shared/messages/numbers';
import { scorersScreen as text } from '@shared/messages/scorers/scorers';
import { blandAltman, scoreScatter } from '@shared/report/charts/score-plots';
import { useMemo, type ReactNode } from 'react';
import { navigate } from '../../state/route';
import { useT } from '../../ui/language';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { MeasureStat } from '../../ui/stat';
import { ResultSection } from '../../workbench/result-section';
import { ResultTableView } from '../../workbench/result-table';
import type { AuditView } from './audit-view';
import { CaseChart } from './case-chart';

interface Props {
  view: AuditView;
  scorer: ScorerResult;
}

function Headlines({ scorer }: Omit<Props, 'view'>): ReactNode {
  const { n, pearson, rSquared, biased, withSingleExperts, experts, quadraticKappa: kappa } = scorer;
  const onOpen = (): void => navigate({ stage: 'scorers', tab: 'cases' });
  return (
    <div className="stats">
      <MeasureStat
        measure={M.pearson}
        value={pearson.value}
        ci={pearson.ci}
        onOpen={onOpen}
        details={[`n = ${n}`, (pearson.value ?? 0) > 0 && text.explains(percent(rSquared, 0))]}
        {...(!excludesZero(pearson.ci) && { reading: null })}
      />
      {!scorer.differentScale && (
        <>
          <MeasureStat
            measure={M.bias}
            value={scorer.bias}
            ci={scorer.biasCi}
            onOpen={onOpen}
            reading={biased ? { label: text.biased, tone: 'warn' } : null}
          />
          <MeasureStat
            measure={M.meanAbsoluteError}
            value={scorer.meanAbsoluteError}
            onOpen={onOpen}
            details={[
              // The experts' figure is between single experts, whom a scorer misses by more than it misses their mean.
              withSingleExperts && text.singleExpertsFigure(withSingleExperts.meanAbsoluteError),
              experts && text.expertsFigure(experts.meanAbsoluteError),
            ]}
          />
          <MeasureStat
            measure={M.icc21}
            value={scorer.icc21}
            ci={scorer.icc21Ci}
            onOpen={onOpen}
            details={[experts && text.expertsFigure(experts.icc21)]}
          />
          {scorer.prmse !== null && (
            <MeasureStat measure={M.prmse} value={scorer.prmse} ci={scorer.prmseCi} onOpen={onOpen} />
          )}
          {kappa.value !== null && (
            <MeasureStat measure={M.quadraticKappa} value={kappa.value} ci={kappa.ci} onOpen={onOpen} />
          )}
        </>
      )}
    </div>
  );
}

function Disagreements({ view, scorer, way }: Props & { way: 'tooHigh' | 'tooLow' }): ReactNode {
  const [title, rows] = [text[way], scorer.disagreements[way]];
  const t = useT();
  return (
    <Section minor title={title}>
      {rows.length === 0 ? (
        <p className="muted">{t(text.noneThisWay)}</p>
      ) : (
        <ResultTableView
          table={disagreementTable(title, rows)}
          decorate={{ text: (row) => <span className="case-excerpt">{row.text}</span> }}
          pageSize={5}
          onSelect={(row) => view.showCase(row.case)}
        />
      )}
    </Section>
  );
}

export function ScorerTab({ view, scorer }: Props): ReactNode {
  const { facet } = view;
  const { id, differentScale } = scorer;
  const points = useMemo(() => scorePoints(facet, facet.reference, facet.of(id)), [facet, id]);
  const title = auditChartWords.scatter(id, facet.name);
  return (
    <>
      <Notice tone={scorer.biased || differentScale ? 'warn' : 'info'} text={scorer.reading} />
      <Headlines scorer={scorer} />
      <div className="score-plots">
        <CaseChart
          view={view}
          points={points}
          layout={(canvas) =>
            scoreScatter({ title, points, axes: [words.experts, id], differentScale }, canvas)
          }
        />
        {!differentScale && (
          <CaseChart view={view} points={points} layout={(canvas) => blandAltman(scorer, points, canvas)} />
        )}
      </div>
      <Section title={words.disagreements} lead={text.disagreementsLead}>
        <Disagreements view={view} scorer={scorer} way="tooHigh" />
        <Disagreements view={view} scorer={scorer} way="tooLow" />
      </Section>
      <ResultSection table={withoutColumns(groupTable([scorer]), ['scorer'])} />
    </>
  );
}
