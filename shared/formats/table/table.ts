import type { Layout, Why } from '../../messages/files/reading';
import type { Message } from '../../messages/message';
import type { Given } from '../../settings/setting';
import type { TABLE_SETTINGS } from '../../settings/tables';

export interface TableRow {
  /** The row's number in the file, from 1, for refusals. */
  number: number;
  /** Trimmed text, as many as the header has; '' where blank. A workbook's dates read 2026-01-03. */
  cells: string[];
}

/** What the user has settled, by flag, in `study.json` or in the preview. */
export type Choices = Given<typeof TABLE_SETTINGS>;

export interface TableOptions extends Choices {
  /** The choices are meant for the files of a folder, or for several to be joined, so one may lack what they name. */
  isInFolder?: boolean;
  isJoined?: boolean;
  /** Further choices by a file's name, or for "*". */
  tables?: Readonly<Record<string, Choices>>;
  /** Collects how each file was read, for the command to report. */
  readings?: Map<string, Table | Reading>;
}

/** An answer to a question: the choices that it makes, and what it means. */
export type Answer = [choices: Choices, meaning: Message];

/** A place where two readings are plausible. Its answers come likeliest first. */
export interface Doubt {
  question: Message;
  column?: number;
  row?: number;
  answers: Answer[];
}

/** A CSV, TSV or workbook sheet, once its header is found and the rows that are no data are set aside. */
export interface Table {
  file: string;
  header: string[];
  headerRow: number;
  /** The first row of a header that takes several, where a survey has its own names for the questions. */
  upperHeader?: string[];
  rows: TableRow[];
  rowsLeftOut: (TableRow & { why: Why })[];
  hiddenColumns: number[];
  doubts: Doubt[];
  /** The choices that hold for this file, and those that had an effect, as "layout" or "ignore Mean". */
  choices: TableOptions;
  heeded: string[];
  /** Every guess made about the file. */
  notes: Message[];
  /** How a text file was decoded. */
  encoding?: string;
  /** A workbook's sheets, and the one that was read. */
  sheets?: string[];
  sheet?: string;
  /** Where the sheets share a header: all their rows, behind a column of the sheets' names. */
  stacked?: Table;
}

/** A role that a column can have. */
export interface RoleSpec {
  name: Message;
  /** Several columns can have it. */
  isMany?: boolean;
}

/** A table with the role of each column, or why it is left out. */
export interface Reading<Role extends string = string> extends Table {
  roles: Readonly<Record<Role, RoleSpec>>;
  /** Undefined only while the reading is being proposed. */
  uses: (Role | Why | undefined)[];
  layout: Layout;
  /** The layouts to choose from, where there is a choice. */
  layouts?: readonly Layout[];
  direction?: { setting: 'codersIn' | 'expertsIn'; value: 'rows' | 'columns' };
  /** Whom and what it counts by role, where that is more than the headings of the role's columns. */
  counted?: Record<string, string[]>;
}

/** A table on its way out: numbers stay numbers, text stays text, null is blank. */
export type OutputCell = string | number | null;
export interface Worksheet {
  name: string;
  rows: OutputCell[][];
  /** By row and column, without the equals sign. The cell in `rows` is the result that a viewer shows until it calculates. */
  formulas?: (string | null)[][];
  /** The columns whose formulas show three decimals. */
  decimals?: number[];
  /** Makes the sheet a questionnaire: long text wraps, and these cells are shaded for an answer. Counted from 0. */
  fields?: { row: number; column: number; choices?: string[]; hint?: string }[];
}
