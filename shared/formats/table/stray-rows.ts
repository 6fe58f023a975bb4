// Rows that are no data: totals and other figures, remarks, a repeated header, and a survey's trial runs.
import { answers, questions, shapeNames, type Why } from '../../messages/files/reading';
import type { Message } from '../../messages/message';
import { groupBy } from '../../study/lookup';
import { isMissing, isNoScore, parseNumber } from './cells';
import { doubt, isPlainLabel, leaveOutRows, leavingOut, rowLabel, rowName } from './choices';
import { filledCount, textOf } from './grid';
import { namePattern, shapesOf, type Beside } from './shapes';
import type { Table, TableRow } from './table';
import { mayBeAName, verdictOn } from './verdict';
import { hints, isExport, means, namesFigure } from './vocabulary';

/** In a longer table only this many closing rows are examined, since each is set against all the others. */
const MOST_EXAMINED = 1000;
const MOST_SUSPECTS = 40;

/** `label` stands for the row in the answers, where that is not its first cell. */
export function doubtRow(table: Table, row: TableRow, sign: Message, label?: string): void {
  const labels = [label && isPlainLabel(label) ? label : rowLabel(table, row)];
  const question = questions.row(label ?? rowName(row), sign);
  doubt(table, question, [leavingOut(...labels), [{ asData: labels }, answers.isData]], { row: row.number });
}

/** Qualtrics marks these in words, or in numbers under its own headings. */
export function trialRunTest({ header }: Pick<Table, 'header'>): (row: TableRow) => boolean {
  const marks = [...header.keys()].filter(
    (column) =>
      /^(status|response type|distribution ?channel)$/i.test(header[column] ?? '') && isExport({ header }),
  );
  const hasCodes = header.some((heading) => /^response ?id$/i.test(heading));
  const mark = hasCodes ? /\b(preview|test|spam)$|^(1|2|8|9|12|17)$/i : /\b(preview|test|spam)$/i;
  return ({ cells }) => marks.some((column) => mark.test(cells[column] ?? ''));
}

const isFigure = (cell: string): boolean => parseNumber(cell.replace(/[%％]$/, '')) !== null;

