import { correctionOf, correctionsSince } from '../../measures/corrections';
import { present } from '../../measures/table';
import { verbatim, type Message } from '../../messages/message';
import { changeWords } from '../../messages/publish/comparison';
import { comparisonWords as words } from '../../messages/publish/publish';
import { reportWords } from '../../messages/publish/report';
import { stageName } from '../../messages/terms';
import { weightingInWords } from '../../messages/weights/sources';
import { byId, groupBy } from '../../study/lookup';
import { HANDLING } from '../../study/privacy/handling';
import { editionOf, type ReleaseDraft } from '../../study/publish/releases';
import type { FrozenNode } from '../../study/records/framework';
import type { NodeId, PersonId, RoundId } from '../../study/records/ids';
import { inputsSchema, type Release, type ReleaseInputs } from '../../study/records/releases';
import type { Round } from '../../study/records/rounds';
import { digestOf, roundsOf } from '../../study/rounds';
import { inReadingOrder, pathName } from '../../study/tree';
import { weightSettingsOf } from '../../study/weights/settings';
import { thresholdDifferences } from '../ratings/threshold-changes';
import { lastRatings } from '../weights/from-ratings';
import { differencesBetween, isVisible, type Difference } from './differences';
import { frozenBy } from './figure-kinds';
import { changesInWords, treeChanges } from './tree-changes';

type Side = Pick<ReleaseDraft, 'inputs' | 'figures' | 'resampling' | 'engine' | 'methods'> &
  Partial<Pick<Release, 'supersededAt'>>;

export interface NodeChange {
  /** As last worded. */
  node: FrozenNode;
  /** Why it is listed. */
  changes: Message[];
  /** Null where the node is not in that release. */
  before: { weight: number | null; rank: number | null } | null;
  after: NodeChange['before'];
  weightChange: number | null;
}

export interface ReleaseComparison {
  /** What changed, in sentences. Empty where nothing did. */
  summary: Message[];
  /** Nodes whose wording, place or weight figures differ: those of the later tree, then what left it. */
  nodes: NodeChange[];
  settings: { name: Message; before: Message; after: Message }[];
  /** The other figures that differ as they are printed. */
  others: Difference[];
}

function settingsOf(side: Side): [name: Message, value: Message][] {
  const { inputs, resampling, engine } = side;
  const weighting = weightSettingsOf(inputs);
  const { criterion } = lastRatings(inputs, weighting);
  return [
    [words.method, weightingInWords({ settings: weighting, nodes: inputs.nodes, criterion })],
    [words.maxCr, verbatim(String(weighting.maxCr))],
    [words.exclusions, verbatim(String(inputs.exclusions.length))],
    [words.resampling, words.resamplingOf(resampling.resamples, resampling.seed)],
    [words.engine, verbatim(engine)],
    ...correctionsSince(1)
      .map(correctionOf)
      .map(({ name, edition }): [Message, Message] => [
        name,
        editionOf(side) < edition ? words.uncorrected : words.corrected,
      ]),
  ];
}

function ruleChanges(earlier: ReleaseInputs, later: ReleaseInputs): ReleaseComparison['settings'] {
  const rounds = byId(roundsOf(earlier, 'rating'));
  return roundsOf(later, 'rating').flatMap(({ id, name, criteria, thresholds }) =>
    thresholdDifferences(rounds.get(id)?.thresholds ?? thresholds, thresholds, criteria).map(
      ([label, before, after]) => ({ name: reportWords.about(name, label), before, after }),
    ),
  );
}

function changesOf(earlier: readonly FrozenNode[], later: readonly FrozenNode[], id: NodeId): Message[] {
  const [was, is] = [byId(earlier).get(id), byId(later).get(id)];
  if (!was || !is) return [was ? words.removed : words.added];
  return [
    was.name !== is.name && words.renamedFrom(was.name),
    was.definition !== is.definition && words.redefined,
    was.parentId !== is.parentId && words.movedFrom(pathName(earlier, was.parentId)),
  ].flatMap((change) => change || []);
}

function weightReason(differences: readonly Difference[]): Message | null {
  const differs = (measure: string): boolean => differences.some(({ measureKey }) => measureKey === measure);
  if (differs('localWeight')) return changeWords.ownWeight;
  if (differs('globalWeight')) return changeWords.inheritedWeight;
  if (differs('rank')) return changeWords.rankOnly;
  return differences.length > 0 ? changeWords.intervalOnly : null;
}

