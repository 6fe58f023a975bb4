import { isSentence, present, type Text } from '../../measures/table';
import type { Message } from '../../messages/message';
import { reportWords } from '../../messages/publish/report';
import { frameWords as words } from '../../messages/publish/report-frame';
import { statementWords } from '../../messages/publish/statements';
import { choiceFor, inOrder } from '../../study/publish/report-plan';
import type { Placement, ReportPlan, StatementKey } from '../../study/records/report-plan';
import { checklistBlocks, type Topic } from './checklists';
import {
  isExhibit,
  type Draft,
  type DraftBlock,
  type DraftColumn,
  type DraftTable,
  type Exhibit,
} from './draft';
import { paragraph, pointingTo, type Chapter, type Prose } from './model';

type DraftChapter = Chapter<DraftBlock>;

/** The summary can be left out like a chapter, but always comes first. */
export const SUMMARY = 'summary';

const STATEMENTS_IN = {
  introduction: ['rationale', 'aim'],
  conduct: [
    'team',
    'recruitment',
    'preparation',
    'interviewers',
    'interviews',
    'approach',
    'piloting',
    'procedure',
    'anonymity',
    'stopping',
  ],
  results: ['departures', 'findings'],
  discussion: ['limitations'],
  declarations: ['ethics', 'registration', 'funding', 'interests'],
} satisfies Record<string, StatementKey[]>;

/** A title that says how consensus was sought. */
const NAMES_METHOD = /delphi|consensus|nominal group|德尔菲|共识/i;

export const placementOf = (
  plan: ReportPlan,
  { id, placement = 'body' }: { id: string; placement?: Placement },
): Placement => choiceFor(plan, id).placement ?? placement;

export const chaptersInOrder = ({ chapters, plan }: Draft): DraftChapter[] =>
  inOrder(chapters, plan.order, ({ id }) => id);

/** A chapter's tables and figures trade places; its paragraphs stay. */
export const blocksInOrder = (blocks: readonly DraftBlock[], plan: ReportPlan): DraftBlock[] =>
  inOrder(blocks, plan.order, (block) => (isExhibit(block) ? block.id : null));

export const columnsInOrder = ({ id, columns }: DraftTable, plan: ReportPlan): DraftColumn[] =>
  inOrder(columns, choiceFor(plan, id).columnOrder ?? [], ({ key }) => key);

function withChosenColumns(block: DraftBlock, plan: ReportPlan): DraftBlock {
  if (block.kind !== 'table') return block;
  const { omittedColumns = [] } = choiceFor(plan, block.id);
  const columns = columnsInOrder(block, plan).filter(({ key }) => !omittedColumns.includes(key));
  return columns.length > 0 ? { ...block, columns } : block;
}

/** Each line of what the team wrote is a paragraph. */
function ownParagraphs(text: string = ''): Prose[] {
  return text.split('\n').flatMap((line) => (line.trim() ? paragraph(line.trim()) : []));
}

/** Nothing where there is nothing to put under the heading. */
function under(level: 1 | 2 | 3, text: Text, blocks: readonly DraftBlock[], id?: string): DraftBlock[] {
  return blocks.length > 0 ? [{ kind: 'heading', level, text, id }, ...blocks] : [];
}

/** Journals want every table and figure named in the text. Those that no sentence names are named where they begin. */
function withPointers(blocks: readonly DraftBlock[]): readonly DraftBlock[] {
  const named = blocks
    .flatMap((block) => (block.kind === 'paragraph' ? block.sentences : []))
    .flatMap((sentence) => (isSentence(sentence) ? (sentence.see ?? []) : []));
  return blocks.map((block, place) => {
    if (block.kind !== 'paragraph') return block;
    const following = blocks.slice(place + 1);
    const end = following.findIndex((next) => !isExhibit(next));
    const unnamed = (end < 0 ? following : following.slice(0, end))
      .filter(isExhibit)
      .filter(({ id }) => !named.includes(id));
    return paragraph(...block.sentences, pointingTo(unnamed, words.details));
  });
}

