import { speakersIn } from '@shared/analysis/codebook/quote-query';
import { quoteWords as words } from '@shared/messages/codebook/asking';
import { attributeWords } from '@shared/messages/transcripts/attributes';
import { mustFind } from '@shared/study/lookup';
import { valueFor } from '@shared/study/transcripts/attributes';
import type { Quote } from '@shared/study/transcripts/segments';
import { setStar, starsOn } from '@shared/study/transcripts/stars';
import { surroundings } from '@shared/text/search';
import { quoteOf } from '@shared/text/spans';
import { Star } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ToggleButton } from 'react-aria-components';
import { act } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { useT } from '../../ui/language';
import { toPassage } from '../../workbench/passage-link';
import { StageLink } from '../../workbench/stage-link';
import { CodeName } from './code-name';

/** About the question before an answer; each press of "More context" triples it. */
const FIRST_REACH = 160;
const MOST_ATTRIBUTES = 4;

const close = (text: string): string => text.replace(/\n\s*\n/g, '\n');

export function QuoteCard({ quote, mayStar }: { quote: Quote; mayStar: boolean }): ReactNode {
  const t = useT();
  const study = useStudy();
  const [reach, setReach] = useState(FIRST_REACH);
  const transcript = mustFind(study.transcripts, quote.transcriptId);
  const { before, after, isAll } = surroundings(transcript.text, quote, reach);
  const facts = study.attributes.slice(0, MOST_ATTRIBUTES).flatMap((attribute) => {
    const value = valueFor(attribute, transcript);
    return value === undefined ? [] : `${attribute.name}: ${t(attributeWords.value(value))}`;
  });
  return (
    <article className="quote-card" aria-label={transcript.name}>
      <blockquote className="muted">
        {close(before)}
        <mark>{close(quoteOf(transcript.text, quote))}</mark>
        {close(after)}
      </blockquote>
      <div className="stack tight small quote-facts">
        <div className="row spread">
          <StageLink to={toPassage(quote)} label={transcript.name} />
          {mayStar && (
            <ToggleButton
              className="button quiet icon star"
              aria-label={t(words.star)}
              isSelected={starsOn(study, quote).length > 0}
              onChange={(isOn) =>
                act(isOn ? words.starStep : words.unstarStep, (edit) => setStar(edit, quote, isOn))
              }
            >
              <Star size={16} aria-hidden />
            </ToggleButton>
          )}
        </div>
        <span className="muted">{[...speakersIn(transcript, quote), ...facts].join(' · ')}</span>
        {quote.codeIds.map((id) => (
          <CodeName key={id} code={mustFind(study.codes, id)} />
        ))}
        {!isAll && (
          <div>
            <Button variant="link" label={words.moreContext} onPress={() => setReach(reach * 3)} />
          </div>
        )}
      </div>
    </article>
  );
}
