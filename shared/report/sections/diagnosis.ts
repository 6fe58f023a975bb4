import { diagnose, type Diagnosis, type GroupResult } from '../../analysis/items/diagnosis';
import { checkGates } from '../../analysis/items/gate-results';
import { meansByDimension, validationOf, type ValidationStatus } from '../../analysis/items/validation';
import { diagnosisMethods, diagnosisNotes, diagnosisTerms as terms } from '../../messages/diagnosis';
import { diagnosisReport as words, validationTerms } from '../../messages/diagnosis-report';
import { itemFigureWords } from '../../messages/item-figures';
import { criterionName } from '../../messages/item-forms';
import { levelName } from '../../messages/terms';
import type { Resampling } from '../../stats/resampling';
import { bankSummary } from '../../study/items/summary';
import { CRITERIA } from '../../study/items/item-rounds';
import { byId } from '../../study/lookup';
import type { GateProfile } from '../../study/records/items';
import { responsesTo, roundsOf } from '../../study/rounds';
import type { Study } from '../../study/study';
import { pathOf } from '../../study/tree';
import { gapText, gateLabel, groupLabel, score, scoreText } from '../diagnosis-tables';
import {
  intervalCell,
  numberCell,
  paragraph,
  present,
  type Block,
  type Cell,
  type ReportSection,
} from '../document/model';
import { accuracyMap } from '../figures/accuracy-map';
import { gapPlot } from '../figures/gap-plot';

type Part = Pick<ReportSection, 'methods' | 'results'>;

const figure = (value: number | null | undefined): Cell => numberCell(value, 3);
const withInterval = (value: number | null | undefined, ci: [number, number] | null | undefined): Cell[] => [
  figure(value),
  intervalCell(ci, score),
];

function validationPart(study: Study): Part {
  const rounds = roundsOf(study, 'validation').filter((round) => responsesTo(study, round).length > 0);
  if (rounds.length === 0) return { methods: [], results: [] };
  const statuses = [...validationOf(study).values()];
  const count = (wanted: ValidationStatus): number =>
    statuses.filter(({ status }) => status === wanted).length;
  return {
    methods: [
      paragraph(
        words.validationMethod(rounds.length, [...new Set(rounds.map(({ threshold }) => String(threshold)))]),
      ),
    ],
    results: [
      paragraph({
        text: words.validationResult(count('validated'), count('revise'), count('unrated')),
        see: 'item-validation',
      }),
      {
        kind: 'table',
        id: 'item-validation',
        title: validationTerms.byDimension,
        columns: [
          levelName.dimension,
          terms.items,
          validationTerms.rated,
          validationTerms.validated,
          ...CRITERIA.map((criterion) => criterionName[criterion]),
        ],
        rows: meansByDimension(study).map(({ node, items, rated, validated, means }) => [
          node.name,
          items,
          rated,
          validated,
          ...CRITERIA.map((criterion) => numberCell(means[criterion])),
        ]),
      },
    ],
  };
}

function groupBlocks(diagnosis: Diagnosis, { id: name, gap }: GroupResult, group: number): Block[] {
  const { nodes, reference } = diagnosis;
  const tested = nodes.filter(({ items }) => items > 0);
  const gapAt = (node: (typeof nodes)[number]): number => node.groups[group]?.gap?.value ?? Infinity;
  const level = tested.some((node) => node.level === 'dimension') ? 'dimension' : tested.at(-1)?.level;
  const [lowest] = tested
    .filter((node) => node.level === level && gapAt(node) < Infinity)
    .sort((a, b) => gapAt(a) - gapAt(b));
  const caption = itemFigureWords.gapPlot(name, reference ?? '');
  return present<Block>([
    lowest &&
      paragraph({
        text: words.lowestGap(
          name,
          reference ?? '',
          lowest.name,
          gapText({ gap: lowest.groups[group]?.gap ?? null }),
          lowest.exploratory,
        ),
        see: `gaps-${group}`,
      }),
    lowest && {
      kind: 'figure',
      id: `gaps-${group}`,
      caption,
      layout: (canvas) => gapPlot(diagnosis, { group, open: null }, canvas),
    },
    tested.length > 0 && {
      kind: 'table',
      id: `accuracy-${group}`,
      title: gap ? words.gapsOf(name) : itemFigureWords.accuracyPlot(name),
      columns: [
        terms.node,
        terms.items,
        terms.accuracy,
        terms.interval,
        ...(gap ? [terms.gap, terms.interval] : []),
      ],
      rows: tested.map(({ id, name, items, exploratory, groups }) => ({
        indent: pathOf(nodes, id).length - 1,
        cells: [
          `${name}${exploratory ? ' †' : ''}`,
          items,
          ...withInterval(groups[group]?.accuracy, groups[group]?.ci),
          ...(gap ? withInterval(groups[group]?.gap?.value, groups[group]?.gap?.ci) : []),
        ],
      })),
      notes: [words.exploratoryNote],
    },
  ]);
}

