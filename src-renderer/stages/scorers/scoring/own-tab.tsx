import { curveReading, FEWEST_CASES, fitWarnings } from '@shared/analysis/scorers/fitting/fit';
import { savedScorer } from '@shared/analysis/scorers/fitting/fit-study';
import { strongestTerms, termsTable, testsTable } from '@shared/analysis/scorers/fitting/tables';
import { writeScorer } from '@shared/formats/scorers/scorer-file';
import { auditWords } from '@shared/messages/scorers/audit-tables';
import { fitMessages, fitWords } from '@shared/messages/scorers/fitting';
import { ownWords as words } from '@shared/messages/scorers/scoring-screen';
import { levelName } from '@shared/messages/terms';
import { learningCurve } from '@shared/report/charts/learning-curve';
import type { Fit } from '@shared/study/records/scorer-study';
import { Sigma } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { saveFile } from '../../../state/files';
import { useFocus } from '../../../state/route';
import { Button } from '../../../ui/button';
import { Select } from '../../../ui/choice';
import { Dialog } from '../../../ui/dialog';
import { useT } from '../../../ui/language';
import { ActionMenu } from '../../../ui/menu';
import { Notice } from '../../../ui/notice';
import { EmptyState, Section } from '../../../ui/section';
import { Chart } from '../../../workbench/chart';
import { ResultSection } from '../../../workbench/result-section';
import { FitDialog, LoadDialog, RescoreDialog } from './fit-dialogs';
import { NextStep } from './next-step';
import { scorerActions } from './scorer-actions';
import { useScoring } from './use-scoring';

const LISTED_TERMS = 10;

function FitView({ fit: { model, tests } }: { fit: Fit }): ReactNode {
  const terms = model ? strongestTerms(model, LISTED_TERMS) : [];
  const raising = terms.filter(({ weight }) => weight > 0);
  const lowering = terms.filter(({ weight }) => weight < 0).reverse();
  const reading = curveReading(tests);
  return (
    <>
      {fitWarnings(tests).map((warning) => (
        <Notice key={warning.en} tone="warn" text={warning} />
      ))}
      <ResultSection table={testsTable([{ facet: '', tests }])} />
      <div className="score-plots">
        <ResultSection minor table={termsTable(fitWords.raising, raising)} />
        <ResultSection minor table={termsTable(fitWords.lowering, lowering)} />
        <ResultSection minor table={termsTable(fitWords.measures, model?.measures ?? [])} />
        {reading && (
          <Section minor title={words.moreCases} lead={reading}>
            <Chart maxWidth={520} layout={(canvas) => learningCurve(tests, canvas)} />
          </Section>
        )}
      </div>
    </>
  );
}

export function OwnTab(): ReactNode {
  const t = useT();
  const { cases, rubrics, machineScorers } = useScoring();
  const [, setFocus] = useFocus();
  const [scorerId, setScorerId] = useState<string>();
  const [rubricId, setRubricId] = useState<string>();
  const [dialog, setDialog] = useState<'fit' | 'load' | 'rescore' | 'save' | null>(null);
  const scorers = machineScorers.filter(({ fitted }) => fitted);
  const scorer = scorers.find(({ id }) => id === scorerId) ?? scorers.at(-1);
  const rubric =
    rubrics.find(({ id }) => id === (rubricId ?? scorer?.fitted?.fits[0]?.rubricId)) ?? rubrics[0];
  function show(id: string): void {
    setScorerId(id);
    setRubricId(undefined);
  }
  const fit = scorer?.fitted?.fits.find((each) => each.rubricId === rubric?.id);
  const saved = dialog === 'save' && scorer?.fitted && fit && savedScorer(cases, scorer.fitted, fit);
  const close = (): void => setDialog(null);
  const named = (entries: readonly { id: string; name: string }[]): { value: string; label: string }[] =>
    entries.map(({ id, name }) => ({ value: id, label: name }));
  const buttons = (
    <>
      <NextStep needs={['texts', 'experts']}>
        <Button variant={scorer ? 'plain' : 'primary'} label={words.fit} onPress={() => setDialog('fit')} />
      </NextStep>
      {cases.length > 0 && rubric && (
        <Button variant="quiet" label={words.load} onPress={() => setDialog('load')} />
      )}
    </>
  );

  return (
    <>
      {scorer?.fitted && rubric ? (
        <>
          <div className="row fields bottom">
            <Select
              label={auditWords.scorer}
              options={named(scorers)}
              value={scorer.id}
              onChange={setScorerId}
            />
            {rubrics.length > 1 && (
              <Select
                label={levelName.facet}
                options={named(rubrics)}
                value={rubric.id}
                onChange={setRubricId}
              />
            )}
            <ActionMenu
              label={words.thisScorer}
              entries={[
                { label: words.rescore, isDisabled: !fit?.model, onAction: () => setDialog('rescore') },
                { label: words.save, isDisabled: !fit?.model, onAction: () => setDialog('save') },
                ...scorerActions(scorer),
              ]}
            />
            {buttons}
          </div>
          {fit ? <FitView fit={fit} /> : <Notice text={words.unfitted(rubric.name, FEWEST_CASES)} />}
          <div>
            <Button
              label={words.openCase}
              onPress={() => setFocus(scorer.scores[0]?.caseId ?? cases[0]?.id ?? null)}
            />
          </div>
          <p className="muted small prose">
            {t(fitWords.method(scorer.fitted.folds, scorer.fitted.seed, scorer.fitted.isLoaded))}
          </p>
          {dialog === 'rescore' && <RescoreDialog scorer={scorer} onClose={close} />}
          {saved && (
            <Dialog
              title={words.save}
              onClose={close}
              submit={{
                label: words.save,
                run: () => saveFile(`${scorer.name} ${rubric.name}`, 'json', writeScorer(saved).bytes),
              }}
            >
              <p>{t(fitMessages.termsMayBeNames)}</p>
            </Dialog>
          )}
        </>
      ) : (
        <EmptyState icon={Sigma} title={words.emptyTitle} text={words.emptyText}>
          {buttons}
        </EmptyState>
      )}
      {dialog === 'load' && <LoadDialog onDone={show} onClose={close} />}
      {dialog === 'fit' && <FitDialog onDone={show} onClose={close} />}
    </>
  );
}
