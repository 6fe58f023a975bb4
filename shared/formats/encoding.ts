import { encodingMessages } from '../messages/files/encoding';
import { LIMITS, pastLimit } from '../messages/limits';
import type { Message } from '../messages/message';
import { at, refuse } from '../messages/refusal';
import { chineseEvidence, textEvidence, westernEvidence } from './encoding-evidence';
import type { NamedFile } from './file';

export const ENCODINGS = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'GB18030', 'Big5', 'Windows-1252'] as const;
export type Encoding = (typeof ENCODINGS)[number];

export interface DecodedText {
  /** Without a byte-order mark; line ends are as in the file. */
  text: string;
  encoding: Encoding;
  notes: Message[];
}

const SPELLINGS: Record<Encoding, RegExp> = {
  'UTF-8': /^utf8(sig|bom)?$/,
  'UTF-16LE': /^(utf16(le)?|ucs2|unicode)$/,
  'UTF-16BE': /^utf16be$/,
  GB18030: /^(gb18030|gbk|gb2312|cp936)$/,
  Big5: /^(big5|cp950)$/,
  'Windows-1252': /^((windows|win|cp)?1252|latin1|iso88591)$/,
};

const SAMPLE_BYTES = 16_384;

/** Bytes 0x80 to 0x9F, which some versions of Node decode as Latin-1 control codes. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decodeAs(bytes: Uint8Array, encoding: Encoding): string | null {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (encoding !== 'Windows-1252') return text.replace(/^\ufeff+/, '');
    return text.replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252.charAt(control.charCodeAt(0) - 0x80));
  } catch {
    return null;
  }
}

function markedEncoding([first, second, third]: Uint8Array): Encoding | undefined {
  if (first === 0xff && second === 0xfe) return 'UTF-16LE';
  if (first === 0xfe && second === 0xff) return 'UTF-16BE';
  return first === 0xef && second === 0xbb && third === 0xbf ? 'UTF-8' : undefined;
}

function namedEncoding(file: NamedFile, name: string): Encoding {
  const spelling = name.toLowerCase().replace(/[^a-z\d]/g, '');
  if (spelling === 'utf16' && markedEncoding(file.bytes) === 'UTF-16BE') return 'UTF-16BE';
  return (
    ENCODINGS.find((encoding) => SPELLINGS[encoding].test(spelling)) ??
    refuse(encodingMessages.unknown(name, ENCODINGS.join(', ')), { file: file.name })
  );
}

/** UTF-8 with a few broken bytes would read as nonsense throughout in any other encoding. */
function refuseDamagedUtf8({ name, bytes }: NamedFile): void {
  const text = new TextDecoder().decode(bytes.subarray(0, 64 * SAMPLE_BYTES));
  const broken = text.match(/\ufffd/g)?.length ?? 0;
  const whole = text.match(/[\xa0-\u017f\u2010-\u2026\u3000-\u9fff]/g)?.length ?? 0;
  if (markedEncoding(bytes) !== 'UTF-8' && whole <= 3 * broken) return;
  const row = broken > 0 ? text.slice(0, text.indexOf('\ufffd')).split('\n').length : undefined;
  refuse(encodingMessages.damaged, { file: name, row });
}

/** The encodings that the bytes could be in, likeliest first. */
function candidates(file: NamedFile): Encoding[] {
  const { bytes } = file;
  const marked = markedEncoding(bytes);
  if (marked && marked !== 'UTF-8') return [marked];
  const ranked = (scores: [Encoding, number][]): Encoding[] =>
    scores.sort((a, b) => b[1] - a[1]).map(([encoding]) => encoding);

  const head = bytes.subarray(0, SAMPLE_BYTES);
  if (head.includes(0)) {
    const scores = (['UTF-16LE', 'UTF-16BE'] as const).map((encoding): [Encoding, number] => [
      encoding,
      textEvidence(new TextDecoder(encoding).decode(head)),
    ]);
    return ranked(scores.filter(([, score]) => score > 0.55));
  }
  refuseDamagedUtf8(file);
  const start = bytes.findIndex((byte) => byte >= 0x80);
  const sample = bytes.subarray(Math.max(0, start - 1), start + SAMPLE_BYTES);
  return ranked([
    ['Windows-1252', westernEvidence(sample)],
    ['GB18030', chineseEvidence(sample, 'gb18030')],
    ['Big5', chineseEvidence(sample, 'big5')],
  ]);
}

/** The file's text, in the encoding given or else in the one its bytes suggest. */
export function decodeText(file: NamedFile, encoding?: string): DecodedText {
  const place = { file: file.name };
  if (file.bytes.length > LIMITS.fileBytes) refuse(pastLimit.fileBytes, place);
  if (encoding) {
    const named = namedEncoding(file, encoding);
    const text = decodeAs(file.bytes, named) ?? refuse(encodingMessages.doesNotFit(named), place);
    return { text, encoding: named, notes: [] };
  }
  const utf8 = file.bytes.subarray(0, SAMPLE_BYTES).includes(0) ? null : decodeAs(file.bytes, 'UTF-8');
  if (utf8 !== null) return { text: utf8, encoding: 'UTF-8', notes: [] };
  for (const candidate of candidates(file)) {
    const text = decodeAs(file.bytes, candidate);
    if (text === null || text.includes('\0')) continue;
    const notes = markedEncoding(file.bytes) ? [] : [at(place, encodingMessages.guessed(candidate))];
    return { text, encoding: candidate, notes };
  }
  return refuse(encodingMessages.notText, place);
}
