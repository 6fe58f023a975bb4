import { analyseValidity } from '@shared/analysis/ratings/validity';
import {
  importAsRound,
  importIntoRound,
  proposePlan,
  tableFor,
  type ImportPlan,
} from '@shared/formats/ratings/import-plan';
import {
  criteriaOf,
  gridOfTable,
  withLabels,
  type RatingTable,
  type RatingTableOptions,
} from '@shared/formats/ratings/read-rating-table';
import { subjectsOf } from '@shared/formats/ratings/match-items';
import { fixed } from '@shared/messages/numbers';
import { roundMessages } from '@shared/messages/rounds/rounds';
import type { Choices } from '@shared/formats/table/table';
import { ratingImportMessages as words } from '@shared/messages/ratings/rating-import';
import { resultMessages } from '@shared/messages/ratings/rating-results';
import { ratingStageMessages } from '@shared/messages/ratings/rating-stage';
import { criterionName, PRESET_CRITERIA, scaleMessages } from '@shared/messages/ratings/rating-terms';
import { ratingTableMessages } from '@shared/messages/files/survey';
import { listInput } from '@shared/settings/setting';
import { TABLE_SETTINGS } from '@shared/settings/tables';
import { DESIGNS, protocolOf } from '@shared/study/designs';
import { defaultThresholds } from '@shared/study/ratings/thresholds';
import { scaleFor, scaleText } from '@shared/study/ratings/scale';
import type { RoundId } from '@shared/study/records/ids';
import type { Criterion, RatingRound, Scale } from '@shared/study/records/rating-round';
import { roundsOf } from '@shared/study/rounds';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { inWorker } from '../../state/computed';
import { useStudy } from '../../state/session';
import { Checkbox, Select } from '../../ui/choice';
import { useLanguage } from '../../ui/language';
import { Notice } from '../../ui/notice';
import { SavedField } from '../../ui/text-field';
import { TableImportDialog } from '../../workbench/table-import';
import { criterionOptions } from './criterion-switch';
import { ImportPreview } from './import-preview';
import { ScaleField } from './scale-field';
import { ratingsTemplate } from './template';

const NEW_ROUND = 'new' as RoundId;

const scaleOf = (round: RatingRound | undefined): Scale | undefined =>
  round && scaleFor(round, round.criteria[0] ?? '');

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
  const [scale, setScale] = useState(
    scaleOf(round) ??
      (study.about.design && DESIGNS[study.about.design].firstRound && protocolOf(study).scale),
  );
  const [name, setName] = useState(scaleMessages.roundName((last?.number ?? 0) + 1)[language]);
  const [reversed, setReversed] = useState(false);
  const [labels, setLabels] = useState('');
  const [criterion, setCriterion] = useState<Criterion>(
    (round ?? protocolOf(study)).criteria[0] ?? 'relevance',
  );
  // Corrections belong to one reading of the file, and lapse with it.
  const [corrected, setCorrected] = useState<{ table: RatingTable; plan: ImportPlan } | null>(null);

  const optionsWith = (choices: Choices): RatingTableOptions => ({
    ...choices,
    ...(reversed && { reversed }),
    scale: scale && withLabels(scale, listInput.read(labels)),
  });
  function planFor(table: RatingTable): ReturnType<typeof proposePlan> {
    return {
      ...proposePlan(study, table, round, criterion),
      ...(corrected?.table === table && corrected.plan),
    };
  }
  const offered = round?.criteria ?? [...new Set([...PRESET_CRITERIA, ...(last?.criteria ?? [])])];
  const named = (table: RatingTable): Criterion[] => criteriaOf(tableFor(study, table, round));
  const unasked = (table: RatingTable): Criterion[] =>
    named(table).filter((each) => round && !round.criteria.includes(each));
  function onImport(table: RatingTable): void {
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
    setScale(scaleOf(chosen));
    setCriterion(chosen?.criteria[0] ?? criterion);
    setCorrected(null);
  }

  return (
    <TableImportDialog<RatingTable>
      title={words.title}
      layout={words.layout}
      template={ratingsTemplate(study, round, language)}
      inputs={[scale, labels, reversed]}
      propose={(table, choices, control) =>
        inWorker('ratings', control).proposeRatings(table, optionsWith(choices))
      }
      interpret={(table, choices, control) =>
        inWorker('ratings', control).readRatingTable(table, optionsWith(choices))
      }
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
          {!round && (
            <SavedField
              label={roundMessages.name}
              value={name}
              onSave={(typed) => setName(typed.trim() || name)}
            />
          )}
          {!round && <ScaleField value={scale} onChange={setScale} onGuess={() => setScale(undefined)} />}
          <SavedField label={words.words} isDisabled={!scale} value={labels} onSave={setLabels} />
          <Checkbox label={TABLE_SETTINGS.reversed.label} isSelected={reversed} onChange={setReversed} />
        </div>
      )}
      headline={(table) => {
        const { sCviAve } = analyseValidity(
          gridOfTable(table).grid,
          table.scale,
          round?.thresholds ?? defaultThresholds(table.scale),
        );
        const size = words.summary(subjectsOf(table).length, table.experts.length + table.blank.length)[
          language
        ];
        return table.scale.kind === 'lawshe' ? size : `${size} · S-CVI/Ave ${fixed(sCviAve)}`;
      }}
      preview={(table) => (
        <>
          {!scale && <Notice tone="warn" text={ratingTableMessages.scaleGuessed(scaleText(table.scale))} />}
          {unasked(table).length > 0 && (
            <Notice tone="warn" text={words.unasked(unasked(table).map(criterionName))} />
          )}
          {named(table).length === 0 && round?.criteria.length !== 1 && (
            <div className="row fields">
              <Select
                label={resultMessages.criterion}
                options={criterionOptions(offered)}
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
