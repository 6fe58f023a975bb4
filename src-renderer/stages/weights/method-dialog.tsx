import { lastRatings } from '@shared/analysis/weights/from-ratings';
import { refuseFaults, usesRatings, weighSets } from '@shared/analysis/weights/weighted-sets';
import { common } from '@shared/messages/common';
import { panelMessages } from '@shared/messages/panel/panel';
import { levelPlural } from '@shared/messages/terms';
import { sourceName } from '@shared/messages/weights/sources';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import { SOURCE_SETTINGS, WEIGHT_SETTINGS } from '@shared/settings/weights';
import { attributeHeadings } from '@shared/study/panel/roster';
import { criterionNameIn } from '@shared/study/ratings/scale';
import type { WeightSettings } from '@shared/study/records/pairwise-round';
import { answeredRounds, roundsOf } from '@shared/study/rounds';
import { levelsIn } from '@shared/study/tree';
import { changeWeightSettings, weightSettingsOf } from '@shared/study/weights/settings';
import { siblingsIn } from '@shared/study/weights/sibling-sets';
import { sourceOf } from '@shared/study/weights/sources';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { optionsOf, Select } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { Section } from '../../ui/section';
import { SettingField } from '../../ui/setting-field';

interface Props {
  settings: WeightSettings;
  onChange(settings: WeightSettings): void;
}

/** How a matrix is solved. `only` names the settings to show, where some do not apply. */
export function MethodFields({ settings, onChange, only }: Props & { only?: readonly string[] }): ReactNode {
  return Object.values(WEIGHT_SETTINGS)
    .filter(({ key }) => only?.includes(key) ?? true)
    .map((setting) => (
      <SettingField
        key={setting.key}
        setting={setting}
        values={settings}
        onChange={onChange}
        isOptional={setting.key === 'excludeAbove'}
      />
    ));
}

/** An option's key, since a roster heading can be any text. */
const keyOf = (expertWeights: string | null): string =>
  expertWeights === null ? 'equal' : `by ${expertWeights}`;

function StandingField({ settings, onChange }: Props): ReactNode {
  const columns = new Set([...attributeHeadings(useStudy()), settings.expertWeights ?? 'years']);
  const choices = [
    { by: null, label: words.countEqually },
    { by: 'authority', label: words.byAuthority },
    { by: 'years', label: panelMessages.column.years },
    ...[...columns].filter((by) => by !== 'years' && by !== 'authority').map((by) => ({ by, label: by })),
  ];
  return (
    <Select
      label={SOURCE_SETTINGS.expertWeights.label}
      options={choices.map(({ by, label }) => ({ value: keyOf(by), label }))}
      value={keyOf(settings.expertWeights)}
      onChange={(key) =>
        onChange({ ...settings, expertWeights: choices.find(({ by }) => keyOf(by) === key)?.by ?? null })
      }
    />
  );
}

export function MethodDialog({ onClose }: { onClose(): void }): ReactNode {
  const study = useStudy();
  const [settings, setSettings] = useState(weightSettingsOf(study));
  const fields = { settings, onChange: setSettings };
  const sets = siblingsIn(study.nodes).map((set) => ({ ...set, source: sourceOf(settings, set) }));
  const uses = (source: string): boolean => sets.some((set) => set.source === source);
  // Answered rounds come last: their name for a criterion is that of the ratings in use.
  const rounds = [...roundsOf(study, 'rating'), ...answeredRounds(study, 'rating')];
  const criteria = new Map(
    rounds.flatMap((round) => round.criteria.map((key: string) => [key, criterionNameIn(round, key)])),
  );

  const save = (): void =>
    run(words.did.method, (edit) => {
      refuseFaults(weighSets(edit.study, settings));
      changeWeightSettings(edit, settings);
    });

  return (
    <Dialog title={words.method} onClose={onClose} submit={{ label: common.save, run: save }}>
      <Section minor title={SOURCE_SETTINGS.weightsFrom.label} lead={words.sourceLead}>
        {levelsIn(sets).map((level) => (
          <Select
            key={level}
            label={levelPlural[level]}
            options={optionsOf(sourceName)}
            value={settings.weightsFrom[level]}
            onChange={(source) =>
              setSettings({ ...settings, weightsFrom: { ...settings.weightsFrom, [level]: source } })
            }
          />
        ))}
      </Section>
      {sets.some(usesRatings) && criteria.size > 1 && (
        <Select
          label={SOURCE_SETTINGS.weightCriterion.label}
          options={[...criteria].map(([value, label]) => ({ value, label }))}
          value={lastRatings(study, settings).criterion?.key ?? null}
          onChange={(weightCriterion) => setSettings({ ...settings, weightCriterion })}
        />
      )}
      {uses('mean-differences') && (
        <SettingField setting={SOURCE_SETTINGS.differenceStep} values={settings} onChange={setSettings} />
      )}
      {(uses('comparisons') || uses('mean-differences')) && (
        <MethodFields {...fields} only={uses('comparisons') ? undefined : ['method', 'randomIndex']} />
      )}
      {(uses('comparisons') || sets.some(usesRatings)) && <StandingField {...fields} />}
    </Dialog>
  );
}
