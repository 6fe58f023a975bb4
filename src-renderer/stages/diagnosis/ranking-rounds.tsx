import { scopesOf } from '@shared/analysis/items/validation';
import { diagnosisTerms } from '@shared/messages/diagnosis/diagnosis';
import { collectWords as words, diagnosisActions } from '@shared/messages/diagnosis/diagnosis-screen';
import { validationWords } from '@shared/messages/items/items-screen';
import { startRankingRound } from '@shared/study/items/item-rounds';
import { rankingItems } from '@shared/study/items/kinds';
import type { RoundId } from '@shared/study/records/ids';
import { roundsOf } from '@shared/study/rounds';
import { useState, type ReactNode } from 'react';
import { initialSetup } from '../../rounds/initial-setup';
import { ItemScopeField } from '../../rounds/item-scope-field';
import { RoundPicker } from '../../rounds/round-picker';
import { RoundSetupFields } from '../../rounds/round-setup-fields';
import { RoundTracker } from '../../rounds/round-tracker';
import { run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { useLanguage, useT } from '../../ui/language';
import { TextField } from '../../ui/text-field';

function RankingRoundDialog({ onDone, onClose }: { onDone(id: RoundId): void; onClose(): void }): ReactNode {
  const language = useLanguage();
  const study = useStudy();
  const last = roundsOf(study, 'ranking').at(-1);
  const items = scopesOf(study, rankingItems(study.items));
  const [scope, setScope] = useState<keyof typeof items>('allItems');
  const [group, setGroup] = useState(last?.group ?? words.defaultGroup[language]);
  const [setup, setSetup] = useState(() =>
    initialSetup(study, words.roundName((last?.number ?? 0) + 1)[language], language, 'respondent'),
  );
  const start = (): void =>
    onDone(run(diagnosisActions.startRound, (edit) => startRankingRound(edit, setup, items[scope], group)));

  return (
    <Dialog title={words.startRound} onClose={onClose} submit={{ label: validationWords.create, run: start }}>
      <RoundSetupFields setup={setup} onChange={setSetup} role="respondent">
        <TextField
          label={diagnosisTerms.group}
          hint={last && words.groupHint}
          value={group}
          onChange={setGroup}
        />
        <ItemScopeField words={words} items={items} value={scope} onChange={setScope} />
      </RoundSetupFields>
    </Dialog>
  );
}

/** Collecting answers from people, with offline forms. */
export function RankingRounds(): ReactNode {
  const t = useT();
  const rounds = roundsOf(useStudy(), 'ranking');
  const [chosen, setChosen] = useState<RoundId>();
  const [starting, setStarting] = useState(false);
  const round = rounds.find(({ id }) => id === chosen) ?? rounds.at(-1);
  return (
    <>
      <p className="muted prose">{t(words.peopleLead)}</p>
      <div className="row">
        {round && <RoundPicker rounds={rounds} value={round.id} onChange={setChosen} />}
        <Button label={words.startRound} onPress={() => setStarting(true)} />
      </div>
      {round && <RoundTracker round={round} />}
      {starting && <RankingRoundDialog onDone={setChosen} onClose={() => setStarting(false)} />}
    </>
  );
}
