import type { Compared } from '@shared/study/agreement/pin';
import type { CodingAgreement, GroupAgreement } from '@shared/analysis/agreement/coding-agreement';
import type { CodeConfusion, CodingFigures } from '@shared/analysis/agreement/code-confusion';
import { coderTable, codeTable } from '@shared/analysis/agreement/tables';
import { CODING, isSubstantial, SUBSTANTIAL_KAPPA } from '@shared/measures/agreement';
import { countOfUnits, procedureNames } from '@shared/messages/agreement/agreement';
import { agreementChartWords } from '@shared/messages/agreement/agreement-charts';
import { resultWords as words } from '@shared/messages/agreement/agreement-stage';
import { inLanguage, listOf } from '@shared/messages/message';
import { fixed } from '@shared/messages/numbers';
import { confusionMap } from '@shared/report/charts/confusion-map';
import { kappaForest } from '@shared/report/charts/kappa-forest';
import type { Canvas, Drawing } from '@shared/report/drawing/drawing';
import { keepRun } from '@shared/study/agreement/runs';
import { useState, type ReactNode } from 'react';
import { inWorker, useComputed } from '../../../state/computed';
import { Button } from '../../../ui/button';
import { useT } from '../../../ui/language';
import { Notes, Notice } from '../../../ui/notice';
import { Section } from '../../../ui/section';
import { MeasureStat, Stat } from '../../../ui/stat';
import { Chart } from '../../../workbench/chart';
import { ComputedView } from '../../../workbench/computed-view';
import { ResultTableView } from '../../../workbench/result-table';
import { KeepRunButton } from '../keep-run-button';
import { SaveTableMenu } from '../../../workbench/save-table-menu';
import { ComparisonBar, NothingToCompare } from './comparison-bar';
import type { Narrowing } from './narrowing';
import type { Comparing } from './use-comparing';

const MOST_PLOTTED = 60;
const THRESHOLD = fixed(SUBSTANTIAL_KAPPA);

type Open = (narrowing: Narrowing) => void;

interface GroupProps {
  group: GroupAgreement;
  onOpen: Open;
}

function Headlines({ agreement, group, onOpen }: GroupProps & { agreement: CodingAgreement }): ReactNode {
  const isTest = agreement.procedure === 'codebook';
  const basis = [
    procedureNames[agreement.procedure],
    words.basis(countOfUnits(agreement.units, agreement.unit), agreement.transcripts),
  ];
  const weak = group.codes.filter(({ kappa }) => kappa !== null && !isSubstantial(kappa));
  return (
    <div className="stats">
      {isTest && (
        <MeasureStat
          measure={CODING.pooledKappa}
          {...group.pooledKappa}
          details={[...basis, agreementChartWords.threshold(THRESHOLD)]}
          onOpen={() => onOpen({})}
        />
      )}
      <MeasureStat
        measure={CODING.positiveAgreement}
        value={group.positiveAgreement}
        details={[listOf(group.coderNames), words.overAllCodes(group.codes.length), ...(isTest ? [] : basis)]}
        onOpen={() => onOpen({})}
      />
      {isTest && (
        <Stat
          label={words.weakCodes}
          value={String(weak.length)}
          details={[words.ofCodes(group.codes.length, THRESHOLD)]}
          onOpen={() => onOpen({ codeIds: weak.map(({ id }) => id) })}
        />
      )}
    </div>
  );
}

function Forest({ group, onOpen }: GroupProps): ReactNode {
  const t = useT();
  const codes = group.codes.toSorted((a, b) => (a.kappa ?? 2) - (b.kappa ?? 2)).slice(0, MOST_PLOTTED);
  const select = (key: string): void => {
    const code = codes.find(({ id }) => id === key);
    onOpen(code ? { codeIds: [code.id] } : {});
  };
  const cut = codes.length < group.codes.length && (
    <span className="muted small">{t(words.lowest(codes.length, group.codes.length))}</span>
  );
  return (
    <Chart layout={(canvas) => kappaForest({ ...group, codes }, canvas)} onSelect={select} controls={cut} />
  );
}

