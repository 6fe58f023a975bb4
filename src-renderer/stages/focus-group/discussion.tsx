import { agendaOf, type Topic } from '@shared/analysis/focus-group/agenda';
import { decisionMessages } from '@shared/messages/focus-group/decisions';
import { focusMessages } from '@shared/messages/focus-group/focus-group';
import type { Proposal } from '@shared/study/focus-group/decide';
import { byId } from '@shared/study/lookup';
import { pseudonymOf } from '@shared/study/people';
import type { Meeting } from '@shared/study/records/focus-group';
import type { FrozenNode } from '@shared/study/records/framework';
import type { NodeId } from '@shared/study/records/ids';
import { ChevronLeft, ChevronRight, Circle, CircleCheck, Plus, Presentation } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button, IconButton } from '../../ui/button';
import { useDate, useT } from '../../ui/language';
import { EmptyState } from '../../ui/section';
import { NodeSelect } from '../../workbench/node-select';
import { DecisionDialog, type DecisionTask } from './decision-dialog';
import { TopicView } from './topic-view';

/** All that can be decided about a node, each as its dialog begins. */
function proposalsFor({ id: nodeId, name, definition, parentId }: FrozenNode): Proposal[] {
  const wording = { name, definition };
  return [
    { action: 'keep', nodeId },
    { action: 'reword', nodeId, wording },
    { action: 'merge', nodeId, withIds: [], wording },
    { action: 'split', nodeId, parts: [wording, { name: '' }] },
    { action: 'move', nodeId, parentId },
    { action: 'drop', nodeId },
  ];
}

/** Nothing goes beneath a facet, so there a new node goes beside it. */
function addition(nodes: readonly FrozenNode[], near: NodeId | null, definition?: string): Proposal {
  const parent = near && byId(nodes).get(near);
  const parentId = parent?.level === 'facet' ? parent.parentId : (parent?.id ?? null);
  return { action: 'add', parentId, wording: { name: '', definition } };
}

export function Discussion({ meeting }: { meeting: Meeting }): ReactNode {
  const t = useT();
  const date = useDate();
  const study = useStudy();
  const [focus, setFocus] = useFocus();
  const [presenting, setPresenting] = useState(false);
  const [task, setTask] = useState<DecisionTask | null>(null);
  const agenda = useMemo(() => agendaOf(study, meeting), [study, meeting]);
  const { topics } = agenda;
  useEffect(() => {
    // An open dialog or list takes the key first, and stops it.
    const leave = (event: KeyboardEvent): void => {
      if (event.key === 'Escape' && !event.isComposing && !event.defaultPrevented) setPresenting(false);
    };
    addEventListener('keydown', leave);
    return () => removeEventListener('keydown', leave);
  }, []);

  const known = [...study.nodes, ...study.decisions.flatMap(({ before }) => before)].find(
    ({ id }) => id === focus,
  );
  const topic =
    topics.find(({ key }) => key === focus) ??
    (known && agenda.topicFor(known)) ??
    topics.find(({ settled }) => !settled) ??
    topics[0];
  const position = topics.findIndex(({ key }) => key === topic?.key);
  const stepTo = (other: Topic | undefined): { isDisabled: boolean; onPress(): void } => ({
    isDisabled: !other,
    onPress: () => other && setFocus(other.key),
  });

  function tasksFor(current: Topic): DecisionTask[] {
    if (current.kind === 'suggestion') {
      const proposals: Proposal[] = [
        addition(study.nodes, current.parentId, current.text),
        { action: 'decline' },
      ];
      return proposals.map((first) => ({ first, suggestionKey: current.key }));
    }
    const node = byId(study.nodes).get(current.node.id);
    return node ? proposalsFor(node).map((first) => ({ first, name: node.name })) : [];
  }

  function begin(chosen: DecisionTask): void {
    // Pinned, so that the room sees the decision before the next point comes up.
    if (topic) setFocus(topic.key);
    setTask(chosen);
  }

  const attendees = meeting.attendeeIds.map((id) => pseudonymOf(study, id));
  return (
    <div className={presenting ? 'discussion presenting' : 'discussion'}>
      <section className="agenda stack" aria-label={t(focusMessages.agenda)}>
        <div>
          <h2>{meeting.name}</h2>
          <p className="muted small">
            {[date(meeting.heldAt), agenda.round?.name].filter(Boolean).join(' · ')}
          </p>
          <p className="muted small">{t(focusMessages.attended(attendees))}</p>
        </div>
        {topics.length > 0 && (
          <div className="stack tight">
            <h3>
              {t(focusMessages.settledOf(topics.filter(({ settled }) => settled).length, topics.length))}
            </h3>
            <ol className="plain-list">
              {topics.map((each) => {
                const Mark = each.settled ? CircleCheck : Circle;
                return (
                  <li key={each.key}>
                    <button
                      type="button"
                      className="agenda-point"
                      aria-current={each.key === topic?.key}
                      onClick={() => setFocus(each.key)}
                    >
                      <Mark
                        size="1em"
                        role="img"
                        aria-label={t(each.settled ? focusMessages.settled : focusMessages.open)}
                      />
                      <span>{each.kind === 'node' ? each.node.name : <i>{each.text}</i>}</span>
                    </button>
                  </li>
                );
              })}
            </ol>
          </div>
        )}
        <NodeSelect
          label={focusMessages.otherNode}
          nodes={study.nodes}
          value={position < 0 && known ? known.id : null}
          onChange={setFocus}
        />
        <Button
          icon={Plus}
          label={focusMessages.addNode}
          onPress={() =>
            begin({ first: addition(study.nodes, topic?.kind === 'node' ? topic.node.parentId : null) })
          }
        />
        <Button
          icon={Presentation}
          label={presenting ? focusMessages.stopPresenting : focusMessages.present}
          onPress={() => setPresenting(!presenting)}
        />
      </section>
      {topic ? (
        <div className="topic">
          <TopicView key={topic.key} topic={topic} agenda={agenda} />
          <div className="topic-actions row" role="group" aria-label={t(focusMessages.decision)}>
            <div className="row grow">
              {tasksFor(topic).map((each) => (
                <Button
                  key={each.first.action}
                  label={decisionMessages.action[each.first.action]}
                  onPress={() => begin(each)}
                />
              ))}
            </div>
            <IconButton icon={ChevronLeft} label={focusMessages.previous} {...stepTo(topics[position - 1])} />
            <IconButton icon={ChevronRight} label={focusMessages.next} {...stepTo(topics[position + 1])} />
          </div>
        </div>
      ) : (
        <EmptyState title={focusMessages.nothingFlagged} text={focusMessages.nothingFlaggedText} />
      )}
      {task && <DecisionDialog meetingId={meeting.id} task={task} onClose={() => setTask(null)} />}
    </div>
  );
}
