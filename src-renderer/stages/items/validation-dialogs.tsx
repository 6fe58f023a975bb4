import { DIAGNOSIS } from '@shared/measures/diagnosis';
import { validationOf } from '@shared/analysis/items/validation';
import { proposeItemFields } from '@shared/formats/items/fields';
import { importItemRatings, ITEM_RATING_FIELDS, readItemRatings } from '@shared/formats/items/rating-table';
import { diagnosisTerms } from '@shared/messages/diagnosis/diagnosis';
import { itemFileMessages } from '@shared/messages/items/item-files';
import { criterionName } from '@shared/messages/items/item-forms';
import { itemActions, validationWords as words } from '@shared/messages/items/items-screen';
import { roundMessages } from '@shared/messages/rounds/rounds';
import { itemTree } from '@shared/study/items/facets';
import { DEFAULT_THRESHOLD, startValidationRound, validationItem } from '@shared/study/items/item-rounds';
import type { RoundId } from '@shared/study/records/ids';
import { roundsOf } from '@shared/study/rounds';
import { useState, type ReactNode } from 'react';
import { initialSetup } from '../../rounds/initial-setup';
import { ItemScopeField } from '../../rounds/item-scope-field';
import { RoundSetupFields } from '../../rounds/round-setup-fields';
import { run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { DataTable } from '../../ui/data-table';
import { Dialog } from '../../ui/dialog';
import { useLanguage, useT } from '../../ui/language';
import { NumberField } from '../../ui/text-field';
import { TableImportDialog } from '../../workbench/table-import';

interface Props {
  onDone(id: RoundId | undefined): void;
  onClose(): void;
}

const SCOPES = ['unrated', 'notValidated', 'all'] as const;

export function ValidationRoundDialog({ onDone, onClose }: Props): ReactNode {
  const language = useLanguage();
  const study = useStudy();
  const last = roundsOf(study, 'validation').at(-1);
  const validation = validationOf(study);
  const items = {
    unrated: study.items.filter(({ id }) => validation.get(id)?.status === 'unrated'),
    notValidated: study.items.filter(({ id }) => validation.get(id)?.status !== 'validated'),
    all: study.items,
  };
  const [scope, setScope] = useState(SCOPES.find((name) => items[name].length > 0) ?? 'all');
  const [threshold, setThreshold] = useState(last?.threshold ?? DEFAULT_THRESHOLD);
  const [setup, setSetup] = useState(() => {
    const name = itemFileMessages.roundName((last?.number ?? 0) + 1)[language];
    const initial = initialSetup(study, name, language);
    return { ...initial, panel: initial.panel.filter((id) => last?.panel.includes(id) ?? true) };
  });

  function start(): void {
    const asked = items[scope].map((item) => validationItem(itemTree(study), item));
    onDone(run(itemActions.startValidation, (edit) => startValidationRound(edit, setup, asked, threshold)));
  }

  return (
    <Dialog title={words.start} onClose={onClose} submit={{ label: words.create, run: start }}>
      <RoundSetupFields setup={setup} onChange={setSetup}>
        <ItemScopeField words={words} items={items} value={scope} onChange={setScope} />
        <NumberField
          label={words.threshold}
          min={1}
          max={5}
          decimals={2}
          value={threshold}
          onChange={setThreshold}
        />
      </RoundSetupFields>
    </Dialog>
  );
}

export function ImportRatingsDialog({ onDone, onClose }: Props): ReactNode {
  const t = useT();
  const study = useStudy();
  const header = [diagnosisTerms.item, words.evaluator, ...Object.values(criterionName), words.comment];
  const nameOf = (number: number): string => t(itemFileMessages.roundName(number));
  const next = (roundsOf(study, 'validation').at(-1)?.number ?? 0) + 1;
  return (
    <TableImportDialog
      title={words.importRatings}
      layout={words.importLayout}
      template={{
        name: words.templateName,
        rows: [header.map(t), ...study.items.map(({ name }) => [name, null, null, null, null, null])],
      }}
      propose={(table) => proposeItemFields(table, ITEM_RATING_FIELDS)}
      interpret={(table, options) => readItemRatings(table, study, options)}
      onImport={({ rounds }) =>
        onDone(run(itemActions.importRatings, (edit) => importItemRatings(edit, rounds, nameOf)))
      }
      onClose={onClose}
      preview={({ rounds }) => (
        <DataTable
          label={words.templateName}
          rows={rounds.flatMap(({ evaluators }, place) =>
            evaluators.map((evaluator) => ({ ...evaluator, round: nameOf(next + place) })),
          )}
          rowKey={(_, index) => index}
          maxHeight="18rem"
          columns={[
            { header: words.evaluator, cell: ({ name }) => name },
            { header: roundMessages.round, cell: ({ round }) => round },
            { header: DIAGNOSIS.items.name, numeric: true, cell: ({ ratings }) => ratings.length },
          ]}
        />
      )}
    />
  );
}
