import type { TableAgreement } from '@shared/analysis/agreement/table-agreement';
import { coefficientTable, setCodeTable } from '@shared/analysis/agreement/tables';
import { SUBSTANTIAL_KAPPA } from '@shared/measures/agreement';
import { procedureNames } from '@shared/messages/agreement/agreement';
import { agreementChartWords } from '@shared/messages/agreement/agreement-charts';
import {
  disagreementWords,
  resultWords,
  tableWords as words,
} from '@shared/messages/agreement/agreement-stage';
import { fixed, NO_VALUE } from '@shared/messages/numbers';
import { confusionMap } from '@shared/report/charts/confusion-map';
import type { CodingTable } from '@shared/study/records/agreement';
import { useRef, useState, type ReactNode } from 'react';
import { inWorker, useComputed } from '../../../state/computed';
import { Button } from '../../../ui/button';
import { DataTable } from '../../../ui/data-table';
import { Notes } from '../../../ui/notice';
import { Section } from '../../../ui/section';
import { MeasureStat, MethodButton } from '../../../ui/stat';
import { Chart } from '../../../workbench/chart';
import { ComputedView } from '../../../workbench/computed-view';
import { ResultTableView } from '../../../workbench/result-table';

const MOST_MAPPED_CATEGORIES = 60;

/** The given units of a table, with each coder's code side by side. */
function UnitTable({ table, units }: { table: CodingTable; units: readonly number[] }): ReactNode {
  const coderColumns = table.coders.map((header, coder) => ({
    header,
    cell: (unit: number) => table.categories[table.codes[unit]?.[coder] ?? -1] ?? NO_VALUE,
  }));
  const columns = [{ header: resultWords.unit, cell: (unit: number) => table.units[unit] }, ...coderColumns];
  return (
    <DataTable label={words.table} rows={units} rowKey={(unit) => unit} columns={columns} pageSize={25} />
  );
}

interface Props {
  table: CodingTable;
  procedure: 'table' | 'sorting';
}

function Figures({ table, procedure, result }: Props & { result: TableAgreement }): ReactNode {
  const [cell, setCell] = useState<string | null>(null);
  const unitList = useRef<HTMLDivElement>(null);
  const coefficients = coefficientTable(result);
  const leading = [
    result.quadraticKappa && 'quadraticKappa',
    result.cohenKappa && !table.areCounts ? 'cohenKappa' : 'fleissKappa',
    'krippendorffAlpha',
  ];
  const given = (unit: number): number[] => table.codes[unit]?.filter((code) => code !== null) ?? [];
  const units = [...table.units.keys()].filter((unit) =>
    cell ? given(unit).join(' ') === cell : new Set(given(unit)).size > 1,
  );
  const open = (key: string | null): void => {
    setCell(key);
    unitList.current?.scrollIntoView({ block: 'nearest' });
  };
  const { confusion, categories } = result;
  const byCode = result.codes && setCodeTable(result.codes, table.coders);
  return (
    <div className="stack loose">
      <div className="stack">
        <div className="stats">
          {coefficients.entries
            .filter(({ measure }) => leading.includes(measure.key))
            .map(({ measure, value, ci }) => (
              <MeasureStat
                key={measure.key}
                {...{ measure, value, ci }}
                details={[
                  procedureNames[procedure],
                  words.size(result.pairedUnits, result.coders, categories.length),
                  measure.key === 'krippendorffAlpha'
                    ? words.alphaThreshold
                    : agreementChartWords.threshold(fixed(SUBSTANTIAL_KAPPA)),
                ]}
                onOpen={() => open(null)}
              />
            ))}
        </div>
        <Notes notes={result.notes} />
      </div>
      {confusion && categories.length <= MOST_MAPPED_CATEGORIES && (
        <Chart
          layout={(canvas) => confusionMap({ ...confusion, labels: categories }, canvas)}
          selectedKey={cell}
          onSelect={open}
        />
      )}
      {byCode && (
        <Section title={byCode.title}>
          <ResultTableView table={byCode} />
        </Section>
      )}
      <Section title={coefficients.title}>
        <ResultTableView table={coefficients} actions={({ measure }) => <MethodButton method={measure} />} />
      </Section>
      <div ref={unitList}>
        <Section
          title={cell ? words.inCell(units.length) : words.differing(units.length)}
          actions={cell && <Button label={disagreementWords.showAll} onPress={() => setCell(null)} />}
        >
          {units.length > 0 && <UnitTable table={table} units={units} />}
        </Section>
      </div>
    </div>
  );
}

/** Every coefficient of a units × coders table, with its confusion matrix and the units behind it. */
export function TableResults({ table, procedure }: Props): ReactNode {
  const computed = useComputed((control) => inWorker('agreement', control).tableFigures(table), [table]);
  return (
    <ComputedView of={computed}>
      {(result) => <Figures table={table} procedure={procedure} result={result} />}
    </ComputedView>
  );
}
