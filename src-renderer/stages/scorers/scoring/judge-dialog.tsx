import { loneRequest, type ModelRequest } from '@shared/host/models';
import { modelWords as words, scoringUndo } from '@shared/messages/scorers/scoring-screen';
import { JUDGE_DEFAULTS, JUDGE_SETTINGS } from '@shared/settings/scorers';
import { extraBodyText } from '@shared/study/diagnosis/models';
import { byId } from '@shared/study/lookup';
import type { MachineScore } from '@shared/study/records/scorer-study';
import {
  addMachineScorer,
  checkJudgePrompt,
  freeScorerName,
  probePhraseOf,
  readJudgment,
  recordScores,
  standardJudgePrompt,
  stillToJudge,
  type Judge,
  type JudgeRequest,
} from '@shared/study/scorers/judging';
import { stockPhraseFor } from '@shared/study/scorers/probe';
import { rubricsAsSeen } from '@shared/study/scorers/rubrics';
import { useState, type ReactNode } from 'react';
import { run } from '../../../state/commands';
import type { ModelTask } from '../../../state/model-runs';
import { SettingField } from '../../../ui/setting-field';
import { TextField } from '../../../ui/text-field';
import { ModelRunDialog, type ModelChoice } from '../../../workbench/model-run-dialog';
import { useScoring } from './use-scoring';

/** Begins a judge, or goes on with one under the conditions that it began with. */
export function JudgeDialog({ scorerId, onClose }: { scorerId?: string; onClose(): void }): ReactNode {
  const study = useScoring();
  const [id, setId] = useState(scorerId);
  const scorer = byId(study.machineScorers).get(id ?? '');
  const begun = scorer?.judge;
  const rubrics = begun?.rubrics ?? rubricsAsSeen(study);
  const [prompt, setPrompt] = useState(begun?.prompt ?? standardJudgePrompt(rubrics));
  const [settings, setSettings] = useState({
    runs: begun?.runs ?? JUDGE_DEFAULTS.runs,
    temperature: begun?.temperature ?? JUDGE_DEFAULTS.temperature,
    probe: scorer ? probePhraseOf(scorer) : stockPhraseFor(study.cases),
  });
  const { runs, temperature, probe } = settings;

  function taskFor({ model, extraBody }: ModelChoice): ModelTask<JudgeRequest, MachineScore> {
    const judge: Judge = {
      model,
      prompt,
      temperature,
      rubrics,
      extraBody: extraBodyText(extraBody),
      versions: [],
      date: new Date().toISOString(),
      ...begun,
      runs,
    };
    const firstRequest = (job: JudgeRequest): ModelRequest =>
      loneRequest(job.prompt(), { model, temperature, extraBody });
    let keptUnder = scorer?.id;
    return {
      jobs: stillToJudge(study.cases, judge, scorer?.scores ?? [], probe),
      firstRequest,
      async work(job, ask) {
        const reply = await ask(firstRequest(job));
        return 'error' in reply ? null : { ...job.key, ...readJudgment(reply.text, job.rubric) };
      },
      keep(scores, answering) {
        keptUnder = run(scoringUndo.keepScores, (edit) => {
          const name = freeScorerName(edit.study, model);
          const own = keptUnder ?? addMachineScorer(edit, { name, scores: [], judge });
          const versions = [...new Set([...judge.versions, ...answering.versions])];
          recordScores(edit, own, scores, { judge: { ...judge, ...answering, versions } });
          return own;
        });
        setId(keptUnder);
      },
    };
  }

  const field = { values: settings, onChange: setSettings };
  return (
    <ModelRunDialog
      title={words.newJudge}
      sent={words.casesSent}
      fixed={begun}
      taskFor={taskFor}
      check={() => checkJudgePrompt(prompt)}
      onClose={onClose}
      more={
        <>
          <TextField
            label={words.prompt}
            hint={words.promptHint}
            rows={8}
            value={prompt}
            onChange={setPrompt}
            isDisabled={!!begun}
          />
          <SettingField setting={JUDGE_SETTINGS.temperature} {...field} isDisabled={!!begun} />
        </>
      }
    >
      <div className="row fields">
        <SettingField setting={JUDGE_SETTINGS.runs} {...field} range={{ min: begun?.runs ?? 1, max: 100 }} />
        <SettingField setting={JUDGE_SETTINGS.probe} {...field} />
      </div>
    </ModelRunDialog>
  );
}
