import {
  Document,
  Footer,
  HeadingLevel,
  Packer,
  PageNumber,
  Paragraph,
  Table,
  TableCell,
  TableRow,
  TextRun,
  type IParagraphOptions,
  type IRunOptions,
  type ITableCellOptions,
} from 'docx';
import { inOwnWords } from '../../messages/levels';
import type { Language, Message } from '../../messages/message';
import { formMessages } from '../../messages/rounds/form';
import { questionnaireMessages as words } from '../../messages/rounds/questionnaire';
import { consentText } from '../../messages/rounds/rounds';
import { wordWords } from '../../messages/rounds/word';
import { pseudonymOf } from '../../study/people';
import type { PersonId } from '../../study/records/ids';
import type { Study } from '../../study/study';
import { SCALE_POINTS } from '../../study/weights/judgments';
import { withoutForbiddenCharacters } from '../markup';
import { askedOf, isField, marksOf, type AskedRound, type AskedRow, type AskedTable } from './asked';
import { codeOf } from './questionnaire';
import { lastRoundText } from './rating-worksheets';
import { sentTextProperties } from './sent-text';

// Lengths are in twentieths of a point, on A4 lying down with 15 mm margins.
const PAGE = {
  size: { width: 11906, height: 16838, orientation: 'landscape' },
  margin: { top: 850, right: 850, bottom: 850, left: 850 },
} as const;
const TEXT_WIDTH = 16838 - 2 * 850;
const [NUMBER_WIDTH, MARK_WIDTH, TYPED_WIDTH, WORDS_WIDTH] = [620, 440, 1200, 1500];
const [HEAD_FILL, ANSWER_FILL, NOTE_FILL] = ['E4EEF6', 'FFFDF2', 'F4F4F1'];

/** A heavier line sets each question off from the one before, and the middle of a pair's scale is shaded. */
function markBox(place: number, count: number): Partial<ITableCellOptions> {
  if (place === 0) return { borders: { left: { style: 'single', size: 12, color: '000000' } } };
  return count === SCALE_POINTS.length && SCALE_POINTS[place] === 1 ? { shading: { fill: HEAD_FILL } } : {};
}

/** Answer columns are as wide as their headings need, and the others share the rest, a definition counting double. */
function widthsOf({ cells }: AskedRow): number[] {
  const narrow = cells.map(
    (cell) =>
      marksOf(cell)?.map(({ en }) => (en.length > 2 ? WORDS_WIDTH : MARK_WIDTH)) ??
      ('choices' in cell ? [TYPED_WIDTH] : null),
  );
  const shares = cells.map((cell, place) =>
    narrow[place] ? 0 : cell.heading === words.definition ? 2 : isField(cell) ? 1.6 : 1,
  );
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const unit = (TEXT_WIDTH - NUMBER_WIDTH - sum(narrow.flatMap((widths) => widths ?? []))) / sum(shares);
  return [NUMBER_WIDTH, ...shares.flatMap((share, place) => narrow[place] ?? Math.floor(share * unit))];
}

