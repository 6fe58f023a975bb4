import { escapeMarkup as escaped } from '../../formats/markup';
import type { Language } from '../../messages/message';
import { documentWords } from '../../messages/publish/report';
import type { SetTable } from '../document/typeset';
import { insetOf, withHead } from './table-layout';

const FONT = "font-family:'Times New Roman',SimSun,serif;font-size:9pt";

/** A three-line table as a word processor pastes it, which reads only the styles on the cells themselves. */
export function tableForPasting(table: SetTable, language: Language): { html: string; text: string } {
  const { label, title, columns, note } = table;
  const rows = withHead(table);
  const written = rows.map(({ cells, bold, indent }, index) => {
    const rules =
      index === 0
        ? 'border-top:1.25pt solid;border-bottom:0.5pt solid'
        : index === rows.length - 1
          ? 'border-bottom:1.25pt solid'
          : '';
    const tag = index === 0 ? 'th' : 'td';
    const own = cells.map(({ text }, column) => {
      const align = columns[column]?.numeric ? 'right' : 'left';
      const style = `${FONT};text-align:${align};padding:1pt 3pt 1pt ${3 + 0.75 * insetOf(table, column, indent)}pt;border:none;${rules}`;
      return `<${tag} style="${style}">${bold ? `<b>${escaped(text)}</b>` : escaped(text)}</${tag}>`;
    });
    return `<tr>${own.join('')}</tr>`;
  });
  return {
    html: [
      `<meta charset="utf-8"><p style="${FONT}"><b>${escaped(label)}</b> ${escaped(title)}</p>`,
      `<table style="border-collapse:collapse"><thead>${written[0]}</thead><tbody>${written.slice(1).join('')}</tbody></table>`,
      note && `<p style="${FONT}">${escaped(documentWords.note[language] + note)}</p>`,
    ].join(''),
    // A spreadsheet takes text that begins with = for a formula.
    text: rows
      .map(({ cells }) =>
        cells.map(({ text }) => text.replace(/\s+/g, ' ').replace(/^[=@]/, "'$&")).join('\t'),
      )
      .join('\n'),
  };
}
