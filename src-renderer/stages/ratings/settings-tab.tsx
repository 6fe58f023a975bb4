import { describeThresholdChanges } from '@shared/analysis/ratings/threshold-changes';
import { stoppingRule } from '@shared/analysis/ratings/progress';
import { passRule } from '@shared/analysis/ratings/verdicts';
import { progressMessages, ruleMessages } from '@shared/messages/ratings/rules';
import { common } from '@shared/messages/common';
import { listOf } from '@shared/messages/message';
import { fixed, inFull } from '@shared/messages/numbers';
import { RATINGS } from '@shared/measures/ratings';
import { ratingStageMessages as words } from '@shared/messages/ratings/rating-stage';
import { authorityLabels, authorityName, criterionName } from '@shared/messages/ratings/rating-terms';
import { levelPlural } from '@shared/messages/terms';
import { validityNotes } from '@shared/messages/ratings/validity';
import { AUTHORITY_QUESTIONS } from '@shared/study/ratings/authority';
import { setAuthorityTables, setDesign, setThresholds } from '@shared/study/ratings/commands';
import { replacing } from '@shared/study/ratings/thresholds';
import type { RatingRound, Thresholds } from '@shared/study/records/rating-round';
import { responsesTo } from '@shared/study/rounds';
import { criterionNameIn } from '@shared/study/ratings/scale';
import { useState, type ReactNode } from 'react';
import { act, run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { useT } from '../../ui/language';
import { Notice } from '../../ui/notice';
import { Facts, Section } from '../../ui/section';
import { NumberField } from '../../ui/text-field';
import { scaleName } from './scale-field';
import { settingsThatApply } from './settings-that-apply';
import { ThresholdFields } from './threshold-fields';

interface DialogProps {
  round: RatingRound;
  onClose(): void;
}

function ThresholdsDialog({ round, onClose }: DialogProps): ReactNode {
  const hasResponses = useStudy((study) => responsesTo(study, round).length > 0);
  const [thresholds, setDraft] = useState(round.thresholds);
  const save = (): void =>
    run(words.did.thresholds, (edit) => setThresholds(edit, round.id, replacing(thresholds)));
  return (
    <Dialog wide title={words.changeThresholds} onClose={onClose} submit={{ label: common.save, run: save }}>
      {hasResponses && <Notice tone="warn" text={words.willBeLogged} />}
      <ThresholdFields
        preview={hasResponses ? round : undefined}
        criteria={round.criteria}
        scale={round.scale}
        value={thresholds}
        onChange={setDraft}
      />
    </Dialog>
  );
}

function AuthorityDialog({ round, onClose }: DialogProps): ReactNode {
  const t = useT();
  const [tables, setTables] = useState(round.authorityTables);
  const save = (): void => run(words.did.authority, (edit) => setAuthorityTables(edit, round.id, tables));
  return (
    <Dialog wide title={words.authorityTables} onClose={onClose} submit={{ label: common.save, run: save }}>
      {AUTHORITY_QUESTIONS.map((question) => (
        <div key={question} role="group" aria-label={t(authorityName[question])} className="stack tight">
          <h3>{t(authorityName[question])}</h3>
          <div className="row fields bottom">
            {authorityLabels[question].map((label, place) => (
              <NumberField
                key={place}
                label={label}
                decimals={3}
                value={tables[question][place] ?? null}
                onChange={(score) =>
                  setTables({ ...tables, [question]: tables[question].with(place, score) })
                }
              />
            ))}
          </div>
        </div>
      ))}
    </Dialog>
  );
}

export function SettingsTab({ round }: { round: RatingRound }): ReactNode {
  const t = useT();
  const [dialog, setDialog] = useState<'thresholds' | 'authority' | null>(null);
  const { criteria, scale, thresholds } = round;
  const stopping = stoppingRule(thresholds);
  const rules = (thresholds.byCriterion ? criteria : criteria.slice(0, 1)).map(
    (criterion) =>
      [
        thresholds.byCriterion ? criterionName(criterion) : ruleMessages.rules,
        t(passRule(round, criterion)),
      ] as const,
  );
  const setting = (name: keyof Thresholds): string => {
    const value = thresholds[name];
    if (typeof value !== 'number') return t(validityNotes[value ? 'on' : 'off']);
    return name === 'relevantFrom' ? fixed(value, 0) : inFull(value);
  };
  return (
    <div className="stack rating-settings">
      <Section title={words.asked}>
        <Facts
          facts={[
            [words.levels, t(listOf(round.levels.map((level) => levelPlural[level])))],
            [RATINGS.items.name, round.items.length],
            [words.criteria, t(listOf(round.criteria.map((criterion) => criterionNameIn(round, criterion))))],
            [words.scale, t(scaleName(scale))],
          ]}
        />
        {round.number > 1 && (
          <Checkbox
            label={progressMessages.carry}
            isSelected={round.narrows ?? false}
            onChange={(narrows) =>
              act(progressMessages.did.carry, (edit) => setDesign(edit, round.id, { narrows }))
            }
          />
        )}
      </Section>
      <Section
        title={words.thresholds}
        lead={words.thresholdsLead}
        actions={<Button label={words.changeThresholds} onPress={() => setDialog('thresholds')} />}
      >
        <Facts
          facts={[
            ...rules,
            ...settingsThatApply(round).map(({ key, label }) => [label, setting(key)] as const),
            ...(stopping ? [[progressMessages.stopping, t(stopping)] as const] : []),
          ]}
        />
        {describeThresholdChanges(round).map((change, index) => (
          <Notice key={index} tone="warn" text={change} />
        ))}
      </Section>
      {round.asksAuthority && (
        <Section
          title={words.authorityTables}
          lead={words.authorityLead}
          actions={<Button label={words.changeScores} onPress={() => setDialog('authority')} />}
        >
          <Facts
            facts={AUTHORITY_QUESTIONS.map((question) => [
              authorityName[question],
              authorityLabels[question]
                .map((label, place) => `${t(label)} ${round.authorityTables[question][place]}`)
                .join(' · '),
            ])}
          />
        </Section>
      )}
      {dialog === 'thresholds' && <ThresholdsDialog round={round} onClose={() => setDialog(null)} />}
      {dialog === 'authority' && <AuthorityDialog round={round} onClose={() => setDialog(null)} />}
    </div>
  );
}
