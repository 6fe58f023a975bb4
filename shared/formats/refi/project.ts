import { v5 as namedUuid } from 'uuid';
import { z } from 'zod';
import type { Message } from '../../messages/message';
import { adjudicationSchema } from '../../study/records/agreement';
import { turnSchema, type Attribute, type AttributeValue, type Code } from '../../study/records/transcripts';
import type { Span } from '../../text/spans';
import type { OffsetChoice } from './offsets';

// A REFI-QDA project or codebook as it was understood, before anything is written. Keys are the file's GUIDs.

export const ORIGIN = 'Facetwork';

/** The code palette, as other programs are given it. */
export const COLOURS = [
  '#0072B2',
  '#E69F00',
  '#009E73',
  '#CC79A7',
  '#56B4E9',
  '#D55E00',
  '#7A68B5',
  '#8C8C8C',
];

export const NOTE_LABELS = { include: 'Include: ', exclude: 'Exclude: ' };

export interface RefiCode extends Pick<Code, 'name' | 'definition' | 'include' | 'exclude'> {
  key: string;
  parentKey: string | null;
  colour: number | null;
  /** A node of our framework, which we export as a heading that cannot be applied. */
  isNode: boolean;
  /** The node that it is placed on. */
  nodeKey: string | null;
  authorKey: string | null;
  discardReason: string | null;
}

export interface RefiCoding extends Span {
  codeKey: string;
  /** Null for the consensus layer. */
  coderKey: string | null;
  needsReview: boolean;
}

/** Its turns, finished marks, stars, rulings and interviewee are known only from our own exports. */
export interface RefiTranscript extends Partial<Omit<Extras['sources'][number], 'length'>> {
  key: string;
  name: string;
  /** With LF line ends; offsets are ours. */
  text: string;
  codings: RefiCoding[];
  interviewee?: string;
}

export interface RefiMemo {
  text: string;
  authorKey: string | null;
  createdAt: string | null;
  /** Null for the project as a whole. */
  on: { codeKey: string } | { transcriptKey: string; span: Span | null } | null;
}

export interface RefiAttribute extends Pick<Attribute, 'name' | 'type'> {
  values: { transcriptKey: string; value: AttributeValue }[];
}

export interface RefiProject {
  name: string;
  origin: string;
  synthetic: boolean;
  offsets: OffsetChoice | null;
  coders: { key: string; name: string }[];
  /** Each parent before its children. */
  codes: RefiCode[];
  transcripts: RefiTranscript[];
  memos: RefiMemo[];
  attributes: RefiAttribute[];
  /** Every guess, and all that could not be carried. */
  notes: Message[];
}

/** A file among the sources that nothing refers to, so other programs pass it by. */
export const EXTRAS_FILE = 'facetwork.json';

/** What the standard has no place for, so that our export comes back unchanged. */
export const extrasSchema = z.object({
  synthetic: z.boolean(),
  consensusUser: z.string(),
  needsReview: z.array(z.string()),
  codes: z.array(
    z.object({
      key: z.string(),
      authorKey: z.string().nullable(),
      discardReason: z.string().nullable(),
      /** Where the project had to call it otherwise. */
      name: z.string().optional(),
      nodeKey: z.string().optional(),
    }),
  ),
  /** The framework, where the code tree has its place in the project. */
  nodes: z
    .array(
      z.object({
        key: z.string(),
        parentKey: z.string().nullable(),
        name: z.string(),
        definition: z.string(),
      }),
    )
    .optional(),
  sources: z.array(
    z.object({
      key: z.string(),
      length: z.int(),
      turns: z.array(turnSchema),
      interviewers: z.array(z.string()),
      sheets: z.array(
        z.object({
          coderKey: z.string().nullable(),
          finished: z.boolean(),
          openCoded: z.literal(true).optional(),
        }),
      ),
      stars: z
        .array(turnSchema.pick({ start: true, end: true }).extend({ codeKeys: z.array(z.string()) }))
        .optional(),
      rulings: z
        .array(
          adjudicationSchema
            .pick({ start: true, end: true, applies: true, reason: true, decidedAt: true })
            .extend({ codeKey: z.string() }),
        )
        .optional(),
    }),
  ),
});
export type Extras = z.infer<typeof extrasSchema>;

export const guidOf = (id: string): string =>
  /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(id) ? id : namedUuid(id, namedUuid.URL);

/** GUIDs come in either case, with or without braces. */
export function keyOf(guid: string | undefined): string {
  return (guid ?? '').replace(/[{}\s]/g, '').toLowerCase();
}