/** Respondents may be people under their own names, so the report numbers them. */
function gateBlocks(diagnosis: Diagnosis, profile: GateProfile, place: number): Block[] {
  const verdicts = checkGates(diagnosis, profile);
  if (verdicts.length === 0) return [];
  const id = `gates-${place}`;
  const numbers = new Map(
    diagnosis.respondents.map(({ id, group }, index) => [id, { group, number: index + 1 }]),
  );
  return [
    paragraph({
      text: words.gateResult(profile.name, verdicts.filter(({ passes }) => passes).length, verdicts.length),
      see: id,
    }),
    {
      kind: 'table',
      id,
      title: words.gatesByRespondent(profile.name),
      columns: [
        terms.respondent,
        terms.group,
        terms.node,
        terms.items,
        terms.minimum,
        terms.accuracy,
        terms.verdict,
      ],
      rows: verdicts.flatMap(({ respondent, gates }) =>
        gates.map((gate) => [
          words.numbered(numbers.get(respondent)?.number ?? 0),
          numbers.get(respondent)?.group ?? null,
          gateLabel(gate),
          { printed: `${gate.items}${gate.exploratory ? ' †' : ''}`, values: [gate.items] },
          figure(gate.minimum),
          figure(gate.value),
          gate.passes ? terms.passes : terms.fails,
        ]),
      ),
      notes: [words.numberedNote],
    },
  ];
}

function diagnosisPart(study: Study, resampling: Resampling): Part {
  const diagnosis = diagnose(study, { resampling });
  const { groups, nodes, items, reference } = diagnosis;
  if (groups.length === 0) return { methods: [], results: [] };
  const upper = nodes.filter((node) => node.items > 0 && (node.level !== 'facet' || !node.parentId));
  return {
    methods: [
      paragraph(
        diagnosisMethods.accuracy.explanation,
        roundsOf(study, 'validation').length > 0 && words.allScored,
        groups.some(({ weightedScore }) => weightedScore !== null) &&
          diagnosisMethods.weightedScore.explanation,
        reference !== null && diagnosisMethods.gap.explanation,
        diagnosisNotes.doesNotCertify,
      ),
    ],
    results: [
      paragraph(
        ...groups.map((group, place) => ({
          text: words.groupResult(group.id, group.respondents, scoreText(group)),
          see: place === 0 ? 'diagnosis-groups' : undefined,
        })),
      ),
      {
        kind: 'table',
        id: 'diagnosis-groups',
        title: terms.byGroup,
        columns: [
          terms.group,
          terms.respondents,
          terms.accuracy,
          terms.interval,
          terms.gap,
          terms.interval,
          terms.bestRight,
          terms.worstRight,
          terms.weightedScore,
        ],
        rows: groups.map((group) => [
          groupLabel(diagnosis, group.id),
          group.respondents,
          ...withInterval(group.accuracy, group.ci),
          ...withInterval(group.gap?.value, group.gap?.ci),
          ...[group.bestRight, group.worstRight, group.weightedScore].map(figure),
        ]),
        notes: diagnosis.notes,
      },
      {
        kind: 'figure',
        id: 'diagnosis-map',
        caption: words.mapCaption,
        layout: (canvas) => accuracyMap(diagnosis, { nodes: upper, respondents: [] }, canvas),
      },
      ...groups.flatMap((group, place) => groupBlocks(diagnosis, group, place)),
      {
        kind: 'table',
        id: 'diagnosis-items',
        title: diagnosisMethods.itemStatistics.name,
        columns: [terms.item, levelName.facet, terms.respondents, terms.difficulty, terms.discrimination],
        rows: items.map(({ name, facetId, n, difficulty, discrimination }) => [
          name,
          (facetId && byId(nodes).get(facetId)?.name) ?? null,
          n,
          figure(difficulty),
          figure(discrimination),
        ]),
        notes: [diagnosisMethods.itemStatistics.explanation],
      },
      ...study.gateProfiles.flatMap((profile, place) => gateBlocks(diagnosis, profile, place)),
    ],
  };
}

/** The item bank, its validation and the diagnosis; null where the study has no items. */
export function diagnosisSection(study: Study, resampling: Resampling): ReportSection | null {
  if (study.items.length === 0) return null;
  const { items, scenarios, facets, adapted } = bankSummary(study);
  const parts = [validationPart(study), diagnosisPart(study, resampling)];
  return {
    title: words.title,
    methods: [
      paragraph(words.bank(items, scenarios, facets, adapted)),
      ...parts.flatMap(({ methods }) => methods),
    ],
    results: parts.flatMap(({ results }) => results),
  };
}
