import { unusedName } from '../../../text/names';
import { textFile } from '../../file';
import { tag, xmlDocument } from '../../xml';
import { writeZip } from '../../zip';
import type { OutputCell, Worksheet } from '../table';
import { columnLetters } from './cell-address';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const MOST_CELL_CHARACTERS = 32_767;
/** Excel's limit for a drop-down list and for its hint. */
const MOST_LIST_CHARACTERS = 255;
const [BOLD, WRAPPED, SHADED, DECIMALS] = [1, 2, 3, 4];
const WRAP = '<alignment vertical="top" wrapText="1"/>';

const STYLES = tag('styleSheet', { xmlns: MAIN }, [
  '<numFmts count="1"><numFmt numFmtId="164" formatCode="0.000"/></numFmts>',
  '<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>',
  '<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill><fill><patternFill patternType="solid"><fgColor rgb="FFFFF6D6"/></patternFill></fill></fills>',
  '<borders count="2"><border><left/><right/><top/><bottom/><diagonal/></border><border><left style="thin"/><right style="thin"/><top style="thin"/><bottom style="thin"/><diagonal/></border></borders>',
  '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
  '<cellXfs count="5"><xf numFmtId="0" fontId="0" xfId="0"/><xf numFmtId="0" fontId="1" xfId="0" applyFont="1"/>',
  `<xf numFmtId="0" fontId="0" xfId="0" applyAlignment="1">${WRAP}</xf>`,
  `<xf numFmtId="0" fontId="0" fillId="2" borderId="1" xfId="0" applyFill="1" applyBorder="1" applyAlignment="1">${WRAP}</xf>`,
  '<xf numFmtId="164" fontId="0" xfId="0" applyNumberFormat="1"/></cellXfs>',
  '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>',
]);

const FIXED_HEAD =
  '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>';

const addressOf = (row: number, column: number): string => `${columnLetters(column)}${row + 1}`;

function cellXml(cell: OutputCell, attributes: { r: string; s: number | undefined }): string {
  if (typeof cell === 'number') return Number.isFinite(cell) ? tag('c', attributes, [`<v>${cell}</v>`]) : '';
  if (!cell) return attributes.s === SHADED ? tag('c', attributes) : '';
  // Excel would read a literal _x000D_ as an escape.
  const text = cell.slice(0, MOST_CELL_CHARACTERS).replace(/_(?=x[\dA-F]{4}_)/gi, '_x005F_');
  return tag('c', { ...attributes, t: 'inlineStr' }, [
    `<is>${tag('t', { 'xml:space': 'preserve' }, text)}</is>`,
  ]);
}

function formulaXml(formula: string, result: OutputCell, r: string, s?: number): string {
  const parts = [tag('f', {}, formula), result === null ? '' : tag('v', {}, String(result))];
  return tag('c', { r, s, t: typeof result === 'string' ? 'str' : undefined }, [parts.join('')]);
}

/** Offers the choices without insisting on them: what is typed is checked when the file comes back. */
function dropDowns(fields: NonNullable<Worksheet['fields']>): string {
  const lists = fields.flatMap(({ row, column, choices, hint }) => {
    const list = choices?.map((choice) => choice.replaceAll(',', '').replaceAll('"', '""')).join(',');
    if (!list || list.length > MOST_LIST_CHARACTERS) return [];
    const prompt = hint?.slice(0, MOST_LIST_CHARACTERS);
    return tag(
      'dataValidation',
      { type: 'list', allowBlank: 1, showInputMessage: 1, prompt, sqref: addressOf(row, column) },
      [tag('formula1', {}, `"${list}"`)],
    );
  });
  return lists.length > 0 ? tag('dataValidations', { count: lists.length }, lists) : '';
}

const widthOf = (text: string): number => text.replace(/[\u2e80-\uffef]/g, '..').length;

/** In points. LibreOffice and phone viewers do not grow a row to fit its wrapped text. */
function heightOf(cells: readonly OutputCell[], widths: readonly number[]): number {
  const lines = cells.map((cell, column) =>
    String(cell ?? '')
      .split('\n')
      .reduce((sum, line) => sum + (Math.ceil((1.1 * widthOf(line)) / (widths[column] ?? 1)) || 1), 0),
  );
  return Math.min(409, 15 * Math.max(...lines) + 5);
}

