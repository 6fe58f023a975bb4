import { comparisonTemplate } from '@shared/formats/weights/questionnaire';
import { intakeMessages } from '@shared/messages/rounds/intake';
import { weightingMessages, weightTableWords } from '@shared/messages/weights/weighting';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import { personKnownAs, pseudonymOf } from '@shared/study/people';
import type { FrozenNode } from '@shared/study/records/framework';
import type { PairwiseRound } from '@shared/study/records/pairwise-round';
import { askedSets } from '@shared/study/weights/commands';
import { describeJudgment } from '@shared/study/weights/judgments';
import {
  importComparisons,
  parentsJudged,
  recordComparisons,
  repeatsCorrected,
  roundTaking,
  type NamedAnswers,
} from '@shared/study/weights/record-answers';
import { judgedSets, siblingsIn } from '@shared/study/weights/sibling-sets';
import type { ReactNode } from 'react';
import { run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { DataTable } from '../../ui/data-table';
import { useT } from '../../ui/language';
import { Badge } from '../../ui/notice';
import type { Template } from '../../workbench/table-import';

// What typing and both imports share.

export interface EntryProps {
  /** Without it, answers are about the live tree. */
  round?: PairwiseRound;
  onClose(): void;
}

export function useTree(round?: PairwiseRound): readonly FrozenNode[] {
  const live = useStudy((study) => study.nodes);
  return round?.snapshot ?? live;
}

export function useTemplate(round?: PairwiseRound): Template {
  const t = useT();
  const study = useStudy();
  const sets =
    round?.sets ?? askedSets(study, { parentIds: siblingsIn(study.nodes).map(({ parentId }) => parentId) });
  const panel = round?.panel.map((id) => pseudonymOf(study, id)) ?? [];
  return {
    name: words.templateName,
    rows: comparisonTemplate(useTree(round), sets, panel.length > 0 ? panel : [t(words.templateExpert)]),
  };
}

/** Returns a function that stores a table's answers as one step. */
export function useStoreAnswers(round?: PairwiseRound): (experts: readonly NamedAnswers[]) => void {
  const t = useT();
  return (experts) =>
    run(words.did.import, (edit) =>
      round
        ? recordComparisons(edit, round, experts, 'table')
        : importComparisons(edit, t(weightingMessages.importedRound), experts),
    );
}

/** Whose answers a file holds, with one of each expert's read back in words. */
export function AnswersPreview({
  round,
  experts,
}: {
  round?: PairwiseRound;
  experts: readonly NamedAnswers[];
}): ReactNode {
  const t = useT();
  const study = useStudy();
  const nodes = useTree(round);
  const judged = judgedSets(study);
  const everyJudgment = experts.flatMap(({ judgments }) => judgments);
  const target = round ?? roundTaking(study, [...parentsJudged(nodes, everyJudgment)]);

  function example({ judgments }: NamedAnswers): ReactNode {
    const telling = judgments.find(({ value }) => value !== 1) ?? judgments[0];
    return telling && t(describeJudgment(nodes, telling));
  }

  function status({ expert, judgments }: NamedAnswers): ReactNode {
    const person = personKnownAs(study, expert);
    if (!person) return <Badge label={words.newPerson} />;
    const parents = parentsJudged(nodes, judgments);
    const hasAnswered = judged.some(
      ({ parentId, ballots }) =>
        parents.has(parentId) && ballots.some(({ personId }) => personId === person.id),
    );
    if (person.withdrawnAt) return <Badge tone="bad" label={words.withdrawn} />;
    if (target && repeatsCorrected(study, target, { expert, judgments }))
      return t(intakeMessages.sinceCorrected);
    return (
      <>
        {person.pseudonym !== expert && `→ ${person.pseudonym} `}
        {hasAnswered && <Badge tone="warn" label={words.replaces} />}
      </>
    );
  }

  return (
    <DataTable
      label={weightTableWords.experts}
      rows={experts}
      rowKey={({ expert }) => expert}
      maxHeight="16rem"
      columns={[
        { header: weightTableWords.expert, cell: ({ expert }) => expert },
        {
          header: words.setsJudged,
          numeric: true,
          cell: ({ judgments }) => parentsJudged(nodes, judgments).size,
        },
        { header: words.judgments, numeric: true, cell: ({ judgments }) => judgments.length },
        { header: words.firstReading, cell: example },
        { header: weightTableWords.status, cell: status },
      ]}
    />
  );
}
