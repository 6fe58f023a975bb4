import mammoth from 'mammoth';
import { refuse } from '../../messages/refusal';
import { transcriptFileMessages as messages } from '../../messages/transcript-files';
import { looksLikeName } from '../../text/speaker-words';
import type { NamedFile } from '../file';
import { speechesIn } from './speech-table';

/** The part of mammoth's document tree that carries text. Tracked deletions and comments are not in it. */
interface WordElement {
  type: string;
  value?: string;
  children?: WordElement[];
}

function rowsOf(table: WordElement): string[][] {
  return (table.children ?? []).map((row) => (row.children ?? []).map((cell) => textOf(cell).trim()));
}

function tableText(table: WordElement): string {
  const rows = rowsOf(table);
  const lines =
    speechesIn(rows)?.speeches.map(({ speaker, time, text }) =>
      speaker === '' ? text : `${time && `[${time}] `}${speaker.replace(/\s+/g, ' ')}: ${text}`,
    ) ??
    rows.map(([first = '', ...others]) =>
      others.length === 1 && looksLikeName(first) && !/[:：]$/.test(first)
        ? `${first}: ${others[0]}`
        : [first, ...others].join('\t'),
    );
  return lines.map((line) => `${line}\n`).join('');
}

function textOf(element: WordElement): string {
  if (element.type === 'table') return tableText(element);
  if (element.type === 'tab') return '\t';
  if (element.type === 'break') return '\n';
  if (element.type === 'text') return element.value ?? '';
  const inner = (element.children ?? []).map(textOf).join('');
  return element.type === 'paragraph' ? `${inner}\n` : inner;
}

/** Read from the document tree, because mammoth's own plain text drops soft line breaks and joins the words around them. */
export async function wordText({ name, bytes }: NamedFile): Promise<string> {
  let text = '';
  // mammoth looks for `buffer` under Node and for `arrayBuffer` in a browser.
  const { buffer } = new Uint8Array(bytes);
  const input = { buffer, arrayBuffer: buffer };
  try {
    await mammoth.convertToHtml(input, {
      transformDocument: (document: WordElement) => {
        text = textOf(document);
        return { ...document, children: [] };
      },
    });
  } catch {
    refuse(messages.damagedWord, { file: name });
  }
  return text;
}