/** One expert's questionnaire: a letter, how to answer, and the tables with the last round's feedback. */
export async function writeWordQuestionnaire(
  study: Study,
  round: AskedRound,
  personId: PersonId,
  language: Language,
): Promise<Uint8Array> {
  const sent: string[] = [];
  const t = (text: Message | string): string => inOwnWords(text, language, study.about.levelNames);
  const paragraphs = (
    text: Message | string,
    options: IParagraphOptions = {},
    run: IRunOptions = {},
  ): Paragraph[] =>
    withoutForbiddenCharacters(t(text))
      .split(/\r?\n/)
      .map((line) => {
        sent.push(line);
        return new Paragraph({ ...options, children: [new TextRun({ ...run, text: line })] });
      });
  const inCell = { style: 'InTable' };
  const centred = { ...inCell, alignment: 'center' } as const;
  const box = (children: Paragraph[], fill?: string, options: Partial<ITableCellOptions> = {}): TableCell =>
    new TableCell({ children, verticalAlign: 'center', shading: fill ? { fill } : undefined, ...options });
  const blank = (isMark: boolean, options?: Partial<ITableCellOptions>): TableCell =>
    box([new Paragraph(isMark ? centred : inCell)], ANSWER_FILL, options);

  function headOf({ cells }: AskedRow): TableRow[] {
    const marks = cells.flatMap((cell) => marksOf(cell) ?? []);
    const head = (text: Message, options?: Partial<ITableCellOptions>): TableCell =>
      box(paragraphs(text, { ...centred, keepNext: true }, { bold: true }), HEAD_FILL, options);
    const rowSpan = marks.length > 0 ? 2 : 1;
    const top = cells.map((cell) =>
      head(cell.heading, marksOf(cell) ? { columnSpan: marksOf(cell)?.length } : { rowSpan }),
    );
    const rows = [
      [head(wordWords.number, { rowSpan }), ...top],
      ...(marks.length > 0 ? [marks.map((mark) => head(mark))] : []),
    ];
    return rows.map((children) => new TableRow({ children, tableHeader: true, cantSplit: true }));
  }

  function rowsOf({ code, cells, item, banner, addition }: AskedRow, columns: number): TableRow[] {
    const across = (children: Paragraph[]): TableRow =>
      new TableRow({ cantSplit: true, children: [box(children, NOTE_FILL, { columnSpan: columns })] });
    const feedback = item && lastRoundText(item, language);
    const boxes = addition
      ? [
          box(paragraphs(wordWords.addition, inCell, { italics: language === 'en' })),
          blank(false, { columnSpan: columns - 2 }),
        ]
      : cells.flatMap((cell) =>
          isField(cell)
            ? (marksOf(cell)?.map((_, place, all) => blank(true, markBox(place, all.length))) ??
              blank('choices' in cell))
            : box(
                paragraphs(
                  cell.text,
                  cell.heading === words.first ? { ...inCell, alignment: 'right' } : inCell,
                ),
              ),
        );
    return [
      ...(banner ? [across(paragraphs(banner, { ...inCell, keepNext: true }, { bold: true }))] : []),
      new TableRow({
        cantSplit: true,
        height: { value: 440, rule: 'atLeast' },
        children: [box(paragraphs(code, { ...centred, keepNext: Boolean(feedback) })), ...boxes],
      }),
      ...(feedback
        ? [
            across(
              paragraphs(`↑ ${feedback.replaceAll('\n', '  |  ')}`, inCell, { size: 17, color: '444444' }),
            ),
          ]
        : []),
    ];
  }

  function sectionOf({ title, lead, rows }: AskedTable): (Paragraph | Table)[] {
    const [first] = rows;
    if (!first) return [];
    const columnWidths = widthsOf(first);
    return [
      ...(t(title) ? paragraphs(title, { heading: HeadingLevel.HEADING_1 }) : []),
      ...lead.flatMap((line) => paragraphs(line, { keepNext: true })),
      new Table({
        columnWidths,
        layout: 'fixed',
        width: { size: TEXT_WIDTH, type: 'dxa' },
        margins: { top: 40, bottom: 40, left: 60, right: 60 },
        rows: [...headOf(first), ...rows.flatMap((row) => rowsOf(row, columnWidths.length))],
      }),
    ];
  }

  const { guide, tables } = askedOf(study, round, personId);
  const isTyped = tables[0]?.rows[0]?.cells.some((cell) => 'choices' in cell && cell.isTyped);
  const part = (title: Message, lines: readonly (Message | string | false | undefined)[]): Paragraph[] => [
    ...paragraphs(title, { heading: HeadingLevel.HEADING_1 }),
    ...lines.flatMap((line) => (line ? paragraphs(line) : [])),
  ];
  const children = [
    ...paragraphs(`${study.about.name} · ${t(wordWords.title)}`, { heading: HeadingLevel.TITLE }),
    ...paragraphs(
      `${round.name}  ·  ${t(words.code)} ${codeOf(round, personId)}`,
      { alignment: 'center' },
      { size: 18, color: '555555' },
    ),
    ...(study.about.synthetic
      ? paragraphs(formMessages.synthetic, { alignment: 'center' }, { bold: true })
      : []),
    ...[
      wordWords.dear(pseudonymOf(study, personId)),
      wordWords.letter(study.about.name, round.name),
      round.instructions,
    ].flatMap((line) => (line ? paragraphs(line) : [])),
    ...(round.consent ? part(words.consent, [consentText(round.consent), words.returningConsents]) : []),
    ...part(words.help, [
      ...guide,
      wordWords.markOne,
      isTyped && wordWords.typeOne,
      round.kind === 'rating' && wordWords.changesGoRight,
    ]),
    ...tables.flatMap(sectionOf),
  ];
  const font = { ascii: 'Times New Roman', hAnsi: 'Times New Roman', eastAsia: 'SimSun' };
  const pageNumber = new Paragraph({
    alignment: 'center',
    children: [new TextRun({ children: [PageNumber.CURRENT], size: 18 })],
  });
  const document = new Document({
    creator: 'Facetwork',
    lastModifiedBy: 'Facetwork',
    customProperties: sentTextProperties(sent),
    styles: {
      default: {
        document: {
          run: { font, size: 22, language: { value: 'en-GB', eastAsia: 'zh-CN' } },
          paragraph: { spacing: { before: 60, after: 60 } },
        },
        title: { run: { font, size: 32, bold: true }, paragraph: { alignment: 'center' } },
        heading1: {
          run: { font, size: 25, bold: true, color: '000000' },
          paragraph: { keepNext: true, spacing: { before: 260, after: 80 } },
        },
      },
      paragraphStyles: [
        {
          id: 'InTable',
          name: 'In table',
          run: { size: 20 },
          paragraph: { spacing: { before: 0, after: 0 } },
        },
      ],
    },
    sections: [
      { properties: { page: PAGE }, footers: { default: new Footer({ children: [pageNumber] }) }, children },
    ],
  });
  return new Uint8Array(await Packer.toArrayBuffer(document));
}
