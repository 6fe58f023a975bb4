import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { encodingMessages } from '../messages/files/encoding';
import { LIMITS, pastLimit } from '../messages/limits';
import type { Message } from '../messages/message';
import { at, refuse } from '../messages/refusal';
import type { NamedFile } from './file';

/** What a file is guessed to be among. Left to itself, the detector gives names that iconv-lite lacks. */
// prettier-ignore
export const ENCODINGS = [
  'UTF-8', 'UTF-16', 'UTF-16LE', 'UTF-16BE', 'GB18030', 'Big5',
  'Windows-1252', 'Windows-1251', 'Windows-1253', 'CP932', 'CP949',
];

/** One of `ENCODINGS`, or any other name that iconv-lite knows. */
export type Encoding = string;

export interface DecodedText {
  /** Without a byte-order mark; line ends are as in the file. */
  text: string;
  encoding: Encoding;
  notes: Message[];
}

/** The detector's answer as `ENCODINGS` spells it. ASCII is UTF-8, and so is text that starts like a program ("MZ,DZ"). */
function listed(detected: string | null): Encoding {
  const bare = (name: string | null): string | undefined => name?.toLowerCase().replaceAll('-', '');
  return ENCODINGS.find((name) => bare(name) === bare(detected)) ?? 'UTF-8';
}

/** The file's text, in the encoding named or else in the one its bytes suggest. */
export function decodeText({ name, bytes }: NamedFile, named?: Encoding): DecodedText {
  const place = { file: name };
  if (bytes.length > LIMITS.fileBytes) refuse(pastLimit.fileBytes, place);
  if (named && !iconv.encodingExists(named))
    refuse(encodingMessages.unknown(named, ENCODINGS.join(', ')), place);
  const options = { includeEncodings: ['ascii', ...ENCODINGS], maxBytes: bytes.length || 1 };
  const encoding = named || listed(chardet.detect(bytes, options).encoding);
  const text: string = iconv.decode(bytes, encoding, { stripBOM: false });
  if (!named && text.includes('\0')) refuse(encodingMessages.notText, place);

  // iconv-lite puts U+FFFD for what it cannot read. A file that has that character itself encodes back unchanged.
  const lost = text.indexOf('\ufffd');
  const encoded = (): Uint8Array => iconv.encode(text, encoding, { addBOM: false });
  if (lost >= 0 && encoded().some((byte, index) => byte !== bytes[index]))
    refuse(encodingMessages.doesNotFit(encoding), { ...place, row: text.slice(0, lost).split('\n').length });

  const isGuess = !named && encoding !== 'UTF-8' && !text.startsWith('\ufeff');
  const notes = isGuess ? [at(place, encodingMessages.guessed(encoding))] : [];
  return { text: text.replace(/^\ufeff+/, ''), encoding, notes };
}
