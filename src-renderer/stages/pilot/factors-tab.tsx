import { adviceOnFactors } from '@shared/analysis/pilot/advice';
import { factorTable, loadingTable, type TreeRow } from '@shared/analysis/pilot/pilot-tables';
import type { Pilot } from '@shared/analysis/pilot/results';
import { GENERAL } from '@shared/measures/general';
import { PILOT as M, PILOT_LIMITS } from '@shared/measures/pilot';
import { withoutColumns } from '@shared/measures/table';
import { pilotActions, pilotWords as words } from '@shared/messages/pilot/pilot-screen';
import { screePlot } from '@shared/report/charts/scree-plot';
import { PILOT_SETTINGS } from '@shared/settings/pilot';
import { changePilotSettings, pilotSettingsOf } from '@shared/study/pilot/settings';
import type { PilotSettings } from '@shared/study/records/pilot';
import type { ReactNode } from 'react';
import { act } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Badge, Notice } from '../../ui/notice';
import { SettingField } from '../../ui/setting-field';
import { MeasureStat } from '../../ui/stat';
import { Chart } from '../../workbench/chart';
import { ResultSection } from '../../workbench/result-section';
import { Advice, ItemName, marked, type TabProps } from './parts';

/** More columns of loadings than this cannot be read across. The workbook has them all. */
const MOST_FACTORS = { wide: 7, narrow: 4 };

function MethodFields({ pilot }: { pilot: Pilot }): ReactNode {
  const { factors, extraction, rotation } = pilotSettingsOf(useStudy());
  const change = (changes: Partial<PilotSettings>): void =>
    act(pilotActions.method, (edit) => changePilotSettings(edit, changes));
  const shown: Pick<PilotSettings, 'factors'> = { factors: factors ?? pilot.method.factors };
  return (
    <div className="row fields">
      <SettingField
        setting={PILOT_SETTINGS.factors}
        values={shown}
        onChange={change}
        range={{ min: 1, max: pilot.items.length }}
        isOptional
      />
      <SettingField setting={PILOT_SETTINGS.extraction} values={{ extraction }} onChange={change} />
      <SettingField setting={PILOT_SETTINGS.rotation} values={{ rotation }} onChange={change} />
    </div>
  );
}

export function FactorsTab({ pilot, isNarrow }: TabProps): ReactNode {
  const { kmo, bartlett, parallel, efa, method, completeRows, obstacles } = pilot;
  if (!bartlett) return obstacles.correlations && <Notice tone="warn" text={obstacles.correlations} />;
  const mostFactors = MOST_FACTORS[isNarrow ? 'narrow' : 'wide'];
  const salient = Array.from({ length: method.factors }, (_, factor) => {
    const shown = ({ item }: TreeRow, text: string): ReactNode =>
      Math.abs(item?.efaLoadings?.[factor] ?? 0) >= PILOT_LIMITS.salientLoading ? (
        <strong>{text}</strong>
      ) : (
        <span className="muted">{text}</span>
      );
    return [`loading${factor}`, shown] as const;
  });
  return (
    <>
      <div className="stats">
        <MeasureStat measure={M.kmo} value={kmo} details={[words.on(completeRows)]} />
        <MeasureStat
          measure={M.bartlett}
          value={bartlett.chiSquare}
          details={[`df ${bartlett.df}, p ${GENERAL.p.format(bartlett.p)}`]}
        />
        {parallel && (
          <MeasureStat
            measure={M.factors}
            label={words.parallel}
            value={parallel.factors}
            details={[words.byParallel]}
          />
        )}
        {efa && (
          <MeasureStat
            measure={M.varianceShare}
            value={efa.varianceShare}
            details={[words.ofFactors(method.factors)]}
          />
        )}
      </div>
      <Advice readings={adviceOnFactors(pilot)} />
      <Chart layout={(canvas) => screePlot(pilot, canvas)} maxWidth={720} />
      <MethodFields pilot={pilot} />
      {obstacles.efa && <Notice tone="warn" text={obstacles.efa} />}
      {efa && (
        <ResultSection
          table={withoutColumns(loadingTable(pilot, mostFactors), isNarrow ? ['communality', 'kmo'] : [])}
          lead={method.factors <= mostFactors ? words.loadingsLead : undefined}
          decorate={{
            ...Object.fromEntries(salient),
            name: (row, text) => <ItemName row={row} text={text} />,
            kmo: ({ item }, text) => marked(M.kmo, item?.kmo, text),
            landsOn: (_, text) => text && <Badge tone="warn" label={text} />,
          }}
        />
      )}
      {efa && method.factors > 1 && method.factors <= mostFactors && (
        <ResultSection table={factorTable(pilot)} />
      )}
    </>
  );
}
