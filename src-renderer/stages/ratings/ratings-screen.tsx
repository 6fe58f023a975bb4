import { roundResults } from '@shared/analysis/ratings/round-results';
import { ratingImportMessages } from '@shared/messages/ratings/rating-import';
import { ratingStageMessages as words } from '@shared/messages/ratings/rating-stage';
import type { RoundId } from '@shared/study/records/ids';
import type { Criterion, RatingRound } from '@shared/study/records/rating-round';
import { responsesTo, roundsOf } from '@shared/study/rounds';
import { ClipboardCheck, Plus, Upload } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { RoundPicker } from '../../rounds/round-picker';
import { navigate, useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { useLanguage } from '../../ui/language';
import { EmptyState } from '../../ui/section';
import { StageLayout, useTab } from '../../workbench/stage-layout';
import { TemplateButton } from '../../workbench/table-import';
import { CommentsTab } from './comments-tab';
import { CompareTab } from './compare-tab';
import { CriterionSwitch } from './criterion-switch';
import { ImportDialog } from './import-dialog';
import { ItemDetails } from './item-details';
import { NewRoundDialog } from './new-round-dialog';
import { ResponsesTab } from './responses-tab';
import { ResultsTab } from './results-tab';
import { SettingsTab } from './settings-tab';
import { ratingsTemplate } from './template';
import { TypingTab } from './typing-tab';
import './ratings.css';

function RoundScreen({ round, actions }: { round: RatingRound; actions: ReactNode }): ReactNode {
  const responses = useStudy((study) => study.responses);
  const tab = useTab(words.tabs);
  const [focus] = useFocus();
  const [chosen, setChosen] = useState<Criterion | null>(null);
  const results = useMemo(() => roundResults({ responses }, round), [responses, round]);
  const shown = results.criteria.find(({ criterion }) => criterion === chosen) ?? results.criteria[0];
  const selected =
    tab === 'results' && results.responded > 0 && shown.nodes.find(({ node }) => node.id === focus);
  return (
    <StageLayout
      tabs={words.tabs}
      actions={actions}
      details={selected && <ItemDetails round={round} criterion={shown.criterion} result={selected} />}
    >
      {(tab === 'results' || tab === 'typing') && (
        <CriterionSwitch criteria={round.criteria} value={shown.criterion} onChange={setChosen} />
      )}
      {tab === 'results' && <ResultsTab {...{ round, results, shown }} />}
      {tab === 'responses' && <ResponsesTab round={round} />}
      {tab === 'typing' && (
        <TypingTab key={round.id + shown.criterion} round={round} criterion={shown.criterion} />
      )}
      {tab === 'comments' && <CommentsTab {...{ round, results }} />}
      {tab === 'compare' && <CompareTab />}
      {tab === 'settings' && <SettingsTab round={round} />}
    </StageLayout>
  );
}

export function RatingsScreen(): ReactNode {
  const study = useStudy();
  const language = useLanguage();
  const [focus] = useFocus();
  const rounds = roundsOf(study, 'rating');
  // A link may name a round, or a node that only an earlier round rated.
  const [roundId, setRoundId] = useState(
    () =>
      rounds.findLast(({ id, items }) => id === focus || items.some(({ nodeId }) => nodeId === focus))?.id,
  );
  const [dialog, setDialog] = useState<'new' | 'import' | null>(null);
  const round = rounds.find(({ id }) => id === roundId) ?? rounds.at(-1);
  const isCollecting = round && !round.closedAt && responsesTo(study, round).length < round.panel.length;
  const hasTree = study.nodes.length > 0;

  const show = (tab: keyof typeof words.tabs) => (id: RoundId) => {
    setRoundId(id);
    navigate({ stage: 'ratings', tab });
  };
  const buttons = (
    <>
      <Button
        icon={Upload}
        variant={hasTree ? 'plain' : 'primary'}
        label={ratingImportMessages.title}
        onPress={() => setDialog('import')}
      />
      <Button
        icon={Plus}
        variant={hasTree ? 'primary' : 'plain'}
        label={words.newRound}
        onPress={() => setDialog('new')}
      />
    </>
  );
  return (
    <>
      {round ? (
        <RoundScreen
          round={round}
          actions={
            <>
              <RoundPicker rounds={rounds} value={round.id} onChange={setRoundId} />
              {buttons}
            </>
          }
        />
      ) : (
        <StageLayout>
          <EmptyState icon={ClipboardCheck} title={words.emptyTitle} text={words.emptyText}>
            {buttons}
            <TemplateButton template={ratingsTemplate(study, undefined, language)} />
          </EmptyState>
        </StageLayout>
      )}
      {dialog === 'new' && <NewRoundDialog onStarted={show('responses')} onClose={() => setDialog(null)} />}
      {dialog === 'import' && (
        <ImportDialog
          into={isCollecting ? round : undefined}
          onImported={show('results')}
          onClose={() => setDialog(null)}
        />
      )}
    </>
  );
}
