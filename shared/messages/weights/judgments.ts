import { msg, type Message } from '../message';
import { digitsBeside, fixed } from '../numbers';

// A judgment in figures and in words. The expert form imports this file, so it stays small.

const DEGREES = [
  msg('slightly', '略微'),
  msg('moderately', '稍微'),
  msg('moderately to strongly', '较为'),
  msg('strongly', '明显'),
  msg('strongly to very strongly', '十分'),
  msg('very strongly', '强烈'),
  msg('very strongly to extremely', '非常强烈'),
  msg('extremely', '极端'),
];

/** "3" or "1/3" where that is exact; otherwise the decimal, to `digits` significant figures if given. */
export function ratioText(value: number, digits?: number): string {
  const strength = Math.max(value, 1 / value);
  const whole = Math.round(strength);
  if (Math.abs(strength / whole - 1) < 1e-14) return value >= 1 || whole === 1 ? String(whole) : `1/${whole}`;
  return String(digits ? Number(value.toPrecision(digits)) : value);
}

/** A consistency ratio just over its threshold must not print as the threshold. */
export function ratioBeside(ratio: number, threshold: number): string {
  return fixed(ratio, digitsBeside(-ratio, -threshold, 3));
}

/** "Timing matters moderately more than Tact": the heavier item always comes first. */
export function judgmentInWords(left: string, right: string, value: number): Message {
  const [heavier, lighter] = value >= 1 ? [left, right] : [right, left];
  const strength = Math.max(value, 1 / value);
  if (strength < 1.005) return msg(`${left} and ${right} matter equally`, `“${left}”与“${right}”同等重要`);
  const degree = DEGREES[Math.min(9, Math.max(2, Math.round(strength))) - 2] as Message;
  return msg(
    `${heavier} matters ${degree.en} more than ${lighter}`,
    `“${heavier}”比“${lighter}”${degree.zh}重要`,
  );
}

/** The words followed by the strength: "Timing matters moderately more than Tact (3)". */
export function judgmentWithStrength(left: string, right: string, value: number): Message {
  const { en, zh } = judgmentInWords(left, right, value);
  const strength = ratioText(Math.max(value, 1 / value), 3);
  return msg(`${en} (${strength})`, `${zh}（${strength}）`);
}
