import type { Language } from '../../messages/message';
import { documentWords } from '../../messages/publish/report';
import type { SetTable } from '../document/typeset';
import { columnWidths, TEXT_WIDTH } from './table-layout';

/** From α on, in Unicode's order. pdfLaTeX knows none of them as text, and has no omicron. */
const GREEK =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi - pi rho varsigma sigma tau upsilon phi chi psi omega';

const COMMANDS = new Map([
  ...GREEK.split(' ').map(
    (name, place) => [String.fromCharCode(0x3b1 + place), name === '-' ? 'o' : `$\\${name}$`] as const,
  ),
  ['\\', '\\textbackslash{}'],
  ['^', '\\textasciicircum{}'],
  ['~', '\\textasciitilde{}'],
  ['<', '\\textless{}'],
  ['>', '\\textgreater{}'],
  ['|', '\\textbar{}'],
  // After \\ a bracket or a star would be read as its argument.
  ['[', '{[}'],
  [']', '{]}'],
  ['*', '{*}'],
  ['±', '$\\pm$'],
  ['×', '$\\times$'],
  ['−', '$-$'],
  ['≥', '$\\geq$'],
  ['≤', '$\\leq$'],
  ['–', '--'],
  ['—', '---'],
  ['†', '\\dag{}'],
  ['‡', '\\ddag{}'],
]);

function escaped(text: string): string {
  return [...text.replace(/\s+/g, ' ')]
    .map((character) => COMMANDS.get(character) ?? character.replace(/[#$%&_{}]/, '\\$&'))
    .join('');
}

/** A longtable with booktabs rules. The column of names wraps; the others keep their natural width. */
export function tableToLatex(table: SetTable, language: Language): string {
  const { title, columns, rows, indented, note } = table;
  const share = ((columnWidths(table).widths[indented] ?? 0) / TEXT_WIDTH).toFixed(2);
  const alignments = columns.map(({ numeric }, column) =>
    column === indented ? `>{\\raggedright\\arraybackslash}p{${share}\\linewidth}` : numeric ? 'r' : 'l',
  );
  const line = (cells: readonly string[]): string => `${cells.join(' & ')} \\\\`;
  const head = ['\\toprule', line(columns.map(({ heading }) => escaped(heading))), '\\midrule'];
  const body = rows.map(({ cells, bold, indent }) =>
    line(
      cells.map(({ text }, column) => {
        const margin = column === indented ? '\\quad '.repeat(indent) : '';
        return margin + (bold && text ? `\\textbf{${escaped(text)}}` : escaped(text));
      }),
    ),
  );
  const text = [
    '\\begingroup\\footnotesize\\setlength{\\tabcolsep}{3pt}',
    `\\begin{longtable}{${alignments.join('')}}`,
    `\\caption{${escaped(title)}} \\\\`,
    ...head,
    '\\endfirsthead',
    ...head,
    '\\endhead',
    ...body,
    '\\bottomrule',
    '\\end{longtable}',
    ...(note ? [`\\noindent ${escaped(documentWords.note[language] + note)}\\par`] : []),
    '\\endgroup\n',
  ].join('\n');
  return `% \\usepackage{array,booktabs,longtable${/\p{Script=Han}/u.test(text) ? ',ctex' : ''}}\n${text}`;
}
