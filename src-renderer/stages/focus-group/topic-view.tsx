import type { Agenda, Topic } from '@shared/analysis/focus-group/agenda';
import { evidenceFor } from '@shared/analysis/framework/evidence';
import { focusMessages } from '@shared/messages/focus-group/focus-group';
import { sentences, verbatim } from '@shared/messages/message';
import { describeDecision } from '@shared/study/focus-group/change-log';
import { byId } from '@shared/study/lookup';
import { childrenOf, pathName } from '@shared/study/tree';
import type { ReactNode } from 'react';
import { useStudy } from '../../state/session';
import { useT } from '../../ui/language';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { QuoteList } from '../../workbench/quote-list';
import { NodeRatings } from './node-ratings';

type Props<Kind extends Topic['kind']> = { topic: Extract<Topic, { kind: Kind }>; agenda: Agenda };

function Outcome({ topic }: { topic: Topic }): ReactNode {
  return (
    <div className="stack tight" role="status">
      {topic.decisions.map((decision) => (
        <Notice
          key={decision.id}
          tone="good"
          text={sentences([describeDecision(decision), verbatim(decision.reason)])}
        />
      ))}
      {topic.settled && topic.decisions.length === 0 && <Notice tone="info" text={focusMessages.notInTree} />}
    </div>
  );
}

/** Comments carry no names: some of those who wrote them are in the room. */
function NodeTopic({ topic, agenda: { round, results } }: Props<'node'>): ReactNode {
  const t = useT();
  const study = useStudy();
  const live = byId(study.nodes).get(topic.node.id);
  const rated = byId(round?.snapshot ?? []).get(topic.node.id);
  const node = live ?? topic.node;
  const comments = results?.comments.filter(({ nodeId }) => nodeId === node.id) ?? [];
  const segments = live ? evidenceFor(study, live).segments : [];
  return (
    <>
      <header>
        <p className="muted">
          {pathName(live ? study.nodes : (round?.snapshot ?? study.nodes), node.parentId)}
        </p>
        <h2 className="topic-title">{node.name}</h2>
        <p className="topic-definition">{node.definition}</p>
        {rated && (rated.name !== node.name || rated.definition !== node.definition) && (
          <p className="muted">{t(focusMessages.ratedAs(rated.name, rated.definition))}</p>
        )}
      </header>
      <Outcome topic={topic} />
      {round && results && (
        <NodeRatings round={round} results={results} nodeId={node.id} reasons={topic.reasons} />
      )}
      <div className="topic-voices">
        <Section minor title={focusMessages.comments}>
          {comments.length === 0 && <p className="muted">{t(focusMessages.noComments)}</p>}
          {comments.map(({ text }, index) => (
            <blockquote key={index} className="quote">
              {text}
            </blockquote>
          ))}
        </Section>
        {live && (
          <Section minor title={focusMessages.quotes}>
            {segments.length === 0 && <p className="muted">{t(focusMessages.noQuotes)}</p>}
            <QuoteList segments={segments} />
          </Section>
        )}
      </div>
    </>
  );
}

function SuggestionTopic({ topic, agenda: { round } }: Props<'suggestion'>): ReactNode {
  const t = useT();
  const nodes = useStudy((study) => study.nodes);
  const neighbours = childrenOf(nodes, topic.parentId);
  return (
    <>
      <header>
        <p className="muted">{pathName(round?.snapshot ?? nodes, topic.parentId)}</p>
        <h2 className="topic-title">{t(focusMessages.suggestion)}</h2>
        <p className="topic-definition">{topic.text}</p>
        <p className="muted">{t(focusMessages.proposedBy(topic.proposers))}</p>
      </header>
      <Outcome topic={topic} />
      {neighbours.length > 0 && (
        <Section minor title={focusMessages.alreadyThere}>
          {neighbours.map(({ id, name, definition }) => (
            <p key={id}>
              <strong>{name}</strong> <span className="muted">{definition}</span>
            </p>
          ))}
        </Section>
      )}
    </>
  );
}

/** One point of the agenda with all that bears on it, in type large enough for a room. */
export function TopicView({ topic, agenda }: { topic: Topic; agenda: Agenda }): ReactNode {
  return (
    <article className="topic-body stack" tabIndex={0}>
      {topic.kind === 'node' ? (
        <NodeTopic topic={topic} agenda={agenda} />
      ) : (
        <SuggestionTopic topic={topic} agenda={agenda} />
      )}
    </article>
  );
}
