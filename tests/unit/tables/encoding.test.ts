import { decodeText } from '@shared/formats/encoding';
import { describe, expect, test } from 'vitest';

const decode = (bytes: Uint8Array, encoding?: string) => decodeText({ name: 'a.csv', bytes }, encoding);
const hex = (digits: string) => Buffer.from(digits, 'hex');

describe('guessing the encoding', () => {
  // The bytes are those of Python's str.encode.
  test.each([
    ['单元,甲,乙', 'GB18030', 'b5a5d4aa2cbcd72cd2d2'],
    ['是', 'GB18030', 'cac7'],
    ['item\n修复', 'GB18030', '6974656d0ad0deb8b4'],
    ['单元,镕,𠮷', 'GB18030', 'b5a5d4aa2ce9462c9534b235'],
    ['項目,專家\n傾聽,4', 'Big5', 'b6b5a5d82cb14dae610ab6c9c5a52c34'],
    ['Πείτε μου', 'Windows-1253', 'd0e5dff4e520ecefF5'],
    ['Расскажите', 'Windows-1251', 'd0e0f1f1eae0e6e8f2e5'],
    ['小さな学校です。', 'CP932', '8fac82b382c88a778d5a82c582b78142'],
    ['坦誠', 'Big5', 'a95ab8db'],
    ['Don’t', 'Windows-1252', '446f6e9274'],
  ])('%j is %s', (text, encoding, digits) => {
    expect(decode(hex(digits))).toMatchObject({
      text,
      encoding,
      notes: [{ en: expect.stringContaining(encoding) }],
    });
  });

  test.each(['Écoute', 'Größe', 'Ärger', 'atenção', 'Le café et le thé', '20°C'])('%s is Western', (text) => {
    expect(decode(Buffer.from(text, 'latin1')).text).toBe(text);
  });

  test.each(['unit,code\n1,a', '一个单元,编码\n甲,乙', '访谈者：请谈谈您的看法。\n'])(
    '%j is found in UTF-16 without a mark',
    (text) => {
      expect(decode(Buffer.from(text, 'utf16le'))).toMatchObject({ text, encoding: 'UTF-16LE' });
      expect(decode(Buffer.from(text, 'utf16le').swap16())).toMatchObject({ text, encoding: 'UTF-16BE' });
    },
  );

  test.each(['utf8', 'utf16le'] as const)('a byte-order mark in %s is dropped without a note', (encoding) => {
    expect(decode(Buffer.from('\ufeff编码', encoding))).toMatchObject({ text: '编码', notes: [] });
  });
});

test('a named encoding overrides the guess, under its usual spellings', () => {
  expect(decode(hex('cac7'), 'latin1').text).toBe('ÊÇ');
  expect(decode(hex('cac7'), 'GBK').text).toBe('是');
  expect(() => decode(hex('cac7'), 'utf-8')).toThrow('not valid utf-8');
  expect(() => decode(hex('cac7'), 'klingon')).toThrow('"klingon" is not a known encoding');
});

test('UTF-8 with one broken line is refused at that line, not read as another encoding', () => {
  expect(() => decode(Buffer.concat([Buffer.from('单元,编码员\n1,倾听\n2,caf'), hex('e90a')]))).toThrow(
    'row 3',
  );
});

test('a picture is not text', () => {
  expect(() => decode(hex('89504e470d0a1a0a0000000d49484452000001000000010008060000005c72a866'))).toThrow(
    'not a text file',
  );
});

test.each(['', 'MZ,DZ\n1,2', 'ID3,score\n1,2', 'lost \ufffd before we got it'])(
  '%j is UTF-8 text',
  (text) => {
    expect(decode(Buffer.from(text))).toEqual({ text, encoding: 'UTF-8', notes: [] });
  },
);