function HeatMap({ confusion, group, onOpen }: GroupProps & { confusion: CodeConfusion }): ReactNode {
  const { codes, counts } = confusion;
  const [first = '', second = ''] = group.coderNames;
  const names = [
    ...codes.map(({ name }) => name),
    agreementChartWords.otherCodes,
    agreementChartWords.noCode,
  ];
  const select = (key: string): void => {
    const codeIds = [...new Set(key.split(' ').flatMap((place) => codes[Number(place)]?.id ?? []))];
    onOpen(codeIds.length > 0 ? { codeIds, swapped: codeIds.length === 2 } : {});
  };
  const layout = (canvas: Canvas): Drawing => {
    const labels = names.map((name) => inLanguage(name, canvas.language));
    return confusionMap({ first, second, counts, labels, agreeing: codes.length }, canvas);
  };
  return <Chart onSelect={select} layout={layout} />;
}

interface FiguresProps {
  figures: CodingFigures;
  comparing: Comparing;
  compared: Compared;
  onOpen: Open;
}

function Figures({
  figures: { agreement, confusions, wasOpen },
  comparing,
  compared,
  onOpen,
}: FiguresProps): ReactNode {
  const [chosenPair, setChosenPair] = useState(-1);
  const group = agreement.pairs[chosenPair] ?? agreement;
  const confusion = agreement.pairs.length === 0 ? confusions[0] : confusions[chosenPair];
  const pair = confusion?.pair.flatMap((place) => compared.coderIds[place] ?? []);
  const open: Open = (narrowing) =>
    onOpen(narrowing.swapped || group !== agreement ? { ...narrowing, pair } : narrowing);
  const isTest = agreement.procedure === 'codebook';
  const [groups, codes] = [coderTable(agreement), codeTable(agreement, group)];
  if (agreement.codes.length === 0) return <Notes notes={agreement.notes} />;
  return (
    <div className="stack loose">
      <div className="stack">
        {isTest && wasOpen && (
          <Notice tone="warn" text={words.notValid}>
            {!comparing.run && (
              <Button
                compact
                label={words.showOverlap}
                onPress={() => comparing.change({ procedure: 'overlap' })}
              />
            )}
          </Notice>
        )}
        <Headlines agreement={agreement} group={group} onOpen={open} />
        <Notes notes={agreement.notes} />
      </div>
      {agreement.pairs.length > 0 && (
        <Section title={groups.title}>
          <ResultTableView
            table={groups}
            selectedKey={groups.entries.indexOf(group)}
            onSelect={(row) => setChosenPair(agreement.pairs.indexOf(row))}
          />
        </Section>
      )}
      {isTest && <Forest group={group} onOpen={open} />}
      {confusion && <HeatMap confusion={confusion} group={group} onOpen={open} />}
      <Section
        title={codes.title}
        lead={words.byCodeLead}
        actions={
          <SaveTableMenu
            label={words.saveUnits}
            fileName={words.unitsFile}
            write={(format) => inWorker('agreement').unitsFile(comparing.coded, compared, format)}
          />
        }
      >
        <ResultTableView
          table={{ ...codes, entries: group.codes }}
          isSortable
          onSelect={({ id }) => open({ codeIds: id && [id] })}
        />
      </Section>
    </div>
  );
}

export function ResultsTab({ comparing, onOpen }: { comparing: Comparing; onOpen: Open }): ReactNode {
  const { coded, compared, run } = comparing;
  const figures = useComputed(
    async (control) => compared && inWorker('agreement', control).codingFigures(coded, compared),
    [coded, compared],
  );
  if (!compared) return <NothingToCompare />;
  return (
    <>
      <ComparisonBar comparing={comparing}>
        {!run && <KeepRunButton keep={(edit, name) => keepRun(edit, name, compared)} />}
      </ComparisonBar>
      <ComputedView of={figures}>
        {(value) =>
          value && <Figures figures={value} comparing={comparing} compared={compared} onOpen={onOpen} />
        }
      </ComputedView>
    </>
  );
}
