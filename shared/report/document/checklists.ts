import { resultTable, type Text } from '../../measures/table';
import type { WorkKey } from '../../measures/works';
import { listOf, type Message } from '../../messages/message';
import { accordPoints, coreqPoints, guidelineWords as words } from '../../messages/publish/checklists';
import { STATEMENTS, type StatementKey } from '../../study/records/report-plan';
import { draftTable, type Draft, type DraftBlock } from './draft';
import { paragraph, type Finding, type GuidelineId } from './model';

export type Topic = StatementKey | Finding;

export interface Guideline {
  name: string;
  cite: WorkKey;
  points: Record<string, Message>;
  /** A point is met when each of its topics is in the report. */
  needs: Record<string, Topic[]>;
}

// prettier-ignore
const ACCORD: Record<keyof typeof accordPoints, Topic[]> = {
  T1: ['title'], I1: ['rationale'], I2: ['aim'], I3: ['rationale'],
  M1: ['registration'], M2: ['team'], M3: ['eligibility', 'recruitment'], M4: ['recruitment'], M5: ['team'],
  M6: ['preparation'], M7: ['preparation'], M8: ['preparation'], M9: ['steps', 'stopping'], M10: ['rules'],
  M11: ['procedure'], M12: ['rules'], M13: ['repeats'], M14: ['procedure'], M15: ['rules'], M16: ['piloting'],
  M17: ['procedure'], M18: ['anonymity'], M19: ['team'], M20: ['recruitment'], M21: ['recruitment'],
  R1: ['procedure'], R2: ['departures'], R3: ['steps', 'panel'], R4: ['outcome'], R5: ['changes'],
  D1: ['limitations'], D2: ['limitations'], O1: ['interests'], O2: ['interests'], O3: ['funding'],
};

// prettier-ignore
const COREQ: Record<keyof typeof coreqPoints, Topic[]> = {
  1: ['interviewers'], 2: ['interviewers'], 3: ['interviewers'], 4: ['interviewers'], 5: ['interviewers'],
  6: ['interviewers'], 7: ['interviewers'], 8: ['interviewers'], 9: ['approach'], 10: ['recruitment'],
  11: ['recruitment'], 12: ['corpus'], 13: ['recruitment'], 14: ['interviews'], 15: ['interviews'], 16: ['interviews'],
  17: ['interviews'], 18: ['interviews'], 19: ['interviews'], 20: ['interviews'], 21: ['interviews'],
  22: ['saturation'], 23: ['interviews'], 24: ['corpus'], 25: ['tree'], 26: ['approach'], 27: ['software'],
  28: ['approach'], 29: ['quotes'], 30: ['findings'], 31: ['tree'], 32: ['findings'],
};

/** The statement that says what the report could not find out by itself. */
const STATED_UNDER: Partial<Record<Topic, StatementKey>> = {
  quotes: 'findings',
  repeats: 'procedure',
  eligibility: 'recruitment',
};

export const GUIDELINES = {
  accord: { name: 'ACCORD', cite: 'gattrell2024', points: accordPoints, needs: ACCORD },
  coreq: { name: 'COREQ', cite: 'tong2007', points: coreqPoints, needs: COREQ },
} satisfies Record<GuidelineId, Guideline>;

/** `places` has the heading under which each topic that the report shows is found. */
export function checklistBlocks(id: GuidelineId, places: ReadonlyMap<Topic, Text>): DraftBlock[] {
  const { name, cite, points, needs }: Guideline = GUIDELINES[id];
  function whereIs(number: string): Message {
    const topics = needs[number] ?? [];
    const found = topics.flatMap(
      (topic) => places.get(topic) ?? places.get(STATED_UNDER[topic] ?? topic) ?? [],
    );
    if (found.length === 0) return words.missing;
    const list = listOf([...new Set(found)]);
    return found.length < topics.length ? words.partly(list) : list;
  }
  return [
    paragraph({ text: words.lead(name), cite: [cite] }),
    draftTable(
      resultTable({
        id: `${id}-checklist`,
        title: words.title(name),
        entries: Object.entries(points),
        columns: [
          { heading: words.item, cell: ([number]) => number },
          { heading: words.point, cell: ([, point]) => point },
          { heading: words.where, cell: ([number]) => whereIs(number) },
        ],
      }),
    ),
  ];
}

const ASKED_OF_EVERY_STUDY: readonly Topic[] = [
  'rationale',
  'aim',
  'recruitment',
  'departures',
  'limitations',
  'ethics',
  'registration',
  'funding',
  'interests',
];

/** The statements to offer: those that the study's guidelines ask for, and any that was written. */
export function statementsFor({ chapters, plan }: Draft): StatementKey[] {
  const needed = chapters.flatMap(({ guideline }) =>
    guideline ? Object.values(GUIDELINES[guideline].needs).flat() : [],
  );
  const asked = [...ASKED_OF_EVERY_STUDY, ...needed];
  return STATEMENTS.filter((key) => asked.includes(key) || plan.statements[key]);
}
