import { loneRequest, type ModelRequest } from '@shared/host/models';
import { modelDialogWords as words } from '@shared/messages/models/model-dialog';
import { refuse } from '@shared/messages/refusal';
import { PROMPT_SETTINGS } from '@shared/settings/diagnosis';
import { DEFAULT_RESAMPLING } from '@shared/stats/resampling';
import { importAnswers } from '@shared/study/diagnosis/answers';
import { addModelRuns, extraBodyText, modelGroupsOf } from '@shared/study/diagnosis/models';
import {
  checkTemplate,
  promptFor,
  rankingIn,
  stillToAsk,
  type ItemRequest,
} from '@shared/study/diagnosis/prompt';
import { changeDiagnosisSettings } from '@shared/study/diagnosis/settings';
import { rankingItems } from '@shared/study/items/kinds';
import { requireAskable } from '@shared/study/items/versions';
import type { Answer, AnswerSet } from '@shared/study/records/diagnosis';
import { nameKey } from '@shared/text/names';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import type { ModelTask } from '../../state/model-runs';
import { useStudy } from '../../state/session';
import { SettingField } from '../../ui/setting-field';
import { TextField } from '../../ui/text-field';
import { ModelRunDialog, type ModelChoice } from '../../workbench/model-run-dialog';

const { seed } = DEFAULT_RESAMPLING;

/** Does from the app what `facetwork administer` does, with the same prompts in the same order. */
export function AdministerDialog({
  template,
  trials,
  onClose,
}: {
  template: string;
  trials: number;
  onClose(): void;
}): ReactNode {
  const study = useStudy();
  const [settings, setSettings] = useState({ trials });
  const [name, setName] = useState('');
  const items = rankingItems(study.items);
  const respondentOf = ({ model }: ModelChoice): string => name.trim() || model;
  const sheetOf = (choice: ModelChoice): AnswerSet | undefined =>
    study.answerSheets.find(({ respondent }) => nameKey(respondent) === nameKey(respondentOf(choice)));

  function check(choice: ModelChoice): void {
    requireAskable(items);
    checkTemplate(template, items);
    const sheet = sheetOf(choice);
    const last = sheet?.runs?.at(-1);
    if (
      sheet &&
      (last?.model !== choice.model ||
        last.prompt !== template ||
        last.extraBody !== extraBodyText(choice.extraBody))
    )
      refuse(words.otherConditions(sheet.respondent));
  }

  function taskFor(choice: ModelChoice): ModelTask<ItemRequest, Answer> {
    const [respondent, sheet] = [respondentOf(choice), sheetOf(choice)];
    const firstRequest = ({ item, trial }: ItemRequest): ModelRequest =>
      loneRequest(promptFor(item, template, seed, trial).text, { ...choice, temperature: 0 });
    return {
      jobs: stillToAsk(items, settings.trials, sheet?.answers ?? []),
      firstRequest,
      async work({ item, trial }, ask) {
        const reply = await ask(firstRequest({ item, trial }));
        if ('error' in reply) return null;
        const ranking = rankingIn(reply.text, promptFor(item, template, seed, trial).shown);
        return { itemId: item.id, version: item.current.number, trial: String(trial), ranking };
      },
      keep: (answers, { versions, temperature }) =>
        run(words.keptAnswers, (edit) => {
          const groups = modelGroupsOf(edit.study);
          const group = sheet?.group ?? groups[0] ?? 'models';
          importAnswers(edit, [{ respondent, group, answers }]);
          if (!modelGroupsOf(edit.study).includes(group))
            changeDiagnosisSettings(edit, { modelGroups: [...groups, group] });
          const conditions = {
            model: choice.model,
            temperature: String(temperature ?? 'default'),
            date: edit.now.slice(0, 10),
            prompt: template,
            extraBody: extraBodyText(choice.extraBody),
          };
          addModelRuns(
            edit,
            versions.map((version) => ({ respondent, version, ...conditions })),
          );
        }),
    };
  }

  return (
    <ModelRunDialog
      title={words.administer}
      sent={words.itemsSent}
      taskFor={taskFor}
      check={check}
      onClose={onClose}
    >
      <div className="row fields">
        <SettingField setting={PROMPT_SETTINGS.trials} values={settings} onChange={setSettings} />
        <TextField label={words.respondent} hint={words.respondentHint} value={name} onChange={setName} />
      </div>
    </ModelRunDialog>
  );
}
