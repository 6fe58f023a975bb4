import { FittedScorer } from '@shared/analysis/scorers/fitting/apply';
import { runName } from '@shared/analysis/scorers/study-scores';
import { scoreText } from '@shared/measures/scorers';
import { present } from '@shared/measures/table';
import { fixed, signed } from '@shared/messages/numbers';
import { caseWords as words, scoringUndo } from '@shared/messages/scorers/scoring-screen';
import { sum } from '@shared/stats/descriptives';
import { byId } from '@shared/study/lookup';
import { pseudonymOf } from '@shared/study/people';
import type { Case, Fit } from '@shared/study/records/scorer-study';
import { describeCase, removeCases } from '@shared/study/scorers/cases';
import { expertScores } from '@shared/study/scorers/scoring-rounds';
import { phrasesOf } from '@shared/text/phrases';
import { Fragment, useMemo, useState, type ReactNode } from 'react';
import { act, run } from '../../../state/commands';
import { Button } from '../../../ui/button';
import { Select } from '../../../ui/choice';
import { useT } from '../../../ui/language';
import { Section } from '../../../ui/section';
import { NumberField, SavedField } from '../../../ui/text-field';
import { DetailsHeading } from '../../../workbench/details-heading';
import { SpeakerSelect } from './speaker-select';
import { useScoring } from './use-scoring';

/** A word that does less than this share of what the strongest does stays plain, or every word would be marked. */
const FAINTEST = 0.15;

function Turns({
  entry,
  shades = [],
}: {
  entry: Case;
  shades?: ReturnType<FittedScorer['shade']>;
}): ReactNode {
  const strongest = shades.flat().reduce((most, { value }) => Math.max(most, Math.abs(value)), 0);
  return entry.turns.map(({ speaker, text }, turn) => {
    const marked = (shades[turn] ?? []).filter(({ value }) => Math.abs(value) > FAINTEST * strongest);
    return (
      <p key={turn} className="case-text">
        {speaker && <strong>{speaker}: </strong>}
        {marked.map(({ start, end, value }, index) => (
          <Fragment key={start}>
            {text.slice(marked[index - 1]?.end ?? 0, start)}
            <mark
              className={value > 0 ? 'raises' : 'lowers'}
              title={signed(value, 3)}
              style={{
                backgroundColor: `color-mix(in srgb, var(--${value > 0 ? 'accent' : 'warn'}) ${(35 * Math.abs(value)) / strongest}%, transparent)`,
              }}
            >
              {text.slice(start, end)}
            </mark>
          </Fragment>
        ))}
        {text.slice(marked.at(-1)?.end ?? 0)}
      </p>
    );
  });
}

function ShadedTurns({ entry, fit: { model, trainedOn } }: { entry: Case; fit: Fit }): ReactNode {
  const t = useT();
  const scorer = useMemo(() => model && new FittedScorer(model), [model]);
  const { score = null, unfamiliar } = scorer?.score(entry) ?? {};
  if (!scorer || !model || score === null) return <Turns entry={entry} />;
  const shades = scorer.shade(entry);
  const ofWords = sum(shades.flat().map(({ value }) => value));
  const ofCase = score - model.intercept - ofWords;
  const remarks = present([
    words.sum(fixed(model.intercept), signed(ofWords), signed(ofCase), fixed(score)),
    words.shading,
    trainedOn.includes(entry.id) && words.learnedFrom,
    unfamiliar && words.unfamiliar,
  ]);
  return (
    <>
      <Turns entry={entry} shades={shades} />
      <p className="muted small">{remarks.map(t).join(' ')}</p>
    </>
  );
}

function Scores({ entry }: { entry: Case }): ReactNode {
  const study = useScoring();
  const phrases = entry.turns.flatMap(({ text }) => phrasesOf(text));
  const rows = [
    ...expertScores(study)
      .filter(({ caseId }) => caseId === entry.id)
      .map(({ personId, marks, ...given }) => ({
        ...given,
        name: pseudonymOf(study, personId),
        reason: marks.map((mark) => `“${phrases[mark]?.trim() ?? ''}”`).join(' '),
      })),
    ...study.machineScorers.flatMap((scorer) =>
      scorer.scores
        .filter(({ caseId, probe }) => caseId === entry.id && !probe)
        .map((given) => ({ ...given, name: runName(scorer, given.run) })),
    ),
  ];
  return study.rubrics.map(({ id, name }) => {
    const own = rows.filter(({ rubricId }) => rubricId === id);
    return (
      own.length > 0 && (
        <Section key={id} minor title={name}>
          <ul className="plain-list stack tight">
            {own.map((row, index) => (
              <li key={index}>
                <div className="row spread">
                  <span>{row.name}</span>
                  <strong>{scoreText(row.score)}</strong>
                </div>
                {row.reason && <p className="muted small case-text">{row.reason}</p>}
              </li>
            ))}
          </ul>
        </Section>
      )
    );
  });
}

export function CasePane({ entry }: { entry: Case }): ReactNode {
  const { machineScorers, rubrics } = useScoring();
  const [shading, setShading] = useState('0');
  const fits = machineScorers.toReversed().flatMap(({ name, fitted }) =>
    (fitted?.fits ?? []).map((fit) => ({
      fit,
      label: `${byId(rubrics).get(fit.rubricId)?.name} · ${name}`,
    })),
  );
  const { fit } = fits[Number(shading)] ?? {};
  type Fields = Parameters<typeof describeCase>[2];
  const change = (fields: Fields, how: typeof act = act): void =>
    how(scoringUndo.describeCase, (edit) => describeCase(edit, entry.id, fields));
  return (
    <>
      <DetailsHeading name={entry.name} />
      {fit && (
        <Select
          label={words.shadedBy}
          options={fits.map(({ label }, index) => ({ value: String(index), label }))}
          value={shading}
          onChange={setShading}
        />
      )}
      <div className="stack tight">
        {fit ? <ShadedTurns entry={entry} fit={fit} /> : <Turns entry={entry} />}
      </div>
      <Scores entry={entry} />
      <SpeakerSelect cases={[entry]} value={entry.speaker} onChange={(speaker) => change({ speaker })} />
      <SavedField
        label={words.roles.group}
        value={entry.group}
        onSave={(group) => change({ group: group.trim() }, run)}
      />
      <NumberField
        label={words.roles.outcome}
        decimals={6}
        value={entry.outcome}
        onChange={(outcome) => change({ outcome })}
        onClear={() => change({ outcome: null })}
      />
      <SavedField
        label={words.roles.keepTogether}
        hint={words.personHint}
        value={entry.person}
        onSave={(person) => change({ person: person.trim() }, run)}
      />
      <div>
        <Button
          variant="danger"
          label={words.deleteCase}
          onPress={() => act(scoringUndo.removeCases, (edit) => removeCases(edit, [entry.id]))}
        />
      </div>
    </>
  );
}
