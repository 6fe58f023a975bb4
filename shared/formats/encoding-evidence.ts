// How much bytes that are not UTF-8 look like each older encoding, from 0 to about 1.

/** Characters frequent in any Chinese text or in research tables, in both scripts. */
const FREQUENT_HAN = new Set(
  '的一是不了在人有我他这這个個们們中来來上大为為和国國地到以说說时時要就出会會可也你对對生能而子那得于於着著下自之年过過发發后後' +
    '作里用道行所然家种種事成方多经經么麼去法学學如都同现現当當没沒动動面起看定天分还還进進好小部其些主样樣理心她本前开開但因只从從' +
    '想实實日者意无無力与與长長把机機十第公此已工使情明性知全三又关關点點正业業外将將两兩高间間由问問很最重并並物手应應向头頭文体體' +
    '相见見被利什二等产產或新己制身果加月话話合回特代内內信表化老给給世位次度门門任常先通教原提立及比员員解名真论論处處义義各入条條' +
    '专專题題目指标標类類别別维維素编編码碼单單元甲乙丙丁评評价價序号號项項左右值组組答案访訪谈談受否必需非般倾傾听聽沟溝感社交认認' +
    '识識级級权權较較数數量结結质質效空跳男女张張王李陈陳林',
);

const isLetter = (byte: number = 0): boolean => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;
const isDigit = (byte: number = 0): boolean => byte >= 0x30 && byte <= 0x39;
const isLowerCase = (byte: number = 0): boolean => byte >= 0x61 && byte <= 0x7a;

/** Each standard keeps its punctuation and its few thousand everyday characters in blocks of their own. */
const IS_EVERYDAY = {
  gb18030: (lead: number, trail: number): boolean =>
    trail >= 0xa1 && ((lead >= 0xa1 && lead <= 0xa3) || (lead >= 0xb0 && lead <= 0xd7)),
  big5: (lead: number): boolean => lead >= 0xa1 && lead <= 0xc6,
};

export function chineseEvidence(bytes: Uint8Array, encoding: keyof typeof IS_EVERYDAY): number {
  const decoder = new TextDecoder(encoding);
  let [total, characters] = [0, 0];
  for (let index = 0; index < bytes.length - 1; index++) {
    const [lead, trail] = [bytes[index] as number, bytes[index + 1] as number];
    if (lead < 0x80) continue;
    const length = isDigit(trail) ? 4 : 2;
    const character = decoder.decode(bytes.subarray(index, index + length));
    const isInsideWord = isLowerCase(bytes[index - 1]) || isLowerCase(bytes[index + length]);
    const weight = FREQUENT_HAN.has(character) ? 1.3 : IS_EVERYDAY[encoding](lead, trail) ? 0.8 : 0.3;
    total += isInsideWord ? weight * 0.6 : weight;
    characters++;
    index += length - 1;
  }
  return characters > 0 ? total / characters : 0;
}

const WESTERN_PUNCTUATION = new Set([0x80, 0x85, 0x91, 0x92, 0x93, 0x94, 0x96, 0x97, 0xa0]);

/** ° ± ² µ */
const UNIT_SIGNS = new Set([0xb0, 0xb1, 0xb2, 0xb5]);

/** Western text has accents and curly quotes one or two at a time, among plain letters. */
export function westernEvidence(bytes: Uint8Array): number {
  let [total, count] = [0, 0];
  for (let start = 0; start < bytes.length; start++) {
    let end = start;
    while ((bytes[end] ?? 0) >= 0x80) end++;
    const isInWord = isLetter(bytes[start - 1]) || isLetter(bytes[end]);
    for (const byte of bytes.subarray(start, end)) {
      const isUnit = UNIT_SIGNS.has(byte) && end - start === 1 && isDigit(bytes[start - 1]);
      const isUsual = isUnit || WESTERN_PUNCTUATION.has(byte) || (byte >= 0xc0 && isInWord);
      if (end - start <= 2) total += isUsual ? 0.9 : 0.2;
      count++;
    }
    start = end;
  }
  return count > 0 ? total / count : 0;
}

/** The share of a text that is Latin, everyday punctuation or Chinese, less for the rarer characters. */
export function textEvidence(text: string): number {
  let total = 0;
  for (const character of text) {
    if (/[\t\n\r -~\xa0-\u017f\u2010-\u2026\u3000-\u3011\uff01-\uff5e]/.test(character)) total += 1;
    else if (FREQUENT_HAN.has(character)) total += 1;
    else if (/[\u4e00-\u9fff]/.test(character)) total += 0.5;
  }
  return total / Math.max(1, text.length);
}
