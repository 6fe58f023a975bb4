import { phraseTable, playedTable } from '@shared/analysis/scorers/scoring-tables';
import { proposeScoringTable, readMachineScores } from '@shared/formats/scorers/scoring-tables';
import { expertWords, modelWords as words, scoringUndo } from '@shared/messages/scorers/scoring-screen';
import { JUDGE_SETTINGS } from '@shared/settings/scorers';
import { groupBy } from '@shared/study/lookup';
import type { MachineScorer } from '@shared/study/records/scorer-study';
import {
  addMachineScorer,
  probePhraseOf,
  recordScores,
  runsOf,
  stillToJudge,
} from '@shared/study/scorers/judging';
import { useState, type ReactNode } from 'react';
import { run } from '../../../state/commands';
import { inWorker, useComputed } from '../../../state/computed';
import { Button } from '../../../ui/button';
import { DataTable } from '../../../ui/data-table';
import { useT } from '../../../ui/language';
import { RowMenu } from '../../../ui/menu';
import { Section } from '../../../ui/section';
import { ComputedView } from '../../../workbench/computed-view';
import { ResultSection } from '../../../workbench/result-section';
import { TableImportDialog } from '../../../workbench/table-import';
import { JudgeDialog } from './judge-dialog';
import { NextStep } from './next-step';
import { Scenarios } from './scenarios';
import { scorerActions } from './scorer-actions';
import { useScoring } from './use-scoring';

/** The scores that a scorer elsewhere gave the study's cases, so that it joins the verdict. */
function ScoresDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const study = useScoring();
  const rows = study.cases.flatMap((entry) =>
    study.rubrics.map((rubric) => [entry.name, rubric.name, null, null]),
  );
  return (
    <TableImportDialog
      title={words.importScores}
      layout={expertWords.layout}
      template={{ name: 'machine-scores', rows: [['case', 'facet', 'rater', 'score'], ...rows] }}
      propose={(table) => proposeScoringTable('machines', table)}
      interpret={(table) => [...groupBy(readMachineScores(table, study), ({ rater }) => rater)]}
      preview={(scorers) =>
        scorers.map(([name, scores]) => (
          <p key={name}>
            <strong>{name}</strong> {t(expertWords.scores(scores.length))}
          </p>
        ))
      }
      onImport={(scorers) =>
        run(scoringUndo.keepScores, (edit) => {
          for (const [name, given] of scorers) {
            const scores = given.map(({ rater: _, ...score }) => score);
            recordScores(edit, addMachineScorer(edit, { name, scores: [] }), scores);
          }
        })
      }
      onClose={onClose}
    />
  );
}

export function ModelsTab(): ReactNode {
  const [isImporting, setImporting] = useState(false);
  const study = useScoring();
  const [judging, setJudging] = useState<{ id?: string } | null>(null);
  const played = useComputed((control) => inWorker('scorers', control).playedOf(study), [study]);
  const judges = study.machineScorers.filter(({ fitted }) => !fitted);
  const countOf = ({ scores }: MachineScorer, isMissing: boolean): number =>
    scores.filter(({ score, probe }) => !probe && (score === null) === isMissing).length;
  const menuOf = (scorer: MachineScorer): ReactNode => (
    <RowMenu
      name={scorer.name}
      entries={[
        scorer.judge && { label: words.carryOn, onAction: () => setJudging({ id: scorer.id }) },
        ...scorerActions(scorer),
      ]}
    />
  );
  return (
    <>
      <Section title={words.judges} lead={words.judgesLead}>
        <div className="row">
          <NextStep needs={['texts', 'rubrics']}>
            <Button
              variant="primary"
              label={words.newJudge}

              onPress={() => setJudging({})}
            />
            <Button label={words.importScores} onPress={() => setImporting(true)} />
          </NextStep>
        </div>
        {judges.length > 0 && (
          <DataTable<MachineScorer>
            label={words.judges}
            rows={judges}
            rowKey={({ id }) => id}
            columns={[
              { header: words.judge, cell: ({ name }) => name },
              { header: JUDGE_SETTINGS.runs.label, numeric: true, cell: runsOf },
              { header: words.scores, numeric: true, cell: (scorer) => countOf(scorer, false) },
              { header: words.missing, numeric: true, cell: (scorer) => countOf(scorer, true) },
              {
                header: words.left,
                numeric: true,
                cell: (scorer) =>
                  scorer.judge &&
                  stillToJudge(study.cases, scorer.judge, scorer.scores, probePhraseOf(scorer)).length,
              },
            ]}
            actions={menuOf}
          />
        )}
      </Section>
      <Scenarios />
      <ComputedView of={played} keepPrevious>
        {({ gaps, phrases }) => (
          <>
            <ResultSection table={playedTable(gaps)} />
            <ResultSection table={phraseTable(phrases)} />
          </>
        )}
      </ComputedView>
      {isImporting && <ScoresDialog onClose={() => setImporting(false)} />}
      {judging && <JudgeDialog scorerId={judging.id} onClose={() => setJudging(null)} />}
    </>
  );
}