/** The rows that are figures of the others. Those that may be get a doubt. */
function summariesIn(table: Table): Set<TableRow> {
  const { header, rows } = table;
  const examined = rows.slice(-MOST_EXAMINED).filter((row) => filledCount(row) > 1);
  const pattern = namePattern(examined.map(rowName));
  const isNamed = (row: TableRow): boolean => means(rowName(row), 'summary', 'statistic');
  const isOdd = (row: TableRow): boolean =>
    isNamed(row) ||
    pattern.breaks(rowName(row)) ||
    (hints(rowName(row), 'derived') && !pattern.fits(rowName(row)));
  const closing = examined.slice(examined.findLastIndex((row) => !isOdd(row)) + 1);
  // AutoSum writes no label.
  const unlabelled = rows
    .slice(-1)
    .find((last) => rows.every((row) => !row.cells[0] === (row === last)) && isFigure(rowName(last)));
  const suspects = new Set([...examined.filter(isNamed), ...closing, ...(unlabelled ? [unlabelled] : [])]);
  const last = examined.at(-1);
  if (last && examined.length > 3 && !pattern.fits(rowName(last))) suspects.add(last);
  // In a table with a row for each answer, a person's name comes back.
  for (const [name, own] of groupBy(suspects, rowName))
    if (own.length > 1 && !(means(name, 'summary', 'statistic') && !mayBeAName(name)))
      own.forEach((row) => suspects.delete(row));
  if (suspects.size === 0) return suspects;
  const plain = rows.filter((row) => !suspects.has(row));
  const columns = header.map((_, column) => plain.flatMap(({ cells }) => cells[column] || []));
  const values = new Set(columns.flat());

  const isSummary = (row: TableRow): boolean => {
    const [name, isClosing] = [rowName(row), closing.includes(row)];
    const start = row === unlabelled ? 0 : row.cells.indexOf(name) + 1;
    const line = row.cells.flatMap((cell, column) => {
      const isComputed = !isClosing && means(header[column] ?? '', 'statistic', 'summary');
      return column < start || isComputed || isMissing(cell) || isNoScore(cell)
        ? []
        : { cell, others: columns[column] ?? [] };
    });
    const shapes = shapesOf(line).filter(
      ({ kind, isTelling }) =>
        kind !== 'blocks' && (isTelling || isClosing || row === last || row === unlabelled),
    );
    const has = (shape: string): boolean => shapes.some(({ kind }) => kind === shape);
    // A matrix may have an item called "Total", so there only a true sum is one. An item has 1 on the diagonal.
    if (parseNumber(row.cells[header.indexOf(name)] ?? '') === 1) return false;
    if (row === unlabelled || header.includes(name)) return has('sum') || (row === unlabelled && has('mean'));
    const breaks = pattern.breaks(name);
    const isCounted = ({ cell, others }: Beside): boolean =>
      /^\d/.test(cell) && !/^\d/.test(others[0] ?? '0');
    if (isClosing && isNamed(row) && namesFigure(name, 'sum') && line.length > 0 && line.every(isCounted))
      return true;
    if (!line.every(({ cell }) => isFigure(cell)))
      return isClosing && has('mode') && namesFigure(name, 'mode') && (isNamed(row) || breaks);
    if (means(name, 'statistic')) return true;
    const foreign = line.filter(({ cell }) => !values.has(cell));
    // Beneath words, or beneath a short scale, figures of its own give a row away.
    const isForeign = foreign.length === line.length && line.length > 1 && values.size < plain.length * 2;
    const isWorded = isForeign && !line.some(({ others }) => isFigure(others[0] ?? ''));
    const followsGap = row.number > (rows[rows.indexOf(row) - 1]?.number ?? Infinity) + 1;
    const isLast =
      followsGap ||
      3 * filledCount(row) <= 2 * header.filter(Boolean).length ||
      closing.some((other) => other !== row && isNamed(other) && rowName(other).length > 2);
    const verdict = verdictOn({
      ...{ name, breaks },
      shapes:
        line.length < 2 && !isNamed(row)
          ? []
          : shapes.map((shape) => ({
              ...shape,
              isTelling: shape.isTelling || isWorded || (isForeign && shape.kind === 'count'),
            })),
      people: means(header[0] ?? '', 'rater') && !isNamed(row) ? plain.map(rowName) : undefined,
      isApart: isClosing
        ? isLast || (foreign.length > 0 && line.length > 1)
        : foreign.some(({ cell }) => /[.,]/.test(cell)),
    });
    if (verdict && verdict !== 'out') doubtRow(table, row, shapeNames[verdict]);
    return verdict === 'out';
  };
  return new Set(plain.length > 0 ? [...suspects].slice(-MOST_SUSPECTS).filter(isSummary) : []);
}

/**
 * A first or last row with an odd label, whose cells are like no others in a table of figures or of recurring words.
 * At the top "Name, Ana, Bo" is a second header; "Signed, Ana, Bo" and "Out of, 10, 10" may be no data either.
 */
function strangerIn({ rows }: Table, row: TableRow | undefined): 'header' | 'foreign' | 'name' | undefined {
  if (!row || rows.length < 3) return undefined;
  const body = rows.slice(0, MOST_EXAMINED).filter((other) => other !== row);
  const name = rowName(row);
  const breaks = namePattern([row, ...body].map(rowName)).breaks(name);
  const isNamed = means(name, 'rater', 'respondent');
  if (!breaks && !isNamed) return undefined;
  const [own, cells] = [row.cells.slice(1), body.flatMap((other) => other.cells.slice(1))];
  const values = new Set(cells);
  const areWords = !cells.every((cell) => !cell || isFigure(cell));
  // Coders may agree on a code that no other unit has.
  const isAgreed = new Set(own).size === 1 && /^\p{L}/u.test(own[0] ?? '');
  if (areWords && (isAgreed || 2 * values.size >= cells.length)) return undefined;
  const isNew = (cell: string): boolean => !values.has(cell) && !isMissing(cell);
  const isHeader =
    row === rows[0] && own.length > 1 && own.every((cell) => /^\p{L}/u.test(cell) && isNew(cell));
  if (isHeader) return areWords && !isNamed && row.cells[0] ? 'foreign' : 'header';
  if (!breaks || own.every((cell) => isMissing(cell))) return undefined;
  const numbers = [...values].flatMap((cell) => parseNumber(cell) ?? []);
  const isAmongThem = (value: number | null): boolean =>
    value !== null &&
    numbers.some((other) => other <= value) &&
    numbers.some((other) => other >= value) &&
    (Number.isInteger(value) || !numbers.every(Number.isInteger));
  if (own.length > 1 && own.every((cell) => !cell || (isNew(cell) && !isAmongThem(parseNumber(cell)))))
    return 'foreign';
  return means(name, 'background') ? 'name' : undefined;
}

