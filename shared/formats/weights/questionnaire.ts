import { judgmentInWords } from '../../messages/weights/judgments';
import type { Language } from '../../messages/message';
import { pairwiseFormWords } from '../../messages/weights/pairwise-form';
import { pairwiseSurveyWords } from '../../messages/weights/pairwise-survey';
import { mustFind } from '../../study/lookup';
import type { FrozenNode } from '../../study/records/framework';
import type { AskedSet, PairwiseRound } from '../../study/records/pairwise-round';
import { childrenOf, pathName } from '../../study/tree';
import { SCALE_POINTS } from '../../study/weights/judgments';
import type { OutputCell } from '../table/table';
import { COMPARISON_HEADER } from './write-comparisons';

/** Numbered single-choice questions to paste into a survey tool or print. Its export reads back as signed answers. */
export function pairwiseQuestionnaire(
  { name, instructions, consent, snapshot, sets }: PairwiseRound,
  language: Language,
): string {
  let number = 1;
  const blocks = sets.flatMap(({ parentId, pairs }) => {
    const parent = parentId ? mustFind(snapshot, parentId).name : undefined;
    const definitions = childrenOf(snapshot, parentId).flatMap((node) =>
      node.definition ? [`${node.name}: ${node.definition}`] : [],
    );
    const questions = pairs.map((pair) => {
      const [left, right] = [mustFind(snapshot, pair.left).name, mustFind(snapshot, pair.right).name];
      const choices = SCALE_POINTS.map(
        (value) =>
          `${value > 1 ? -value : Math.round(1 / value)} (${judgmentInWords(left, right, value)[language]})`,
      );
      return [`${++number}. ${parent ? `${parent}: ` : ''}${left} vs ${right}`, ...choices].join('\n');
    });
    return [[pairwiseFormWords.question(parent)[language], ...definitions].join('\n'), ...questions];
  });
  return `${[name, instructions, consent, `1. ${pairwiseSurveyWords.nameQuestion[language]}`, ...blocks].filter(Boolean).join('\n\n')}\n`;
}

/** A row for every pair that each expert is asked, with only the value left to fill in. */
export function comparisonTemplate(
  nodes: readonly FrozenNode[],
  sets: readonly AskedSet[],
  experts: readonly string[],
): OutputCell[][] {
  const rows = sets.flatMap(({ parentId, pairs }) =>
    pairs.map(({ left, right }) => [
      pathName(nodes, parentId),
      mustFind(nodes, left).name,
      mustFind(nodes, right).name,
      null,
    ]),
  );
  return [COMPARISON_HEADER, ...experts.flatMap((expert) => rows.map((row) => [expert, ...row]))];
}
