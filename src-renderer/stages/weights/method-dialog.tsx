import { common } from '@shared/messages/common';
import { aggregateName, randomIndexName, weightMethodName } from '@shared/messages/weights/weighting';
import {
  weightsEntryWords as entry,
  weightsStageWords as words,
} from '@shared/messages/weights/weights-stage';
import type { WeightSettings } from '@shared/study/records/pairwise-round';
import { changeWeightSettings, weightSettingsOf } from '@shared/study/weights/settings';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { optionsOf, Select } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { NumberField } from '../../ui/text-field';

export function MethodFields({
  settings,
  onChange,
}: {
  settings: WeightSettings;
  onChange(settings: WeightSettings): void;
}): ReactNode {
  const change = (fields: Partial<WeightSettings>): void => onChange({ ...settings, ...fields });
  const ratio = { min: 0, max: 100, decimals: 3 };
  return (
    <>
      <Select
        label={words.derivation}
        options={optionsOf(weightMethodName)}
        value={settings.method}
        onChange={(method) => change({ method })}
      />
      <Select
        label={words.pooling}
        options={optionsOf(aggregateName)}
        value={settings.aggregate}
        onChange={(aggregate) => change({ aggregate })}
      />
      <Select
        label={entry.randomIndex}
        options={optionsOf(randomIndexName)}
        value={settings.randomIndex}
        onChange={(randomIndex) => change({ randomIndex })}
      />
      <NumberField
        label={entry.maxCr}
        {...ratio}
        value={settings.maxCr}
        onChange={(maxCr) => change({ maxCr })}
      />
      <NumberField
        label={entry.excludeAbove}
        hint={entry.excludeAboveHint}
        {...ratio}
        value={settings.excludeAbove}
        onChange={(excludeAbove) => change({ excludeAbove })}
        onClear={() => change({ excludeAbove: null })}
      />
    </>
  );
}

export function MethodDialog({ onClose }: { onClose(): void }): ReactNode {
  const [settings, setSettings] = useState(weightSettingsOf(useStudy()));
  const save = (): void => run(words.did.method, (edit) => changeWeightSettings(edit, settings));
  return (
    <Dialog title={entry.method} onClose={onClose} submit={{ label: common.save, run: save }}>
      <MethodFields settings={settings} onChange={setSettings} />
    </Dialog>
  );
}