/** Short lines beneath the table: those that are remarks, and those that may be. */
function closingLines({ header, rows }: Table): { remarks: TableRow[]; doubted: TableRow[] } {
  const gap = rows.findIndex((row, index) => row.number > (rows[index - 1]?.number ?? Infinity) + 1);
  const isFull = (row: TableRow): boolean => filledCount(row) === header.length;
  const { breaks } = namePattern(rows.slice(-MOST_EXAMINED).map(rowName));
  // What follows a gap may be short where all else is full, or have names where all else is numbered.
  const isCutOff =
    gap > 1 &&
    rows.length - gap < Math.min(gap, MOST_SUSPECTS) &&
    [isFull, (row: TableRow) => !breaks(rowName(row))].some((isUsual) =>
      rows.every((row, index) => isUsual(row) === index < gap),
    );
  const end = isCutOff ? gap : rows.findLastIndex((row) => filledCount(row) > 1) + 1;
  const [body, lines] = [rows.slice(0, end), end > 0 ? rows.slice(end) : []];
  const longest =
    lines.length > 0
      ? body.reduce((most, row) => Math.max(most, ...row.cells.map(({ length }) => length)), 0)
      : 0;
  const standsOut = (text: string, mark: RegExp, of = rowName): boolean =>
    mark.test(text) && body.every((row) => !mark.test(of(row)));
  const isSentence = (text: string): boolean =>
    (text.length > longest &&
      [/(\S+ ){4}|\p{Script=Han}{12}/u, /[:：,，©]/, /\b(19|20)\d\d\b/].some((mark) =>
        standsOut(text, mark),
      )) ||
    standsOut(text, /[.。]$/) ||
    standsOut(text, /\d/, textOf);
  const { fits } = namePattern(body.slice(-MOST_EXAMINED).map(rowName));
  const isSparse = lines.length > 0 && body.some((row) => filledCount(row) === 1);
  const [remarks, doubted]: [TableRow[], TableRow[]] = [[], []];
  for (const row of lines) {
    const name = rowName(row);
    // A gap sets a line apart only in a table that has no others.
    const isApart = gap >= end && row.number >= (rows[gap]?.number ?? 0);
    // A lone cell is usual where others stand alone too, or where leading blanks repeat the cells above.
    const isUsual = !isApart && (isSparse || !row.cells[0]);
    if (header.includes(name)) continue;
    if (hints(name, 'remark') || (!isUsual && hints(name, 'citation'))) remarks.push(row);
    else if (!isUsual && !fits(name) && (isApart || isSentence(name) || breaks(name))) doubted.push(row);
  }
  return { remarks, doubted };
}

/** Sets those rows aside, and adds a doubt for each that may be one. */
export function leaveOutStrayRows(table: Table): void {
  const { header, rows } = table;
  const isTrialRun = trialRunTest(table);
  const subheader = strangerIn(table, rows[0]) === 'header' && rows[0];
  const isHeader = (row: TableRow): boolean =>
    row === subheader ||
    (header.length > 1 && header.every((heading, column) => heading === row.cells[column]));
  const { remarks, doubted } = closingLines(table);
  leaveOutRows(
    table,
    (row): Why | undefined =>
      isHeader(row) ? 'header' : remarks.includes(row) ? 'remark' : isTrialRun(row) ? 'trialRun' : undefined,
    (row) => (isTrialRun(row) ? `row ${row.number}` : rowName(row)),
  );
  const summaries = summariesIn(table);
  if (summaries.size > 0) leaveOutRows(table, (row) => (summaries.has(row) ? 'summary' : undefined));
  const isOpen = (row: TableRow): boolean => table.doubts.every((other) => other.row !== row.number);
  for (const row of doubted.slice(0, MOST_SUSPECTS).filter(isOpen)) doubtRow(table, row, shapeNames.apart);
  for (const row of [table.rows[0], table.rows.at(-1)]) {
    const sign = strangerIn(table, row);
    if (row && sign && isOpen(row)) doubtRow(table, row, shapeNames[sign === 'name' ? sign : 'foreign']);
  }
}
