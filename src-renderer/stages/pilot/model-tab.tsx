import { adviceOnModel, FIT_INDICES } from '@shared/analysis/pilot/advice';
import { fitTable, pairTable } from '@shared/analysis/pilot/pilot-tables';
import type { Pilot } from '@shared/analysis/pilot/results';
import { PILOT as M } from '@shared/measures/pilot';
import { interval } from '@shared/messages/numbers';
import { pilotWords as words } from '@shared/messages/pilot/pilot-screen';
import { pathDiagram } from '@shared/report/charts/path-diagram';
import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice';
import { MeasureStat } from '../../ui/stat';
import { Chart } from '../../workbench/chart';
import { ResultSection } from '../../workbench/result-section';
import { Advice, marked } from './parts';

export function ModelTab({ pilot }: { pilot: Pilot }): ReactNode {
  const { cfa, obstacles, pairs, completeRows } = pilot;
  const obstacle = obstacles.correlations ?? obstacles.cfa;
  const isFitted = cfa.chiSquare !== null;
  return (
    <>
      {obstacle && <Notice tone="warn" text={obstacle} />}
      {cfa.status === 'ok' && cfa.df !== 0 && (
        <div className="stats">
          {FIT_INDICES.map((index) => (
            <MeasureStat
              key={index.key}
              measure={index}
              value={cfa[index.key]}
              details={[
                index === M.rmsea
                  ? words.interval90(interval(cfa.rmseaCi, index.format))
                  : words.on(completeRows),
              ]}
            />
          ))}
        </div>
      )}
      <Advice readings={adviceOnModel(pilot)} />
      {isFitted && <Chart layout={(canvas) => pathDiagram(pilot, canvas)} maxWidth={720} />}
      {isFitted && <ResultSection table={fitTable(pilot)} />}
      {pairs.some(({ htmt, correlation }) => (htmt ?? correlation) !== null) && (
        <ResultSection
          table={pairTable(pilot)}
          isSortable
          maxHeight="28rem"
          decorate={{ htmt: ({ htmt }, text) => marked(M.htmt, htmt, text) }}
        />
      )}
    </>
  );
}
