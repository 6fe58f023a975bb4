// A spreadsheet runs a CSV cell that starts with = + - or @. A leading apostrophe keeps it text.

export function guardFormula(text: string): string {
  return /^'*[=+\-@]/.test(text.trimStart()) && !/^-\d+(\.\d+)?$/.test(text) ? `'${text.trimStart()}` : text;
}

/** Undoes `guardFormula`, and the ="007" that other programs write to keep leading zeros. */
export function unguardFormula(cell: string): string {
  if (cell.startsWith("'")) return /^'+[=+\-@]/.test(cell) ? cell.slice(1) : cell;
  return cell.startsWith('=') ? (/^="([^"]*)"$/.exec(cell)?.[1] ?? cell) : cell;
}
