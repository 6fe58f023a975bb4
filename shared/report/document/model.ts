import { present, type ResultTable, type Sentence, type Text } from '../../measures/table';
import type { LevelNames } from '../../messages/levels';
import type { Message } from '../../messages/message';
import type { ReportPlan } from '../../study/records/report-plan';
import type { Canvas, Drawing } from '../drawing/drawing';

// What the report says, in every language. `draftOf` fills its tables and draws its figures, `arrange` applies the
// team's choices, and `typeset` numbers what is left.

export interface Illustration {
  kind: 'figure';
  id: string;
  caption: Text;
  layout(canvas: Canvas): Drawing;
  /** What it draws, for the workbook. */
  data?: ResultTable;
}

export type Prose =
  /** A sentence can refer to an appendix, whose heading has its letter, by its id. */
  | { kind: 'heading'; level: 1 | 2 | 3; text: Text; id?: string; letter?: string }
  | { kind: 'paragraph'; sentences: readonly (Text | Sentence)[] }
  | { kind: 'list'; entries: readonly Text[] };

export interface Placed {
  /** Where it goes unless the team says otherwise. Absent is the body. */
  placement?: 'appendix';
}

export type Block = Prose | ((ResultTable | Illustration) & Placed);

/** One stage's share of the report. Its title heads its blocks under Methods and again under Results. */
export interface ReportSection<Part = Block> {
  title: Message;
  methods: readonly Part[];
  results: readonly Part[];
  /** Its sentence or two in the summary. */
  summary?: { methods?: readonly Text[]; results?: readonly Text[] };
  /** One that does not apply is given as false or null. */
  covers?: readonly (Finding | false | null)[];
  /** It is this guideline's checklist, which is written once everything else has its place. */
  guideline?: GuidelineId;
}

/** What a reporting guideline asks for and the report can say by itself. */
export type Finding =
  | 'title'
  | 'eligibility'
  | 'panel'
  | 'steps'
  | 'rules'
  | 'stopping'
  | 'repeats'
  | 'changes'
  | 'outcome'
  | 'corpus'
  | 'saturation'
  | 'quotes'
  | 'tree'
  | 'software';

export type GuidelineId = 'accord' | 'coreq';

/** A section as the team chooses it. */
export interface Chapter<Part = Block> extends ReportSection<Part> {
  /** Stored in the team's choices, and so never renamed. */
  id: string;
  /** Where it goes unless the team says otherwise. */
  placement: 'body' | 'appendix';
  covers: readonly Finding[];
}

export interface Report<Part = Block> {
  title: string;
  /** Lines under the title. */
  subtitles: readonly Text[];
  chapters: readonly Chapter<Part>[];
  plan: ReportPlan;
  levelNames?: LevelNames;
}

export function paragraph(...sentences: (Text | Sentence | false | null | undefined)[]): Prose {
  return { kind: 'paragraph', sentences: present(sentences) };
}

export function figure(id: string, caption: Text, layout: Illustration['layout']): Illustration {
  return { kind: 'figure', id, caption, layout };
}

/** A table or figure that a paper would leave to its supplement. */
export function supplementary(exhibit: ResultTable | Illustration): Block {
  return { ...exhibit, placement: 'appendix' };
}

/** A sentence such as "{see} gives the prompts". */
export function pointingTo(see: string | readonly { id: string }[], text: Message): Sentence {
  return { text, see: typeof see === 'string' ? see : see.map(({ id }) => id), pointer: true };
}

export function subheading(text: Text): Prose {
  return { kind: 'heading', level: 3, text };
}
