import { diagnose } from '../../analysis/diagnosis/diagnosis';
import {
  changeTable,
  comparedGroups,
  gapText,
  groupName,
  groupTable,
  itemTable,
  nodeTable,
  reliabilityTable,
  scoreText,
} from '../../analysis/diagnosis/diagnosis-tables';
import { exploratoryNotes, itemNotes, negativeItems } from '../../analysis/diagnosis/diagnosis-notes';
import { checkGates } from '../../analysis/diagnosis/gate-results';
import { verdictTable } from '../../analysis/diagnosis/gate-tables';
import type { Diagnosis, NodeResult } from '../../analysis/diagnosis/results';
import { DIAGNOSIS as M } from '../../measures/diagnosis';
import { present, withNotes, withoutColumns } from '../../measures/table';
import { diagnosisNotes } from '../../messages/diagnosis/diagnosis';
import { diagnosisReport as words } from '../../messages/diagnosis/diagnosis-report';
import { diagnosisChartWords } from '../../messages/diagnosis/diagnosis-charts';
import { leastAnsweredOf } from '../../study/diagnosis/gates';
import { modelsOf } from '../../study/diagnosis/models';
import type { GateProfile } from '../../study/records/diagnosis';
import { roundsOf } from '../../study/rounds';
import type { Study } from '../../study/study';
import { accuracyMap } from '../charts/accuracy-map';
import { gapPlot } from '../charts/gap-plot';
import {
  figure,
  paragraph,
  pointingTo,
  supplementary,
  type Block,
  type ReportSection,
} from '../document/model';
import { testedModels } from './tested-models';

/** Further gates go on in a table of their own, so that each fits the page. */
const GATES_PER_TABLE = 5;

/** One group's accuracy on every node, beside the reference group's where there is one. */
function groupBlocks(diagnosis: Diagnosis, group: number): Block[] {
  const { groups, reference } = diagnosis;
  const name = groups[group]?.id ?? '';
  const table = nodeTable(diagnosis, group);
  const tested = table.entries;
  if (tested.length === 0) return [];
  const gapAt = (node: NodeResult): number => node.groups[group]?.gap?.value ?? Infinity;
  const level = tested.some((node) => node.level === 'dimension') ? 'dimension' : tested.at(-1)?.level;
  const [lowest] = tested
    .filter((node) => node.level === level && gapAt(node) < Infinity)
    .sort((a, b) => gapAt(a) - gapAt(b));
  const figureId = `gaps-${group}`;
  return present<Block>([
    paragraph(
      !lowest && pointingTo(table.id, words.byNode(groupName(name))),
      lowest && {
        text: words.lowestGap(
          name,
          reference ?? '',
          lowest.name,
          gapText({ gap: lowest.groups[group]?.gap ?? null }),
          lowest.exploratory,
        ),
        see: [figureId, table.id],
      },
    ),
    lowest &&
      figure(figureId, diagnosisChartWords.gapPlot(name, reference ?? ''), (canvas) =>
        gapPlot(diagnosis, { group, open: null }, canvas),
      ),
    supplementary(table),
  ]);
}

function gateBlocks(diagnosis: Diagnosis, profile: GateProfile): Block[] {
  const verdicts = checkGates(diagnosis, profile);
  if (verdicts.length === 0) return [];
  const tables = [...profile.gates.keys()]
    .filter((gate) => gate % GATES_PER_TABLE === 0)
    .map((start) => verdictTable(profile, verdicts, start, start + GATES_PER_TABLE));
  const passed = verdicts.filter(({ passes }) => passes).length;
  return [
    paragraph({
      text: words.gateResult(
        profile.name,
        passed,
        verdicts.length,
        M.minimum.format(leastAnsweredOf(profile)),
      ),
      see: tables[0]?.id,
    }),
    ...tables,
  ];
}

/** The diagnosis of a de-identified study; null where nobody has answered. */
export function diagnosisSection(study: Study): ReportSection | null {
  if (study.items.length === 0) return null;
  const diagnosis = diagnose(study);
  const { groups, nodes, respondents, reference, changes } = diagnosis;
  if (groups.length === 0) return null;
  const sheets = modelsOf(study).filter(({ answers }) => answers.length > 0);
  const names = sheets.map(({ respondent }) => respondent);
  const models = respondents.filter(({ id }) => names.includes(id));
  const columns = models.map((model) => respondents.indexOf(model));
  const upper = nodes.filter((node) => node.items > 0 && (node.level !== 'facet' || !node.parentId));
  const rated = diagnosis.items.filter(({ discrimination }) => discrimination !== null);
  const hasReliability = diagnosis.reliability.some(({ kr20 }) => kr20 !== null);
  const hasMap = upper.length > 0 && groups.length + models.length > 1;
  const gates = study.gateProfiles.flatMap((profile) => gateBlocks(diagnosis, profile));
  // The tables of nodes and items mark their own limits, and the text counts the items that need another look.
  const saidElsewhere = [
    ...exploratoryNotes(diagnosis),
    ...itemNotes(diagnosis),
    diagnosisNotes.negative(negativeItems(diagnosis).map(({ name }) => name)),
  ].map(({ en }) => en);
  const [byGroup, byItem] = [groupTable(diagnosis, models), itemTable(diagnosis)];
  const overall = words.summary(
    groups.map((group) => [groupName(group.id), scoreText(group), group.respondents]),
  );
  return {
    title: words.title,
    summary: { results: [overall] },
    methods: [
      ...testedModels(sheets),
      paragraph(
        { text: M.accuracy.explanation ?? '', cite: M.accuracy.cite },
        roundsOf(study, 'validation').length > 0 && words.allScored,
        groups.some(({ weightedScore }) => weightedScore !== null) && M.weightedScore.explanation,
        groups.some(({ gap }) => gap) && { text: M.gap.explanation ?? '', cite: M.gap.cite },
        changes.length > 0 && M.change.explanation,
        gates.length > 0 && words.gateMethod(reference),
        diagnosisNotes.doesNotCertify,
      ),
    ],
    results: present<Block>([
      paragraph({ text: overall, see: ['diagnosis-groups', 'diagnosis-map'] }),
      withNotes(
        byGroup,
        diagnosis.notes.filter(({ en }) => !saidElsewhere.includes(en)),
      ),
      hasMap &&
        figure('diagnosis-map', diagnosisChartWords.heatMap, (canvas) =>
          accuracyMap(diagnosis, { nodes: upper, respondents: columns }, canvas),
        ),
      ...comparedGroups(diagnosis).flatMap((group) => groupBlocks(diagnosis, group)),
      ...changes.flatMap((own) => {
        const table = changeTable(diagnosis, own);
        const text = words.changeResult(
          groupName(own.from),
          groupName(own.to),
          own.respondents,
          gapText({ gap: own }),
        );
        return [paragraph({ text, see: table.id }), table];
      }),
      paragraph(
        { text: words.itemsResult(rated.length, negativeItems(diagnosis).length), see: 'diagnosis-items' },
        hasReliability && pointingTo('diagnosis-reliability', words.reliabilityLead),
      ),
      supplementary(withNotes(withoutColumns(byItem, ['discriminationReading']), itemNotes(diagnosis))),
      hasReliability && withoutColumns(reliabilityTable(diagnosis), ['kr20Reading']),
      ...gates,
    ]),
  };
}