function sheetXml({ rows, formulas, decimals, fields }: Worksheet): string {
  const shaded = new Set(fields?.map(({ row, column }) => addressOf(row, column)));
  const widest = fields && (rows[0]?.length ?? 0) > 3 ? 32 : 60;
  const widths: number[] = [];
  for (const row of rows.slice(0, 200)) {
    row.forEach((cell, column) => {
      const width = typeof cell === 'string' ? widthOf(cell) : 0;
      widths[column] = Math.min(widest, Math.max(widths[column] ?? 10, width + 2));
    });
  }
  for (const { column, choices } of fields ?? [])
    widths[column] = Math.max(widths[column] ?? 0, choices ? 16 : 32);
  const columns = widths.map((width, column) =>
    tag('col', { min: column + 1, max: column + 1, width, customWidth: 1 }),
  );
  const data = rows.map((cells, row) => {
    const written = cells.map((cell, column) => {
      const r = addressOf(row, column);
      const formula = formulas?.[row]?.[column];
      if (formula) return formulaXml(formula, cell, r, decimals?.includes(column) ? DECIMALS : undefined);
      return cellXml(cell, { r, s: row === 0 ? BOLD : shaded.has(r) ? SHADED : fields && WRAPPED });
    });
    return tag('row', { r: row + 1, ...(fields && { ht: heightOf(cells, widths), customHeight: 1 }) }, [
      written.join(''),
    ]);
  });
  return tag('worksheet', { xmlns: MAIN }, [
    fields ? '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>' : '',
    FIXED_HEAD,
    columns.length > 0 ? tag('cols', {}, columns) : '',
    tag('sheetData', {}, data),
    fields ? `${dropDowns(fields)}<pageSetup orientation="landscape" fitToHeight="0"/>` : '',
  ]);
}

function relationships(targets: readonly { type: string; path: string }[]): string {
  const entries = targets.map(({ type, path }, index) =>
    tag('Relationship', { Id: `rId${index + 1}`, Type: `${RELATIONS}/${type}`, Target: path }),
  );
  return tag('Relationships', { xmlns: `${SCHEMAS}/package/2006/relationships` }, entries);
}

export function writeWorkbook(sheets: readonly Worksheet[]): Uint8Array {
  // Excel allows 31 characters in a sheet's name, and none of these.
  const allowed = sheets.map(({ name }) => name.replace(/[\\/?*[\]:']/g, ' ').slice(0, 28));
  const names: string[] = [];
  for (const name of allowed) names.push(unusedName(name.trim() || 'Sheet', names));
  const parts = [
    ...sheets.map((sheet, index) => ({
      type: 'worksheet',
      path: `worksheets/sheet${index + 1}.xml`,
      xml: sheetXml(sheet),
    })),
    { type: 'styles', path: 'styles.xml', xml: STYLES },
  ];
  const list = names.map((name, index) =>
    tag('sheet', { name, sheetId: index + 1, 'r:id': `rId${index + 1}` }),
  );
  const files = {
    '[Content_Types].xml': tag('Types', { xmlns: `${SCHEMAS}/package/2006/content-types` }, [
      tag('Default', {
        Extension: 'rels',
        ContentType: 'application/vnd.openxmlformats-package.relationships+xml',
      }),
      tag('Default', { Extension: 'xml', ContentType: 'application/xml' }),
      ...[{ type: 'sheet.main', path: 'workbook.xml' }, ...parts].map(({ type, path }) =>
        tag('Override', { PartName: `/xl/${path}`, ContentType: `${MEDIA_TYPE}.${type}+xml` }),
      ),
    ]),
    '_rels/.rels': relationships([{ type: 'officeDocument', path: 'xl/workbook.xml' }]),
    'xl/workbook.xml': tag('workbook', { xmlns: MAIN, 'xmlns:r': RELATIONS }, [
      '<bookViews><workbookView/></bookViews>',
      tag('sheets', {}, list),
      sheets.some(({ formulas }) => formulas) ? '<calcPr fullCalcOnLoad="1"/>' : '',
    ]),
    'xl/_rels/workbook.xml.rels': relationships(parts),
    ...Object.fromEntries(parts.map(({ path, xml }) => [`xl/${path}`, xml])),
  };
  return writeZip(Object.entries(files).map(([path, xml]) => textFile(path, xmlDocument(xml))));
}
