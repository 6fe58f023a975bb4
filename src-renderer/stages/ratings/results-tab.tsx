import {
  carriedTable,
  outcomeTable,
  roundTable,
  untestedFigures,
} from '@shared/analysis/ratings/item-tables';
import { isComplete, progressOf } from '@shared/analysis/ratings/progress';
import { passRule, usesCvi } from '@shared/analysis/ratings/verdicts';
import { progressMessages } from '@shared/messages/ratings/rules';
import { thresholdsUnder } from '@shared/study/ratings/rules';
import { groupTable } from '@shared/analysis/ratings/summary-tables';
import { textOfNote, withoutColumns } from '@shared/measures/table';
import type { CriterionResults, RoundResults } from '@shared/analysis/ratings/round-results';
import { common } from '@shared/messages/common';
import { resultMessages as words } from '@shared/messages/ratings/rating-results';
import { ratingStageMessages } from '@shared/messages/ratings/rating-stage';
import { ratingBars } from '@shared/report/charts/rating-bars';
import { adoptLooseItems, looseItems } from '@shared/study/ratings/loose-items';
import type { RatingRound } from '@shared/study/records/rating-round';
import { Inbox } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { act } from '../../state/commands';
import { saveCsv, saveWorkbook } from '../../state/files';
import { useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { Checkbox, optionsOf, RadioGroup } from '../../ui/choice';
import { useLanguage, useT } from '../../ui/language';
import { ActionMenu } from '../../ui/menu';
import { Notes, Notice } from '../../ui/notice';
import { EmptyState, Section } from '../../ui/section';
import { Chart } from '../../workbench/chart';
import { ResultTableView } from '../../workbench/result-table';
import { StageLink } from '../../workbench/stage-link';
import { itemRows, resultSheets } from './result-sheets';
import { VerdictBadge } from '../../workbench/verdict';
import { GroupsSection } from './groups-section';
import { ProgressNotices } from './progress-notices';
import { ItemTable } from './item-table';
import { RoundFigures } from './round-figures';

interface Props {
  round: RatingRound;
  results: RoundResults;
  shown: CriterionResults;
}

export function ResultsTab({ round, results, shown }: Props): ReactNode {
  const t = useT();
  const language = useLanguage();
  const study = useStudy();
  const loose = looseItems(study, round).length;
  const progress = useMemo(() => progressOf(study, { round, results }), [study, round, results]);
  const [focus, setFocus] = useFocus();
  const [view, setView] = useState<keyof typeof words.view>('chart');
  const [onlyFlagged, setOnlyFlagged] = useState(false);

  if (results.responded === 0) {
    const { noResponsesTitle, noResponses, sendForms, tabs } = ratingStageMessages;
    return (
      <EmptyState icon={Inbox} title={noResponsesTitle} text={noResponses}>
        <StageLink to={{ stage: 'ratings', tab: 'responses' }} label={sendForms} button="plain" />
        <StageLink to={{ stage: 'ratings', tab: 'typing' }} label={tabs.typing} button="plain" />
      </EmptyState>
    );
  }

  const { criterion, groups } = shown;
  const table = withoutColumns(roundTable(round, shown), untestedFigures(round, criterion));
  const indices = usesCvi(thresholdsUnder(round.thresholds, criterion)) ? [] : ['sCviAve', 'sCviUa'];
  const nodes = shown.nodes.filter(
    ({ passes, boundaryFlags }) => !onlyFlagged || !passes || boundaryFlags.length > 0,
  );
  const notKept = results.outcomes.filter(({ verdict }) => verdict !== 'keep');
  // What the rules dropped needs no discussion.
  const isAnyOpen = results.flagged.length > notKept.filter(({ verdict }) => verdict === 'drop').length;
  const fileName = t(words.fileName(round.name));
  function openTable(flaggedOnly: boolean): void {
    setView('table');
    setOnlyFlagged(flaggedOnly);
  }
  return (
    <>
      <RoundFigures round={round} results={results} shown={shown} onOpen={openTable} />
      <ProgressNotices progress={progress} isComplete={isComplete({ round, results })} />
      {loose > 0 && (
        <Notice text={ratingStageMessages.loose(loose)}>
          <Button
            compact
            label={ratingStageMessages.adopt}
            onPress={() => act(ratingStageMessages.did.adopt, (edit) => adoptLooseItems(edit, round))}
          />
        </Notice>
      )}
      {results.notes.map((note, index) => (
        <Notice key={index} tone="warn" text={note} />
      ))}
      <Section
        title={words.byItem}
        lead={passRule(round, criterion)}
        actions={
          <>
            <Checkbox label={words.onlyFlagged} isSelected={onlyFlagged} onChange={setOnlyFlagged} />
            <RadioGroup
              label={words.show}
              hideLabel
              layout="segments"
              options={optionsOf(words.view)}
              value={view}
              onChange={setView}
            />
            <ActionMenu
              label={words.exportResults}
              entries={[
                {
                  label: words.asWorkbook,
                  onAction: () => void saveWorkbook(fileName, resultSheets(study, round, results, language)),
                },
                {
                  label: words.asCsv,
                  onAction: () => void saveCsv(fileName, itemRows(round, results, language)),
                },
              ]}
            />
          </>
        }
      >
        {nodes.length === 0 && <p className="muted">{t(common.noMatches)}</p>}
        {nodes.length > 0 && view === 'table' && <ItemTable table={{ ...table, entries: nodes }} />}
        {nodes.length > 0 && view === 'chart' && (
          <Chart
            layout={(canvas) => ratingBars({ round, criterion, nodes }, canvas)}
            selectedKey={focus}
            onSelect={(key) => setFocus(key === focus ? null : key)}
          />
        )}
        <Notes notes={table.notes?.map(textOfNote) ?? []} />
        {isAnyOpen && (
          <p>
            <StageLink to={{ stage: 'focusGroup' }} label={words.decide} />
          </p>
        )}
      </Section>
      {round.criteria.length > 1 && notKept.length > 0 && (
        <Section title={progressMessages.together} lead={progressMessages.notKept}>
          <ResultTableView
            table={outcomeTable(round, notKept)}
            decorate={{ verdict: (_, text) => <strong>{text}</strong> }}
          />
        </Section>
      )}
      {progress.carried.length > 0 && (
        <Section title={progressMessages.carried} lead={progressMessages.carriedLead}>
          <ResultTableView
            isSortable
            table={carriedTable(round, progress.carried)}
            decorate={{ verdict: ({ result }) => <VerdictBadge result={result} /> }}
          />
        </Section>
      )}
      <GroupsSection {...{ round, criterion }} />
      {groups.length > 0 && (
        <Section title={words.byGroup}>
          <ResultTableView
            isSortable
            table={withoutColumns(groupTable(round, groups), ['chiSquare', 'df', ...indices])}
          />
        </Section>
      )}
    </>
  );
}
