import { adviceOnItems } from '@shared/analysis/pilot/advice';
import { comparisonTable, facetTable, itemTable } from '@shared/analysis/pilot/pilot-tables';
import { PILOT as M } from '@shared/measures/pilot';
import { withoutColumns } from '@shared/measures/table';
import { pilotWords as words } from '@shared/messages/pilot/pilot-screen';
import { least } from 'd3';
import type { ReactNode } from 'react';
import { MeasureStat } from '../../ui/stat';
import { ResultSection } from '../../workbench/result-section';
import { Advice, ItemName, marked, type TabProps } from './parts';

export function ItemsTab({ pilot, isNarrow }: TabProps): ReactNode {
  const { respondents, completeRows, facets, withAllItems } = pilot;
  const lowest = least(facets, ({ alpha }) => alpha ?? undefined);
  return (
    <>
      <div className="stats">
        <MeasureStat measure={M.respondents} value={respondents} details={[words.complete(completeRows)]} />
        {lowest && (
          <MeasureStat
            measure={M.alpha}
            label={words.lowestAlpha}
            value={lowest.alpha}
            ci={lowest.alphaCi}
            details={[`${lowest.name}, n = ${lowest.n}`]}
          />
        )}
      </div>
      <Advice readings={adviceOnItems(pilot)} />
      {withAllItems && <ResultSection table={comparisonTable(pilot, withAllItems)} />}
      <ResultSection
        table={withoutColumns(facetTable(pilot), isNarrow ? ['n', 'alphaCi'] : [])}
        lead={pilot.cfa.status === 'improper' ? (pilot.obstacles.cfa ?? undefined) : undefined}
        decorate={{
          alpha: ({ alpha }, text) => marked(M.alpha, alpha, text),
          omega: ({ omega }, text) => marked(M.omega, omega, text),
          ave: ({ ave }, text) => marked(M.ave, ave, text),
        }}
      />
      <ResultSection
        table={withoutColumns(
          itemTable(pilot),
          isNarrow ? ['n', 'sd', 'floor', 'ceiling', 'cfaLoading'] : [],
        )}
        lead={words.itemsLead}
        decorate={{
          name: (row, text) => <ItemName row={row} text={text} />,
          itemTotal: ({ item }, text) => marked(M.itemTotal, item?.itemTotal, text),
        }}
      />
    </>
  );
}
