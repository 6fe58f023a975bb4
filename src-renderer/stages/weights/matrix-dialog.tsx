import { expertFigures } from '@shared/analysis/weights/set-weights';
import { parseRatio } from '@shared/formats/weights/ratio';
import { typedJudgments } from '@shared/formats/weights/typed-judgments';
import { common } from '@shared/messages/common';
import { comparisonFileMessages } from '@shared/messages/weights/comparison-files';
import { ratioText } from '@shared/messages/weights/judgments';
import { threePlaces } from '@shared/messages/numbers';
import { Refusal, refuse } from '@shared/messages/refusal';
import { roundMessages } from '@shared/messages/rounds/rounds';
import { weightTableWords } from '@shared/messages/weights/weighting';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import { personKnownAs } from '@shared/study/people';
import type { NodeId } from '@shared/study/records/ids';
import type { NodeJudgment } from '@shared/study/records/pairwise-round';
import { isOwnResponse, responseOf } from '@shared/study/rounds';
import { childrenOf } from '@shared/study/tree';
import {
  byPlace,
  describeJudgment,
  judgmentOf,
  pairKey,
  valueFrom,
  type Pair,
} from '@shared/study/weights/judgments';
import { recordComparisons, roundToTypeIn, typeComparisons } from '@shared/study/weights/record-answers';
import { weightSettingsOf } from '@shared/study/weights/settings';
import { judgedSets, siblingsIn } from '@shared/study/weights/sibling-sets';
import { useMemo, useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Dialog } from '../../ui/dialog';
import { useT } from '../../ui/language';
import { Badge } from '../../ui/notice';
import { TextField } from '../../ui/text-field';
import { useTree, type EntryProps } from './entering';
import { MatrixGrid } from './matrix-grid';
import { SetSelect } from './set-select';

/** One expert's answers from paper, set by set. It starts from those they have already given. */
export function MatrixDialog({
  round,
  onClose,
  ...start
}: EntryProps & { expert?: string; parentId?: NodeId | null }): ReactNode {
  const t = useT();
  const study = useStudy();
  const nodes = useTree(round);
  const sets = round?.sets ?? siblingsIn(nodes);
  const [expert, setExpert] = useState(start.expert ?? '');
  const [parentId, setParentId] = useState(start.parentId ?? sets[0]?.parentId ?? null);
  const [typed, setTyped] = useState<ReadonlyMap<string, string>>(new Map());
  const [edited, setEdited] = useState<ReadonlySet<NodeId | null>>(new Set());
  const [reason, setReason] = useState('');
  const [focused, setFocused] = useState<Pair<NodeId> | null>(null);

  const person = personKnownAs(study, expert);
  const earlier = useMemo((): readonly NodeJudgment[] => {
    if (!person) return [];
    if (round) return responseOf(study, round, person.id)?.answers.judgments ?? [];
    return judgedSets(study).flatMap(
      ({ ballots }) => ballots.find(({ personId }) => personId === person.id)?.judgments ?? [],
    );
  }, [study, round, person]);

  const isCorrection = useMemo(
    () =>
      [...edited].some((parent) => {
        const into = round ?? roundToTypeIn(study, expert, parent);
        return person && into && isOwnResponse(responseOf(study, into, person.id));
      }),
    [study, round, expert, person, edited],
  );

  function textOf(pair: Pair<NodeId>): string {
    const judgment = judgmentOf(earlier, pair);
    return typed.get(pairKey(pair)) ?? (judgment ? ratioText(valueFrom(pair.left, judgment)) : '');
  }

  const judgmentsOf = (parent: NodeId | null): NodeJudgment[] =>
    typedJudgments(childrenOf(nodes, parent), textOf, earlier);
  const members = childrenOf(nodes, parentId);

  function outcome(): ReactNode {
    try {
      const judgments = byPlace(
        members.map(({ id }) => id),
        judgmentsOf(parentId),
      );
      if (judgments.length === 0) return null;
      const { weights, consistencyRatio, flagged } = expertFigures(
        members.length,
        { judgments, reason: null },
        weightSettingsOf(study),
      );
      return (
        <div className="row">
          <span className="grow">
            {members.map(({ name }, place) => `${name} ${threePlaces(weights[place])}`).join(' · ')}
          </span>
          {consistencyRatio !== null && (
            <Badge tone={flagged ? 'warn' : 'good'} label={`CR ${threePlaces(consistencyRatio)}`} />
          )}
        </div>
      );
    } catch (error) {
      // A half-typed matrix is no fault; saving says what is missing.
      if (error instanceof Refusal) return null;
      throw error;
    }
  }

  function save(): void {
    const judgments = [...edited].flatMap(judgmentsOf);
    if (judgments.length === 0) refuse(comparisonFileMessages.noJudgments);
    run(isCorrection ? roundMessages.did.correct : words.did.type, (edit) =>
      round
        ? recordComparisons(edit, round, [{ expert, judgments }], 'typed', reason)
        : typeComparisons(edit, t(words.typedRound), { expert, judgments }, reason),
    );
  }

  const value = (focused && parseRatio(textOf(focused))) ?? 0;
  return (
    <Dialog wide title={words.type} onClose={onClose} submit={{ label: common.save, run: save }}>
      <div className="row fields">
        <TextField
          label={weightTableWords.expert}
          hint={words.expertHint}
          value={expert}
          onChange={setExpert}
          autoFocus={!start.expert}
        />
        <SetSelect
          nodes={nodes}
          sets={sets}
          value={parentId}
          onChange={(chosen) => {
            setParentId(chosen);
            setFocused(null);
          }}
        />
      </div>
      <p className="muted">{t(words.typeLead)}</p>
      <MatrixGrid
        members={members}
        textOf={textOf}
        onFocus={setFocused}
        onType={(pair, text) => {
          setTyped(new Map(typed).set(pairKey(pair), text));
          setEdited(new Set(edited).add(parentId));
        }}
      />
      <p className="matrix-reading" aria-live="polite">
        {focused && value > 0 && t(describeJudgment(nodes, { ...focused, value }))}
      </p>
      {outcome()}
      {isCorrection && (
        <TextField
          label={common.reason}
          hint={roundMessages.correctLead([person?.pseudonym ?? expert])}
          value={reason}
          onChange={setReason}
        />
      )}
    </Dialog>
  );
}
