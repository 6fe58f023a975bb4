import type { Language } from '../../messages/message';
import { documentWords } from '../../messages/publish/report';
import type { SetTable } from '../document/typeset';

function escaped(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|&~$]/g, '\\$&');
}

/** A pipe table, as GitHub and Pandoc read it. */
export function tableToMarkdown(
  { title, columns, rows, indented, note }: SetTable,
  language: Language,
): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const body = rows.map(({ cells, bold, indent }) =>
    cells.map(({ text, values }, column) => {
      const safe = values ? text : escaped(text);
      return (column === indented ? '&emsp;'.repeat(indent) : '') + (bold && text ? `**${safe}**` : safe);
    }),
  );
  const table = [
    columns.map(({ heading }) => escaped(heading)),
    columns.map(({ numeric }) => (numeric ? '---:' : ':---')),
    ...body,
  ];
  const parts = [
    `**${escaped(title)}**`,
    table.map(line).join('\n'),
    note && escaped(documentWords.note[language] + note),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