function summaryOf({ statements }: ReportPlan, chapters: readonly DraftChapter[]): DraftBlock[] {
  const said = (part: 'methods' | 'results'): Text[] =>
    chapters.flatMap(({ summary }) => summary?.[part] ?? []);
  const parts: [Message, Text[]][] = [
    [words.purpose, present([statements.aim?.trim().split('\n')[0] || null])],
    [reportWords.methods, said('methods')],
    [reportWords.results, said('results')],
  ];
  const blocks = parts.flatMap(([name, sentences]) =>
    sentences.length > 0 ? paragraph(words.leadIn(name), ...sentences) : [],
  );
  return under(1, words.summary, blocks, SUMMARY);
}

/** The report as the team has shaped it. The references go between the body and the appendices. */
export function arrange(draft: Draft): { body: DraftBlock[]; appendices: DraftBlock[] } {
  const { plan } = draft;
  const chapters = chaptersInOrder(draft).filter((chapter) => placementOf(plan, chapter) !== 'omitted');
  const inBody = chapters.filter((chapter) => placementOf(plan, chapter) === 'body');
  const isSentBack = (block: DraftBlock): block is Exhibit =>
    isExhibit(block) && placementOf(plan, block) === 'appendix';
  const written = (key: StatementKey): Prose[] => ownParagraphs(plan.statements[key]);
  const statements = (place: keyof typeof STATEMENTS_IN, level: 2 | 3): DraftBlock[] =>
    STATEMENTS_IN[place].flatMap((key) => under(level, statementWords[key].title, written(key), key));

  const places = new Map<Topic, Text>([
    ...(NAMES_METHOD.test(draft.title) ? [['title', words.title] as const] : []),
    ...chapters.toReversed().flatMap(({ covers, title }) => covers.map((topic) => [topic, title] as const)),
    ...Object.values(STATEMENTS_IN)
      .flat()
      .flatMap((key) => (written(key).length > 0 ? [[key, statementWords[key].title] as const] : [])),
  ]);

  function shown(chapter: DraftChapter, part: 'methods' | 'results'): DraftBlock[] {
    const own =
      chapter.guideline && part === 'results' ? checklistBlocks(chapter.guideline, places) : chapter[part];
    const kept = blocksInOrder(own, plan).filter(
      (block) => !isExhibit(block) || placementOf(plan, block) !== 'omitted',
    );
    return [
      ...kept.map((block) => withChosenColumns(block, plan)),
      ...ownParagraphs(choiceFor(plan, chapter.id)[part]),
    ];
  }
  const whole = (chapter: DraftChapter): DraftBlock[] => [
    ...shown(chapter, 'methods'),
    ...shown(chapter, 'results'),
  ];
  const sections = (part: 'methods' | 'results'): DraftBlock[] =>
    inBody.flatMap((chapter) =>
      under(
        2,
        chapter.title,
        withPointers(shown(chapter, part)).filter((block) => !isSentBack(block)),
        chapter.id,
      ),
    );

  const appendices = [
    {
      id: 'further',
      title: words.furtherExhibits,
      blocks: inBody.flatMap((chapter) => under(2, chapter.title, whole(chapter).filter(isSentBack))),
    },
    ...chapters
      .filter((chapter) => !inBody.includes(chapter))
      .map((chapter) => ({ ...chapter, blocks: whole(chapter) })),
  ].filter(({ blocks }) => blocks.length > 0);
  return {
    body: [
      ...(placementOf(plan, { id: SUMMARY }) === 'omitted' ? [] : summaryOf(plan, chapters)),
      ...under(1, words.introduction, statements('introduction', 2)),
      ...under(1, reportWords.methods, [
        ...under(2, words.conduct, statements('conduct', 3)),
        ...sections('methods'),
      ]),
      ...under(1, reportWords.results, [...statements('results', 2), ...sections('results')]),
      ...under(1, words.discussion, statements('discussion', 2)),
      ...under(1, words.declarations, statements('declarations', 2)),
    ],
    appendices: appendices.flatMap(({ id, title, blocks }, index): DraftBlock[] => {
      const letter = String.fromCharCode('A'.charCodeAt(0) + index);
      return [
        { kind: 'heading', level: 1, text: words.appendixTitle(words.appendix(letter), title), id, letter },
        ...blocks,
      ];
    }),
  };
}
