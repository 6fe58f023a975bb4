import {
  importAsRound,
  importIntoRound,
  proposePlan,
  type ImportPlan,
} from '@shared/formats/ratings/import-plan';
import type { ExpertsIn } from '@shared/formats/ratings/layout';
import { criteriaOf, withLabels, type RatingTable } from '@shared/formats/ratings/read-rating-table';
import { ratingImportMessages as words } from '@shared/messages/ratings/rating-import';
import { resultMessages } from '@shared/messages/ratings/rating-results';
import { ratingStageMessages } from '@shared/messages/ratings/rating-stage';
import { criterionName, scaleMessages } from '@shared/messages/ratings/rating-terms';
import { ratingTableMessages } from '@shared/messages/files/survey';
import { scaleText } from '@shared/study/ratings/scale';
import type { RoundId } from '@shared/study/records/ids';
import { criterionSchema, type Criterion, type RatingRound } from '@shared/study/records/rating-round';
import { roundsOf } from '@shared/study/rounds';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { inWorker } from '../../state/computed';
import { useStudy } from '../../state/session';
import { optionsOf, Select } from '../../ui/choice';
import { useLanguage } from '../../ui/language';
import { Notice } from '../../ui/notice';
import { SavedField } from '../../ui/text-field';
import { TableImportDialog } from '../../workbench/table-import';
import { ImportPreview } from './import-preview';
import { ScaleField } from './scale-field';
import { ratingsTemplate } from './template';

const NEW_ROUND = 'new' as RoundId;

interface Props {
  /** The round to offer first. Without one, the table becomes a new round. */
  into?: RatingRound;
  onImported?(id: RoundId): void;
  onClose(): void;
}

export function ImportDialog({ into, onImported, onClose }: Props): ReactNode {
  const study = useStudy();
  const language = useLanguage();
  const rounds = roundsOf(study, 'rating');
  const last = rounds.at(-1);
  const [round, setRound] = useState(into);
  const [scale, setScale] = useState(round?.scale);
  const [expertsIn, setExpertsIn] = useState<ExpertsIn>();
  const [labels, setLabels] = useState('');
  const [criterion, setCriterion] = useState<Criterion>((round ?? last)?.criteria[0] ?? 'relevance');
  // Corrections belong to one reading of the file, and lapse with it.
  const [corrected, setCorrected] = useState<{ table: RatingTable; plan: ImportPlan } | null>(null);

  function planFor(table: RatingTable): ReturnType<typeof proposePlan> {
    return {
      ...proposePlan(study, table, round, criterion),
      ...(corrected?.table === table && corrected.plan),
    };
  }
  function onImport(table: RatingTable): void {
    const name = scaleMessages.roundName((last?.number ?? 0) + 1)[language];
    const id = run(ratingStageMessages.did.import, (edit) => {
      if (!round) return importAsRound(edit, name, table, planFor(table), criterion);
      importIntoRound(edit, round, table, planFor(table), criterion);
      return round.id;
    });
    onImported?.(id);
  }
  function chooseRound(id: RoundId): void {
    const chosen = rounds.find((each) => each.id === id);
    setRound(chosen);
    setScale(chosen?.scale);
    setCriterion(chosen?.criteria[0] ?? criterion);
    setCorrected(null);
  }

  return (
    <TableImportDialog<RatingTable>
      title={words.title}
      layout={words.layout}
      template={ratingsTemplate(study, round, language)}
      inputs={[scale, expertsIn, labels]}
      interpret={(table, options, control) => {
        const given = labels
          .split(/[,，]/)
          .map((label) => label.trim())
          .filter(Boolean);
        return inWorker('ratings', control).readRatingTable(table, {
          ...options,
          expertsIn,
          scale: scale && withLabels(scale, given),
        });
      }}
      controls={() => (
        <div className="row fields bottom">
          {last && (
            <Select
              label={words.into}
              options={[
                ...rounds.map(({ id, name }) => ({ value: id, label: name })),
                { value: NEW_ROUND, label: words.asNewRound },
              ]}
              value={round?.id ?? NEW_ROUND}
              onChange={chooseRound}
            />
          )}
          {!round && <ScaleField value={scale} onChange={setScale} onGuess={() => setScale(undefined)} />}
          <Select
            label={words.direction}
            options={optionsOf(words.directions)}
            value={expertsIn ?? 'auto'}
            onChange={(chosen) => setExpertsIn(chosen === 'auto' ? undefined : chosen)}
          />
          <SavedField label={words.words} isDisabled={!scale} value={labels} onSave={setLabels} />
        </div>
      )}
      preview={(table) => (
        <>
          {!scale && <Notice tone="warn" text={ratingTableMessages.scaleGuessed(scaleText(table.scale))} />}
          {criteriaOf(table).length === 0 && round?.criteria.length !== 1 && (
            <div className="row fields">
              <Select
                label={resultMessages.criterion}
                options={(round?.criteria ?? criterionSchema.options).map((value) => ({
                  value,
                  label: criterionName[value],
                }))}
                value={criterion}
                onChange={setCriterion}
              />
            </div>
          )}
          <ImportPreview
            {...{ table, round }}
            plan={planFor(table)}
            onChange={(plan) => setCorrected({ table, plan })}
          />
        </>
      )}
      onImport={onImport}
      onClose={onClose}
    />
  );
}