function roundChanges(earlier: ReleaseInputs, later: ReleaseInputs): Message[] {
  const answersTo = ({ responses }: ReleaseInputs, id: RoundId): Map<PersonId, string> =>
    new Map(
      responses
        .filter(({ roundId }) => roundId === id)
        .map(({ personId, answers }) => [personId, digestOf(answers)]),
    );
  // A release of the first edition froze no items, and so none of the rounds about them.
  const comparable = ({ kind }: Round): boolean =>
    kind === 'rating' || kind === 'pairwise' || Boolean(earlier.items && later.items);
  const ofLater = later.rounds.filter(comparable).flatMap(({ id, name }) => {
    const [was, is] = [answersTo(earlier, id), answersTo(later, id)];
    if (!byId(earlier.rounds).has(id)) return changeWords.newRound(name, is.size);
    const both = [...is].filter(([person]) => was.has(person));
    const changed = both.filter(([person, answers]) => was.get(person) !== answers).length;
    const [added, removed] = [is.size - both.length, was.size - both.length];
    return added + changed + removed > 0 ? changeWords.responses(name, added, changed, removed) : [];
  });
  const gone = earlier.rounds.filter(comparable).filter(({ id }) => !byId(later.rounds).has(id));
  return [...ofLater, ...gone.map(({ name }) => changeWords.roundGone(name))];
}

/** These have sentences, or rows among the settings, of their own. */
const TOLD_APART: readonly string[] = ['nodes', 'rounds', 'responses', 'weightSettings', 'people'];

function stagesChanged(earlier: ReleaseInputs, later: ReleaseInputs): Message[] {
  const changed = inputsSchema
    .keyof()
    .options.filter((name) => !TOLD_APART.includes(name) && earlier[name] && later[name])
    .filter((name) => digestOf(earlier[name]) !== digestOf(later[name]));
  return [...new Set(changed.map((name) => stageName[HANDLING[name].stage]))];
}

export function compareReleases(earlier: Side, later: Side): ReleaseComparison {
  const [oldTree, newTree] = [inReadingOrder(earlier.inputs.nodes), inReadingOrder(later.inputs.nodes)];
  const differences = differencesBetween(frozenBy(later, earlier.figures), frozenBy(earlier, later.figures));
  const visible = differences.filter(isVisible);
  const byKey = groupBy(visible, ({ key }) => key);
  const [oldFigures, newFigures] = [earlier, later].map(
    ({ figures }) => new Map(figures.map(({ key, values }) => [key, values])),
  );
  const nodes = [...newTree, ...oldTree.filter(({ id }) => !byId(newTree).has(id))].map(
    (node): NodeChange => {
      const key = `node/${node.id}`;
      const [before = null, after = null] = [oldFigures, newFigures].map((figures) => {
        const values = figures?.get(key);
        return values && { weight: values.globalWeight ?? null, rank: values.rank ?? null };
      });
      const weightChange =
        before?.weight == null || after?.weight == null ? null : after.weight - before.weight;
      const changes = present([
        ...changesOf(oldTree, newTree, node.id),
        before && after && weightReason(byKey.get(key) ?? []),
      ]);
      return { node, changes, before, after, weightChange };
    },
  );
  const was = settingsOf(earlier);
  const settings = [
    ...settingsOf(later)
      .map(([name, after], place) => ({ name, before: was[place]?.[1] ?? after, after }))
      .filter(({ before, after }) => before.en !== after.en),
    ...ruleChanges(earlier.inputs, later.inputs),
  ];
  const ofTree = changesInWords(treeChanges(later.inputs, oldTree, newTree));
  const stages = stagesChanged(earlier.inputs, later.inputs);
  return {
    summary: present([
      Boolean(earlier.supersededAt ?? later.supersededAt) && differences.length > 0 && changeWords.withdrawal,
      ofTree.length > 0 && changeWords.framework(ofTree),
      ...roundChanges(earlier.inputs, later.inputs),
      stages.length > 0 && changeWords.work(stages),
      settings.length > 0 && changeWords.settings(settings.length),
      visible.length < differences.length && changeWords.slight(differences.length - visible.length),
    ]),
    nodes: nodes.filter(({ changes }) => changes.length > 0),
    settings,
    others: visible.filter(({ key }) => !key.startsWith('node/')),
  };
}
