import type { Reference } from '../../study/framework/evidence-commands';

type Field = { tag: string; value: string };

export function readRis(text: string): Reference[] {
  const records: Field[][] = [];
  for (const line of text.split(/\r\n?|\n/)) {
    const [, tag, value = ''] = /^[ \t]*([A-Z][A-Z\d]) {1,2}-(?: (.*))?$/.exec(line) ?? [];
    if (tag === 'TY') records.push([]);
    const record = records.at(-1);
    const open = record?.at(-1);
    if (tag) record?.push({ tag, value });
    else if (open) open.value += ` ${line}`;
  }
  return records.map((record) => {
    // Programs differ in which tag they use; the first of each list that has a value wins.
    const values = (...tags: string[]): string[] =>
      tags
        .map((wanted) =>
          record.filter(({ tag, value }) => tag === wanted && value.trim()).map(({ value }) => value),
        )
        .find(({ length }) => length > 0) ?? [];
    const first = (...tags: string[]): string => values(...tags)[0] ?? '';
    return {
      authors: values('AU', 'A1', 'ED', 'A2').flatMap((names) => names.split(/[;；]/)),
      year: first('PY', 'Y1', 'DA'),
      title: first('TI', 'T1', 'BT'),
      venue: first('JF', 'T2', 'JO', 'JA', 'PB'),
      doi: first('DO'),
    };
  });
}
