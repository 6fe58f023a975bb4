import { stillToAsk } from '@shared/analysis/ratings/progress';
import { common } from '@shared/messages/common';
import type { Language } from '@shared/messages/message';
import { columnMessages } from '@shared/messages/panel/columns';
import { ratingStageMessages as words } from '@shared/messages/ratings/rating-stage';
import { scaleMessages } from '@shared/messages/ratings/rating-terms';
import { progressMessages } from '@shared/messages/ratings/rules';
import { refuse } from '@shared/messages/refusal';
import { levelPlural } from '@shared/messages/terms';
import { DESIGN_SETTINGS } from '@shared/settings/ratings';
import { DESIGNS, protocolOf, type Protocol } from '@shared/study/designs';
import {
  createRatingRound,
  ratedLevels,
  setAuthorityTables,
  type RatingSetup,
} from '@shared/study/ratings/commands';
import { hasOwnRules } from '@shared/study/ratings/rules';
import { scaleText } from '@shared/study/ratings/scale';
import { defaultThresholds } from '@shared/study/ratings/thresholds';
import type { Level } from '@shared/study/records/framework';
import type { RoundId } from '@shared/study/records/ids';
import type { Scale } from '@shared/study/records/rating-round';
import { answeredRounds, asInvited, responsesTo, roundsOf } from '@shared/study/rounds';
import type { Study } from '@shared/study/study';
import { levelsIn } from '@shared/study/tree';
import { useMemo, useState, type ReactNode } from 'react';
import { passRule } from '@shared/analysis/ratings/verdicts';
import { initialSetup } from '../../rounds/initial-setup';
import { RoundSetupFields } from '../../rounds/round-setup-fields';
import { run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Checkbox, CheckboxGroup } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { useLanguage, useT } from '../../ui/language';
import { Notice } from '../../ui/notice';
import { StageLink } from '../../workbench/stage-link';
import { BackgroundFields } from './background-fields';
import { CriteriaField, WordingFields } from './criteria-fields';
import { ScaleField } from './scale-field';
import { ThresholdFields } from './threshold-fields';

type Draft = Omit<RatingSetup, 'thresholds'> & Protocol & { levels: Level[] };

/** A later round repeats the last one's questions, for those who answered it. */
function firstDraft(study: Study, language: Language): Draft {
  const rounds = roundsOf(study, 'rating');
  const last = rounds.at(-1);
  const setup = initialSetup(study, scaleMessages.roundName((last?.number ?? 0) + 1)[language], language);
  const respondents = last && !last.areCounts ? responsesTo(study, last).map(({ personId }) => personId) : [];
  const protocol = protocolOf(study);
  const present = levelsIn(study.nodes);
  // A round that narrowed may have had nothing left to ask on a level.
  const before = (last?.narrows ? rounds : rounds.slice(-1)).flatMap(({ levels }) => levels);
  const levels = present.filter((level) => before.includes(level));
  const ratesAll = study.about.design && DESIGNS[study.about.design].ratesAllLevels;
  return {
    ...setup,
    ...protocol,
    panel: respondents.length > 0 ? respondents : setup.panel,
    instructions: last?.instructions ?? '',
    levels: levels.length > 0 ? levels : ratesAll ? present : present.slice(-1),
  };
}

/** Rules and point labels are written for one scale, and lapse with it. */
function onScale({ thresholds, wordings }: Draft, scale: Scale): Partial<Draft> {
  const { relevantFrom } = defaultThresholds(scale);
  return {
    scale,
    // Lawshe's scale asks one question, whether the item is essential.
    ...(scale.kind === 'lawshe' && { criteria: ['relevance'] }),
    wordings: wordings?.map((wording) => ({ ...wording, labels: [] })),
    thresholds: { ...thresholds, relevantFrom, keep: undefined, drop: undefined, byCriterion: undefined },
  };
}

export function NewRoundDialog({
  onStarted,
  onClose,
}: {
  onStarted(id: RoundId): void;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const study = useStudy();
  const language = useLanguage();
  const [draft, setDraft] = useState(() => firstDraft(study, language));
  const change = (fields: Partial<Draft>): void => setDraft((current) => ({ ...current, ...fields }));
  const { scale, thresholds, criteria, levels } = draft;
  const whole = useMemo(() => ratedLevels(study.nodes, levels), [study.nodes, levels]);
  const narrowed = useMemo(() => stillToAsk(study, whole, criteria), [study, whole, criteria]);
  const rated = answeredRounds(study, 'rating').at(-1);

  if (study.nodes.length === 0) {
    return (
      <Dialog title={words.newRound} onClose={onClose}>
        <Notice text={words.needsTree}>
          <StageLink to={{ stage: 'framework' }} label={common.buildFramework} button="plain" />
        </Notice>
      </Dialog>
    );
  }

  const start = (): void =>
    onStarted(
      run(words.did.start, (edit) => {
        const last = roundsOf(edit.study, 'rating').at(-1);
        const tree = draft.narrows ? narrowed : whole;
        if (tree.items.length === 0 && whole.items.length > 0) refuse(progressMessages.nothingLeft);
        const id = createRatingRound(edit, asInvited(draft), tree);
        if (last) setAuthorityTables(edit, id, last.authorityTables);
        return id;
      }),
    );

  return (
    <Dialog wide title={words.newRound} onClose={onClose} submit={{ label: words.start, run: start }}>
      <p className="muted">{t(words.freezes)}</p>
      <RoundSetupFields
        setup={draft}
        onChange={({ name, panel, instructions, consent }) => change({ name, panel, instructions, consent })}
      >
        <CheckboxGroup
          label={words.levels}
          layout="across"
          options={levelsIn(study.nodes).map((value) => ({ value, label: levelPlural[value] }))}
          value={levels}
          onChange={(chosen) => change({ levels: chosen })}
        />
        {rated && (
          <Checkbox
            label={DESIGN_SETTINGS.narrows.label}
            hint={progressMessages.narrowHint(narrowed.items.length, whole.items.length)}
            isSelected={draft.narrows ?? false}
            onChange={(narrows) => change({ narrows })}
          />
        )}
        <div className="row fields">
          <ScaleField value={scale} onChange={(next) => change(onScale(draft, next))} />
        </div>
        {scale.kind === 'points' && <CriteriaField value={draft} onChange={change} />}
        <details>
          <summary>{t(words.wording)}</summary>
          <div className="stack">
            <WordingFields value={draft} onChange={change} />
          </div>
        </details>
        <details>
          <summary>
            {t(words.thresholds)}
            {hasOwnRules(thresholds) && !thresholds.byCriterion && (
              <span className="muted small rule-summary">{t(passRule(draft, criteria[0] ?? ''))}</span>
            )}
          </summary>
          <div className="stack">
            <ThresholdFields
              {...{ scale, criteria }}
              value={thresholds}
              onChange={(next) => change({ thresholds: next })}
              preview={rated && scaleText(rated.scale) === scaleText(scale) ? rated : undefined}
            />
          </div>
        </details>
        <details>
          <summary>{t(columnMessages.ask)}</summary>
          <div className="stack">
            <BackgroundFields
              value={draft.background ?? []}
              onChange={(background) => change({ background })}
            />
          </div>
        </details>
        <Checkbox
          label={words.askAuthority}
          hint={words.askAuthorityHint}
          isSelected={draft.asksAuthority}
          onChange={(asksAuthority) => change({ asksAuthority })}
        />
      </RoundSetupFields>
    </Dialog>
  );
}
