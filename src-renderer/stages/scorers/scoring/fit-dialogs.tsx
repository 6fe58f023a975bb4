import { stemOf, type NamedFile } from '@shared/formats/file';
import { readScorer } from '@shared/formats/scorers/scorer-file';
import { ownWords as words, scoringUndo } from '@shared/messages/scorers/scoring-screen';
import { FIT_DEFAULTS, FIT_SETTINGS, JUDGE_SETTINGS } from '@shared/settings/scorers';
import type { MachineScorer } from '@shared/study/records/scorer-study';
import { addMachineScorer, freeScorerName, probePhraseOf } from '@shared/study/scorers/judging';
import { stockPhraseFor } from '@shared/study/scorers/probe';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { run } from '../../../state/commands';
import { inWorker } from '../../../state/computed';
import { Select } from '../../../ui/choice';
import { Dialog } from '../../../ui/dialog';
import { useT } from '../../../ui/language';
import { Progress } from '../../../ui/progress';
import { SettingField } from '../../../ui/setting-field';
import { TextField } from '../../../ui/text-field';
import { DropArea } from '../../../workbench/file-picker';
import { useScoring } from './use-scoring';

export function FitDialog({ onDone, onClose }: { onDone(id: string): void; onClose(): void }): ReactNode {
  const t = useT();
  const study = useScoring();
  const [name, setName] = useState(() => freeScorerName(study, t(words.defaultName)));
  const [settings, setSettings] = useState({ ...FIT_DEFAULTS, probe: stockPhraseFor(study.cases) });
  const [done, setDone] = useState<number | null>(null);
  const control = useRef<AbortController>(null);
  useEffect(() => () => control.current?.abort(), []);

  async function fit(): Promise<void> {
    control.current = new AbortController();
    setDone(0);
    const worker = inWorker('scorers', { signal: control.current.signal, onProgress: setDone });
    const fitted = await worker
      .fitOwnScorer(study, { ...settings, phrase: settings.probe })
      .finally(() => setDone(null));
    onDone(run(scoringUndo.fit, (edit) => addMachineScorer(edit, { name, ...fitted })));
  }

  return (
    <Dialog title={words.fit} onClose={onClose} submit={{ label: words.fit, run: fit }}>
      <TextField label={words.name} value={name} onChange={setName} />
      {[...Object.values(FIT_SETTINGS), JUDGE_SETTINGS.probe].map((setting) => (
        <SettingField key={setting.key} setting={setting} values={settings} onChange={setSettings} />
      ))}
      {done !== null && (
        <Progress label={words.fitting} done={done} onCancel={() => control.current?.abort()} />
      )}
    </Dialog>
  );
}

/** A scorer that was saved here, in another study or by `facetwork fit`. */
export function LoadDialog({ onDone, onClose }: { onDone(id: string): void; onClose(): void }): ReactNode {
  const { cases, rubrics, machineScorers } = useScoring();
  const [rubricId, setRubricId] = useState(rubrics[0]?.id ?? '');
  async function load([file]: [NamedFile, ...NamedFile[]]): Promise<void> {
    const saved = readScorer(file);
    const loaded = await inWorker('scorers').loadedScorer(cases, saved, rubricId, stockPhraseFor(cases));
    const name = freeScorerName({ machineScorers }, stemOf(file.name));
    onDone(run(scoringUndo.load, (edit) => addMachineScorer(edit, { name, ...loaded })));
    onClose();
  }
  return (
    <Dialog title={words.load} onClose={onClose}>
      <Select
        label={words.loadFor}
        options={rubrics.map(({ id, name }) => ({ value: id, label: name }))}
        value={rubricId}
        onChange={setRubricId}
      />
      <DropArea text={words.dropScorer} accept={['.json']} onFiles={load} />
    </Dialog>
  );
}

/** The models stay as they were fitted. */
export function RescoreDialog({ scorer, onClose }: { scorer: MachineScorer; onClose(): void }): ReactNode {
  const { cases } = useScoring();
  const [settings, setSettings] = useState({ probe: probePhraseOf(scorer) });
  async function rescore(): Promise<void> {
    const scores = await inWorker('scorers').scoreUnseen(cases, scorer.fitted?.fits ?? [], settings.probe);
    run(scoringUndo.rescore, (edit) => edit.update('machineScorers', scorer.id, { scores }));
  }
  return (
    <Dialog title={words.rescore} onClose={onClose} submit={{ label: words.score, run: rescore }}>
      <SettingField setting={JUDGE_SETTINGS.probe} values={settings} onChange={setSettings} />
    </Dialog>
  );
}
