import { findQuotes, queryIn, type QuoteQuery } from '@shared/analysis/codebook/quote-query';
import { quoteTable } from '@shared/analysis/codebook/tables';
import { quoteWords as words } from '@shared/messages/codebook/asking';
import { codebookWords } from '@shared/messages/codebook/codebook';
import { common } from '@shared/messages/common';
import { countInterviewees } from '@shared/study/transcripts/segments';
import { Download } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { saveTable } from '../../state/files';
import { useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/choice';
import { useT } from '../../ui/language';
import { useCodingRole } from '../../workbench/coding-role';
import { useIsBlind } from '../../workbench/team-only';
import { BeneathSwitch, useCodeView } from './code-view';
import { QuoteCard } from './quote-card';
import { QuoteFilter } from './quote-filter';

const PAGE = 20;

/** The filter is kept in the address, so that a cell can link to it and Back returns to it. */
export function QuotesTab(): ReactNode {
  const t = useT();
  const study = useStudy();
  const { view, nameOf } = useCodeView();
  const { inPack } = useCodingRole();
  const [focus, setFocus] = useFocus();
  const [shown, setShown] = useState(PAGE);
  // A star would tell a coder who is still blind where the others put a code.
  const mayStar = !useIsBlind() && !inPack;
  const query = queryIn(focus, study, view.layer);
  const asked = useDeferredValue(focus);
  const quotes = useMemo(() => {
    const { starred, ...rest } = queryIn(asked, study, view.layer);
    return findQuotes(study, { ...rest, starred: starred && mayStar }, view);
  }, [study, asked, view, mayStar]);

  function change(parts: QuoteQuery): void {
    setFocus(JSON.stringify({ ...query, ...parts }));
    setShown(PAGE);
  }

  return (
    <div className="stack">
      <QuoteFilter query={query} onChange={change} />
      <div className="row quote-bar">
        <strong role="status" className="grow">
          {t(words.found(quotes.length, countInterviewees(study, quotes)))}
        </strong>
        <BeneathSwitch
          isOn={query.withBeneath}
          onChange={() => focus && change({ withBeneath: undefined })}
        />
        {mayStar && (
          <Checkbox
            label={words.starredOnly}
            isSelected={query.starred ?? false}
            onChange={(starred) => change({ starred })}
          />
        )}
        {focus && <Button compact variant="quiet" label={words.clear} onPress={() => setFocus(null)} />}
        <Button
          compact
          icon={Download}
          label={codebookWords.saveTable}
          isDisabled={quotes.length === 0}
          onPress={() => saveTable(quoteTable(study, quotes, nameOf, mayStar))}
        />
      </div>
      {quotes.length === 0 && (
        <p className="muted">{t(focus ? words.nothing : codebookWords.nothingCoded)}</p>
      )}
      <div>
        {quotes.slice(0, shown).map((quote) => (
          <QuoteCard key={`${quote.transcriptId} ${quote.start}`} quote={quote} mayStar={mayStar} />
        ))}
      </div>
      {shown < quotes.length && (
        <Button
          variant="quiet"
          label={common.showMore(quotes.length - shown)}
          onPress={() => setShown(shown + PAGE)}
        />
      )}
      {!inPack && quotes.length > 0 && (
        <p className="muted small">{t(mayStar ? words.starHint : words.starAsTeam)}</p>
      )}
    </div>
  );
}
