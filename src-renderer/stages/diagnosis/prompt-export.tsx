import { promptRows } from '@shared/formats/diagnosis/answer-table';
import { collectWords as words, diagnosisActions } from '@shared/messages/diagnosis/diagnosis-screen';
import { modelDialogWords } from '@shared/messages/models/model-dialog';
import { PROMPT_SETTINGS } from '@shared/settings/diagnosis';
import { DEFAULT_RESAMPLING } from '@shared/stats/resampling';
import { checkTemplate, DEFAULT_TRIALS, promptFor, standardTemplate } from '@shared/study/diagnosis/prompt';
import { changeDiagnosisSettings, diagnosisSettingsOf } from '@shared/study/diagnosis/settings';
import { rankingItems } from '@shared/study/items/kinds';
import { requireAskable } from '@shared/study/items/versions';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { act, run } from '../../state/commands';
import { inWorker } from '../../state/computed';
import { saveCsv, saveFile } from '../../state/files';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { useT } from '../../ui/language';
import { ErrorNotice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { SettingField } from '../../ui/setting-field';
import { SavedField } from '../../ui/text-field';
import { useAttempt } from '../../ui/use-attempt';
import { AdministerDialog } from './administer-dialog';

const FOLDER = 'item-bank';
const { seed } = DEFAULT_RESAMPLING;

/** The prompt, and the two ways of taking it out: a folder for `administer`, or a table. */
export function PromptExport({ way }: { way: 'models' | 'other' }): ReactNode {
  const t = useT();
  const study = useStudy();
  const { error, attempt } = useAttempt();
  const [trials, setTrials] = useState(DEFAULT_TRIALS);
  const [isAsking, setAsking] = useState(false);
  const items = rankingItems(study.items);
  const { prompt } = diagnosisSettingsOf(study);
  const template = prompt ?? standardTemplate(items);

  function savePrompt(text: string): void {
    checkTemplate(text, items);
    run(diagnosisActions.prompt, (edit) => changeDiagnosisSettings(edit, { prompt: text }));
  }

  function save(): Promise<void> {
    requireAskable(items);
    checkTemplate(template, items);
    if (way === 'other') return saveCsv('prompts', promptRows(items, template, trials, seed));
    return saveFile(FOLDER, 'zip', inWorker('diagnosis').zipBank(study, template, FOLDER));
  }

  return (
    <>
      {way === 'models' && (
        <div>
          <Button variant="primary" label={modelDialogWords.administer} onPress={() => setAsking(true)} />
        </div>
      )}
      {isAsking && <AdministerDialog template={template} trials={trials} onClose={() => setAsking(false)} />}
      <p className="muted prose">{t(way === 'models' ? words.modelsLead : words.otherLead)}</p>
      {way === 'models' && (
        <p className="formula">{`facetwork administer ${FOLDER} --base-url URL --model NAME --trials ${trials}`}</p>
      )}
      <div className="row bottom">
        <SettingField
          setting={PROMPT_SETTINGS.trials}
          values={{ trials }}
          onChange={(values) => setTrials(values.trials)}
        />
        <Button
          icon={Download}
          label={way === 'models' ? words.saveFolder : words.savePrompts}
          onPress={() => void attempt(save)}
        />
      </div>
      <ErrorNotice error={error} />
      <div className="prose stack">
        <SavedField
          label={words.prompt}
          hint={words.promptHint}
          rows={7}
          value={template}
          onSave={savePrompt}
        />
        {prompt !== null && (
          <div>
            <Button
              compact
              label={words.standardPrompt}
              onPress={() =>
                act(diagnosisActions.prompt, (edit) => changeDiagnosisSettings(edit, { prompt: null }))
              }
            />
          </div>
        )}
        <Section minor title={words.example}>
          <p className="quote small">{items[0] && promptFor(items[0], template, seed, 1).text}</p>
        </Section>
      </div>
    </>
  );
}
