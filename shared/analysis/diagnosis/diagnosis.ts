import { mean, sum } from '../../stats/descriptives';
import { accuracyInterval } from '../../stats/accuracy-interval';
import { allAnswers, type AnswerSources } from '../../study/diagnosis/answers';
import { facetOf, itemTree, takesItems } from '../../study/items/facets';
import { diagnosisSettingsOf } from '../../study/diagnosis/settings';
import { rankingItems } from '../../study/items/kinds';
import { groupBy } from '../../study/lookup';
import type { Study } from '../../study/study';
import { nameKey } from '../../text/names';
import type { WeightInputs } from '../weights/weighted-sets';
import { ENOUGH_ITEMS, itemsBeneath, studyWeights, type Weights } from '../items/blueprint';
import { notesOnDiagnosis } from './diagnosis-notes';
import { itemStatistics, placementsOf, reliabilityOf, type ItemStatistics } from './item-statistics';
import { changeBetween, poolGroups, type Estimate } from './pooling';
import type {
  Changes,
  Diagnosis,
  GroupResult,
  ItemResult,
  NodeResult,
  RespondentResult,
  Scores,
} from './results';
import { scoreAnswers, scoresOn, type ScoredRespondent } from './scores';

export type DiagnosisInputs = WeightInputs & AnswerSources & Pick<Study, 'itemSettings'>;

export interface DiagnosisOptions {
  /** In place of the study's own. */
  reference?: string;
  weights?: Weights;
}

/** Σ global weight × accuracy over the facets they answered, rescaled to those facets' weight. */
function weightedScoreOf(
  facets: readonly NodeResult[],
  respondent: number,
): Pick<RespondentResult, 'weightedScore' | 'weightCovered'> {
  const answered = facets.flatMap(({ weight, respondents }) => {
    const accuracy = respondents[respondent]?.accuracy ?? null;
    return accuracy === null ? [] : [{ weight: weight ?? NaN, accuracy }];
  });
  const covered = sum(answered.map(({ weight }) => weight));
  if (!(covered > 0)) return { weightedScore: null, weightCovered: null };
  return {
    weightedScore: sum(answered.map(({ weight, accuracy }) => weight * accuracy)) / covered,
    weightCovered: Math.min(1, covered),
  };
}

function overallOf(
  respondent: ScoredRespondent,
  everyItem: readonly number[],
): Omit<RespondentResult, 'weightedScore' | 'weightCovered'> {
  const exact = scoresOn(respondent, everyItem);
  return {
    id: respondent.id,
    group: respondent.group,
    items: exact.length,
    accuracy: mean(exact),
    ci: accuracyInterval(exact, exact.length),
    bestRight: mean(scoresOn(respondent, everyItem, 'best')),
    worstRight: mean(scoresOn(respondent, everyItem, 'worst')),
    unreadable: respondent.scores.flatMap((score) => score?.rankings ?? []).filter((order) => !order).length,
  };
}

/** Each two groups that share respondents are two occasions. A change is from the reference, or else from the first. */
function changesOf(
  grouped: ReadonlyMap<string, readonly ScoredRespondent[]>,
  reference: string | null,
  everyItem: readonly number[],
  byNode: readonly (readonly number[])[],
): Changes[] {
  const groups = [...grouped].sort(([a], [b]) => Number(b === reference) - Number(a === reference));
  return groups.flatMap(([from, before], place) =>
    groups.slice(place + 1).flatMap(([to, after]) => {
      const overall = changeBetween(before, after, everyItem);
      if (overall.respondents === 0) return [];
      return [{ from, to, ...overall, nodes: byNode.map((places) => changeBetween(before, after, places)) }];
    }),
  );
}

/** Exact-order accuracy by respondent, group, node and item. */
export function diagnose(study: DiagnosisInputs, options: DiagnosisOptions = {}): Diagnosis {
  const weights = options.weights ?? studyWeights(study);
  const bank = rankingItems(study.items);
  const tree = itemTree(study);
  const { respondents: scored, notes } = scoreAnswers(bank, allAnswers(study));
  const grouped = groupBy(scored, ({ group }) => group);
  const [names, members] = [[...grouped.keys()], [...grouped.values()]];
  const wanted = options.reference ?? diagnosisSettingsOf(study).referenceGroup;
  const reference = names.find((name) => wanted !== null && nameKey(name) === nameKey(wanted)) ?? null;

  const base = names.findIndex((name) => name === reference);
  const pool = (places: readonly number[]): Estimate[] => poolGroups(members, places, base);
  const everyItem = [...bank.keys()];
  const totals = pool(everyItem);
  const statistics = itemStatistics(bank, scored);
  const beneath = itemsBeneath(tree, bank);

  const nodes = tree.map((node): NodeResult => {
    const places = beneath.get(node.id) ?? [];
    return {
      ...node,
      items: places.length,
      exploratory: places.filter((place) => statistics[place]?.n !== 0).length < ENOUGH_ITEMS,
      weight: weights.get(node.id) ?? null,
      groups: pool(places),
      respondents: scored.map((respondent) => {
        const exact = scoresOn(respondent, places);
        return { accuracy: mean(exact), items: exact.length };
      }),
    };
  });
  const items = bank.map((item, place): ItemResult => ({
    id: item.id,
    name: item.name,
    facetId: facetOf(tree, item)?.id ?? null,
    ...(statistics[place] as ItemStatistics),
    groups: pool([place]).map((estimate, group) => ({
      ...estimate,
      placements: placementsOf(item, place, members[group] ?? []),
    })),
  }));
  const facets = nodes.filter((node) => takesItems(tree, node));
  const respondents = scored.map((respondent, place) => ({
    ...overallOf(respondent, everyItem),
    ...weightedScoreOf(facets, place),
  }));
  const groups = totals.map((total, place): GroupResult => {
    const id = names[place] as string;
    const own = respondents.filter(({ group }) => group === id);
    const average = (score: keyof Scores): number | null => mean(own.flatMap((each) => each[score] ?? []));
    return {
      id,
      ...total,
      bestRight: average('bestRight'),
      worstRight: average('worstRight'),
      weightedScore: average('weightedScore'),
      weightCovered: average('weightCovered'),
    };
  });
  const changes = changesOf(grouped, reference, everyItem, [...beneath.values()]);

  const reliability = [...grouped].map(([name, own]) => reliabilityOf(name, own, everyItem));
  if (groups.length > 1 && changes.length === 0) reliability.push(reliabilityOf(null, scored, everyItem));
  const result = { reference, respondents, groups, nodes, items, changes, reliability, notes };
  return { ...result, notes: [...notes, ...notesOnDiagnosis(result, facets, wanted)] };
}
