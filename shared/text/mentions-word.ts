import { nameKey } from './names';

/** Chinese is written without spaces, so its characters never join into one word. */
const joins = (character: string | undefined): boolean =>
  /^(?!\p{Script=Han})[\p{L}\p{N}]/u.test(character ?? '');

/** Whether `word` stands in `text` as a whole, in any case or width: "MA" is not in "Diploma", nor "Expert 1" in "Expert 12". */
export function mentionsWord(text: string, word: string): boolean {
  const [within, sought] = [nameKey(text), nameKey(word)];
  if (sought === '') return false;
  for (let start = within.indexOf(sought); start >= 0; start = within.indexOf(sought, start + 1)) {
    const runsBack = joins(sought[0]) && joins(within[start - 1]);
    const runsOn = joins(sought.at(-1)) && joins(within[start + sought.length]);
    if (!runsBack && !runsOn) return true;
  }
  return false;
}
