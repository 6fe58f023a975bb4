import { caseData } from '@shared/analysis/scoring/case-data';
import { common } from '@shared/messages/common';
import { refuse } from '@shared/messages/refusal';
import { scoringMessages } from '@shared/messages/scoring/scoring';
import { scoringWords as words } from '@shared/messages/scoring/scoring-stage';
import { areGrades, SCORING_SETTINGS as SETTINGS } from '@shared/settings/scoring';
import { extremesOf } from '@shared/study/pilot/pilot-data';
import type { Scoring } from '@shared/study/records/scoring';
import { changeScoring, labelOf, leavesOf, scoringOf } from '@shared/study/scoring/cases';
import { Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Button, IconButton } from '../../ui/button';
import { Checkbox, CheckboxGroup } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { useT } from '../../ui/language';
import { Section } from '../../ui/section';
import { SettingField } from '../../ui/setting-field';
import { NumberField, TextField } from '../../ui/text-field';

type Grades = Scoring['grades'];

function GradeFields({ grades, onChange }: { grades: Grades; onChange(grades: Grades): void }): ReactNode {
  return (
    <Section minor title={SETTINGS.grades.label} lead={SETTINGS.grades.hint}>
      {grades.map((grade, at) => {
        const change = (fields: Partial<Grades[number]>): void =>
          onChange(grades.with(at, { ...grade, ...fields }));
        return (
          <div key={at} className="row bottom unwrapped">
            <TextField
              label={words.gradeName(at + 1)}
              value={grade.name}
              onChange={(name) => change({ name })}
            />
            <NumberField
              label={words.gradeMinimum(at + 1)}
              decimals={4}
              value={grade.minimum}
              onChange={(minimum) => change({ minimum })}
              onClear={() => change({ minimum: null })}
            />
            <IconButton
              icon={X}
              label={words.removeGrade(at + 1)}
              onPress={() => onChange(grades.toSpliced(at, 1))}
            />
          </div>
        );
      })}
      <div className="row">
        <Button
          compact
          icon={Plus}
          label={words.addGrade}
          onPress={() => onChange([...grades, { name: '', minimum: null }])}
        />
      </div>
    </Section>
  );
}

/** The whole numbers that hold every value, which is the likeliest scale. */
function rangeOf({ rows }: Scoring): NonNullable<Scoring['scale']> {
  const [least, most] = extremesOf(rows) ?? [1, 2];
  const low = Math.floor(Math.min(least, 1));
  return { low, high: Math.ceil(Math.max(most, low + 1)) };
}

export function MethodDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const study = useStudy();
  const [scoring, setScoring] = useState(scoringOf(study));
  const change = (fields: Partial<Scoring>): void => setScoring((before) => ({ ...before, ...fields }));
  const { scale, grades, lowerIsBetter } = scoring;
  const leaves = leavesOf(study.nodes);
  const fields = { values: scoring, onChange: setScoring };

  function save(): void {
    if (!areGrades(grades)) refuse(scoringMessages.badGrades);
    if (scale && scale.high <= scale.low) refuse(scoringMessages.badScale);
    // A value off the scale is refused here, beside the scale.
    if (scale) caseData(study.nodes, scoring);
    run(words.did.method, (edit) => changeScoring(edit, scoring));
  }

  return (
    <Dialog title={words.method} onClose={onClose} submit={{ label: common.save, run: save }}>
      <div className="row fields">
        <SettingField setting={SETTINGS.weights} {...fields} />
        <SettingField setting={SETTINGS.combine} {...fields} />
      </div>
      <Checkbox
        label={SETTINGS.scale.label}
        hint={SETTINGS.scale.hint}
        isSelected={scale !== null}
        onChange={(isScaled) => change({ scale: isScaled ? rangeOf(scoring) : null })}
      />
      {scale && (
        <div className="row">
          {(['low', 'high'] as const).map((end) => (
            <NumberField
              key={end}
              label={words[end]}
              decimals={6}
              value={scale[end]}
              onChange={(value) => change({ scale: { ...scale, [end]: value } })}
            />
          ))}
        </div>
      )}
      <details>
        <summary>
          {t(words.lowerIsBetter(leaves.filter(({ id }) => lowerIsBetter.includes(id)).length))}
        </summary>
        <CheckboxGroup
          label={SETTINGS.lowerIsBetter.label}
          hideLabel
          layout="across"
          options={leaves.map((leaf) => ({ value: leaf.id, label: labelOf(study.nodes, leaf) }))}
          value={lowerIsBetter}
          onChange={(chosen) => change({ lowerIsBetter: chosen })}
        />
      </details>
      <GradeFields grades={grades} onChange={(chosen) => change({ grades: chosen })} />
      <SettingField setting={SETTINGS.namesCases} {...fields} />
    </Dialog>
  );
}
