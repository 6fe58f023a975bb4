import { casesToDiscuss } from '@shared/analysis/scorers/round-agreement';
import { disputeTable, expertAgreementTable } from '@shared/analysis/scorers/scoring-tables';
import { proposeScoringTable, readExpertScores } from '@shared/formats/scorers/scoring-tables';
import { expertWords as words, scoringTabs, scoringUndo } from '@shared/messages/scorers/scoring-screen';
import type { RoundId } from '@shared/study/records/ids';
import type { ScoringRound } from '@shared/study/records/scorer-study';
import { roundsOf } from '@shared/study/rounds';
import {
  expertScores,
  importExpertScores,
  scoresInRound,
  startScoringRound,
} from '@shared/study/scorers/scoring-rounds';
import { Plus, Users } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { initialSetup } from '../../../rounds/initial-setup';
import { RoundPicker } from '../../../rounds/round-picker';
import { RoundSetupFields } from '../../../rounds/round-setup-fields';
import { RoundTracker } from '../../../rounds/round-tracker';
import { run } from '../../../state/commands';
import { inWorker, useComputed } from '../../../state/computed';
import { useFocus } from '../../../state/route';
import { useStudy } from '../../../state/session';
import { Button } from '../../../ui/button';
import { CheckboxGroup, RadioGroup } from '../../../ui/choice';
import { Dialog } from '../../../ui/dialog';
import { useLanguage, useT } from '../../../ui/language';
import { EmptyState } from '../../../ui/section';
import { NumberField } from '../../../ui/text-field';
import { ComputedView } from '../../../workbench/computed-view';
import { ResultSection } from '../../../workbench/result-section';
import { TableImportDialog } from '../../../workbench/table-import';
import { NextStep } from './next-step';
import { useScoring } from './use-scoring';

interface DialogProps {
  name: string;
  onDone(id: RoundId | undefined): void;
  onClose(): void;
}

function RoundDialog({ name, onDone, onClose }: DialogProps): ReactNode {
  const language = useLanguage();
  const study = useStudy();
  const [setup, setSetup] = useState(() => initialSetup(study, name, language));
  const [rubricIds, setRubricIds] = useState(study.rubrics.map(({ id }) => id));
  const [expertsPerCase, setExpertsPerCase] = useState(2);
  const given = useMemo(() => expertScores(study), [study]);
  const scored = new Set(given.map(({ caseId }) => caseId));
  const all = study.cases.map(({ id }) => id);
  const scopes = {
    unscored: all.filter((id) => !scored.has(id)),
    disputed: [...new Set(casesToDiscuss(study, given).map(({ caseId }) => caseId))],
    all,
  };
  const offered = (['unscored', 'disputed', 'all'] as const).filter(
    (scope) => scopes[scope].length > 0 && (scope === 'all' || scored.size > 0),
  );
  const [scope, setScope] = useState(offered[0] ?? 'all');
  const start = (): void =>
    onDone(
      run(scoringUndo.startRound, (edit) =>
        startScoringRound(edit, setup, { caseIds: scopes[scope], rubricIds, expertsPerCase }),
      ),
    );
  const load = Math.ceil((scopes[scope].length * expertsPerCase) / setup.panel.length);
  return (
    <Dialog title={words.start} onClose={onClose} submit={{ label: words.create, run: start }}>
      <RoundSetupFields
        setup={setup}
        onChange={setSetup}
        aboutPanel={
          <NumberField
            label={words.perCase}
            hint={setup.panel.length >= expertsPerCase ? words.load(load) : undefined}
            min={1}
            decimals={0}
            value={expertsPerCase}
            onChange={setExpertsPerCase}
          />
        }
      >
        {offered.length > 1 && (
          <RadioGroup
            label={words.scope}
            layout="across"
            options={offered.map((each) => ({ value: each, label: words.scopes[each](scopes[each].length) }))}
            value={scope}
            onChange={setScope}
          />
        )}
        <CheckboxGroup
          label={scoringTabs.rubrics}
          layout="across"
          options={study.rubrics.map(({ id, name: label }) => ({ value: id, label }))}
          value={rubricIds}
          onChange={setRubricIds}
        />
      </RoundSetupFields>
    </Dialog>
  );
}

function ScoresDialog({ name, onDone, onClose }: DialogProps): ReactNode {
  const t = useT();
  const { cases, rubrics } = useScoring();
  const rows = cases.flatMap((entry) => rubrics.map((rubric) => [entry.name, rubric.name, null, null]));
  return (
    <TableImportDialog
      title={words.import}
      layout={words.layout}
      template={{ name: 'expert-scores', rows: [['case', 'facet', 'rater', 'score'], ...rows] }}
      propose={(table) => proposeScoringTable('experts', table)}
      interpret={(table) => ({ rounds: [...readExpertScores(table, { cases, rubrics })] })}
      preview={({ rounds }) =>
        rounds.map(([round, scores]) => (
          <p key={round}>
            <strong>{round || name}</strong> {t(words.scores(scores.length))}
          </p>
        ))
      }
      onImport={({ rounds }) =>
        onDone(
          run(scoringUndo.importScores, (edit) =>
            rounds.map(([round, scores]) => importExpertScores(edit, round || name, scores)).at(-1),
          ),
        )
      }
      onClose={onClose}
    />
  );
}

function RoundResults({ round }: { round: ScoringRound }): ReactNode {
  const study = useScoring();
  const [, setFocus] = useFocus();
  const given = useMemo(() => scoresInRound(study, round), [study, round]);
  const agreement = useComputed(
    (control) => inWorker('scorers', control).agreementOf(round.rubrics, given),
    [round, given],
  );

  if (given.length === 0) return null;
  return (
    <>
      <ComputedView of={agreement} keepPrevious>
        {(rows) => <ResultSection table={expertAgreementTable(rows)} />}
      </ComputedView>
      <ResultSection
        table={disputeTable(casesToDiscuss(study, given))}
        lead={words.discussLead}
        pageSize={10}
        onSelect={({ caseId }) => setFocus(caseId)}
      />
    </>
  );
}

export function ExpertsTab(): ReactNode {
  const t = useT();
  const study = useScoring();
  const rounds = roundsOf(study, 'scoring');
  const [roundId, setRoundId] = useState<RoundId>();
  const [dialog, setDialog] = useState<'round' | 'scores' | null>(null);
  const round = rounds.find(({ id }) => id === roundId) ?? rounds.at(-1);
  const buttons = (
    <>
      <NextStep needs={['texts', 'rubrics']}>
        <Button variant="primary" icon={Plus} label={words.start} onPress={() => setDialog('round')} />
      </NextStep>
      {study.cases.length > 0 && <Button label={words.import} onPress={() => setDialog('scores')} />}
    </>
  );
  const OpenDialog = dialog === 'round' ? RoundDialog : ScoresDialog;
  return (
    <>
      {round ? (
        <>
          <div className="row">
            <RoundPicker rounds={rounds} value={round.id} onChange={setRoundId} />
            {buttons}
          </div>
          <RoundTracker round={round} />
          <RoundResults round={round} />
        </>
      ) : (
        <EmptyState icon={Users} title={words.emptyTitle} text={words.emptyText}>
          {buttons}
        </EmptyState>
      )}
      {dialog && (
        <OpenDialog
          name={t(words.roundName((rounds.at(-1)?.number ?? 0) + 1))}
          onDone={setRoundId}
          onClose={() => setDialog(null)}
        />
      )}
    </>
  );
}
