import { scopesOf } from '@shared/analysis/items/validation';
import { PILOT as M } from '@shared/measures/pilot';
import { common } from '@shared/messages/common';
import { collectWords as scopeWords } from '@shared/messages/diagnosis/diagnosis-screen';
import { validationWords } from '@shared/messages/items/items-screen';
import { collectWords as words, pilotActions } from '@shared/messages/pilot/pilot-screen';
import { ratingScaleItems } from '@shared/study/items/kinds';
import { startPilotRound } from '@shared/study/pilot/collecting';
import { DEFAULT_SCALE } from '@shared/study/pilot/scale';
import { pilotSettingsOf, setScale } from '@shared/study/pilot/settings';
import type { RoundId } from '@shared/study/records/ids';
import type { PilotScale } from '@shared/study/records/pilot';
import { roundsOf } from '@shared/study/rounds';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { initialSetup } from '../../rounds/initial-setup';
import { ItemScopeField } from '../../rounds/item-scope-field';
import { RoundPicker } from '../../rounds/round-picker';
import { RoundSetupFields } from '../../rounds/round-setup-fields';
import { RoundTracker } from '../../rounds/round-tracker';
import { act, run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Button, IconButton } from '../../ui/button';
import { DataTable } from '../../ui/data-table';
import { Dialog } from '../../ui/dialog';
import { useLanguage, useT } from '../../ui/language';
import { Section } from '../../ui/section';
import { ScaleFields } from './scale-fields';

function RoundDialog({ onDone, onClose }: { onDone(id: RoundId): void; onClose(): void }): ReactNode {
  const language = useLanguage();
  const study = useStudy();
  const items = scopesOf(study, ratingScaleItems(study.items));
  const [scope, setScope] = useState<keyof typeof items>('allItems');
  const [scale, changeScale] = useState(pilotSettingsOf(study).scale ?? DEFAULT_SCALE);
  const name = words.roundName((roundsOf(study, 'pilot').at(-1)?.number ?? 0) + 1)[language];
  const [setup, setSetup] = useState(() => initialSetup(study, name, language, 'respondent'));
  const start = (): void =>
    onDone(run(pilotActions.startRound, (edit) => startPilotRound(edit, setup, items[scope], scale)));
  return (
    <Dialog title={words.startRound} onClose={onClose} submit={{ label: validationWords.create, run: start }}>
      <RoundSetupFields setup={setup} onChange={setSetup} role="respondent">
        <ItemScopeField words={scopeWords} items={items} value={scope} onChange={setScope} />
        <ScaleFields scale={scale} onChange={changeScale} />
      </RoundSetupFields>
    </Dialog>
  );
}

function ScaleDialog({ initial, onClose }: { initial: PilotScale; onClose(): void }): ReactNode {
  const [scale, changeScale] = useState(initial);
  return (
    <Dialog
      title={words.changeScale}
      onClose={onClose}
      submit={{ label: common.save, run: () => run(pilotActions.scale, (edit) => setScale(edit, scale)) }}
    >
      <ScaleFields scale={scale} onChange={changeScale} />
    </Dialog>
  );
}

export function CollectTab(): ReactNode {
  const t = useT();
  const study = useStudy();
  const rounds = roundsOf(study, 'pilot');
  const { scale } = pilotSettingsOf(study);
  const [chosen, setChosen] = useState<RoundId>();
  const [dialog, setDialog] = useState<'round' | 'scale' | null>(null);
  const round = rounds.find(({ id }) => id === chosen) ?? rounds.at(-1);
  const close = (): void => setDialog(null);
  return (
    <>
      <p className="muted prose">{t(words.formsLead)}</p>
      <div className="row">
        {round && <RoundPicker rounds={rounds} value={round.id} onChange={setChosen} />}
        <Button label={words.startRound} onPress={() => setDialog('round')} />
      </div>
      {round && <RoundTracker round={round} />}
      {study.pilotSamples.length > 0 && (
        <Section
          title={words.imported}
          lead={scale ? words.scaleIs(scale.low, scale.high) : undefined}
          actions={<Button label={words.changeScale} onPress={() => setDialog('scale')} />}
        >
          <DataTable
            label={words.imported}
            rows={study.pilotSamples}
            rowKey={({ id }) => id}
            columns={[
              { header: common.name, cell: ({ name }) => name },
              { header: M.respondents.name, numeric: true, cell: ({ rows }) => rows.length },
              { header: M.items.name, numeric: true, cell: ({ items }) => items.length },
            ]}
            actions={({ id }) => (
              <IconButton
                compact
                icon={Trash2}
                label={common.delete}
                onPress={() => act(pilotActions.removeAnswers, (edit) => edit.remove('pilotSamples', id))}
              />
            )}
          />
        </Section>
      )}
      {dialog === 'round' && <RoundDialog onDone={setChosen} onClose={close} />}
      {dialog === 'scale' && <ScaleDialog initial={scale ?? DEFAULT_SCALE} onClose={close} />}
    </>
  );
}
