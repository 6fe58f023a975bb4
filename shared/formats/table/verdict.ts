// One rule for rows and columns: leave it out where name and shape agree, and ask where only one of them is strong.
import type { Shape } from './shapes';
import { hints, means, namesFigure } from './vocabulary';

/** What speaks against a row or column. */
export interface Evidence {
  name: string;
  shapes: readonly Shape[];
  /** Its name breaks the pattern of its neighbours' (`E1, E2, E3, Part`). */
  breaks: boolean;
  /** The names of those neighbours, if they are people. */
  people?: readonly string[];
  /** It follows a gap, is not filled in, or stands beside another that is named as a figure. */
  isApart?: boolean;
}

/** "Max", "Min" and "SD" may be people. */
export const mayBeAName = (label: string): boolean => /^(max|min|[a-z]{1,2})$/i.test(label);

/** Ways in which the names of a team are alike, and the heading of a computed column is seldom like them. */
const LIKENESSES: ((name: string) => boolean)[] = [
  (name) => hints(name, 'chineseName'),
  (name) => /^\p{Lu}[\p{Lu}. ]*$/u.test(name),
  (name) => /^\S+$/.test(name) && !/^\w{4,}(ed|tion|sion|ment)$/i.test(name),
  (name) => !/\p{Script=Han}/u.test(name),
  (name) => /\p{Script=Han}/u.test(name),
];

function isUnlike(name: string, people: readonly string[]): boolean {
  const isShared = (hint: 'chineseName' | 'titled'): boolean =>
    hints(name, hint) && people.some((other) => hints(other, hint));
  if (isShared('chineseName') || isShared('titled')) return false;
  const room = /\p{Script=Han}/u.test(name) ? 1 : 3;
  return (
    LIKENESSES.some((isLike) => !isLike(name) && people.every(isLike)) ||
    people.every(({ length }) => name.length > length + room)
  );
}

/** "Overall warmth" may be an item and "Gold" a surname, but nobody is called "After discussion". */
function weightOfWords(name: string, people: Evidence['people'], namesShape: boolean): number {
  const forShape = namesShape && /^([a-z]+|\p{Script=Han}{2,3})$/iu.test(name) ? 1 : 0;
  if (!means(name, 'summary') && !hints(name, 'derived')) return forShape / 2;
  if (mayBeAName(name) || hints(name, 'titled')) return 0.5;
  const isFullName = (label: string): boolean => /^\p{Lu}\p{Ll}+ (\S+ )?\p{Lu}\p{Ll}/u.test(label);
  if (people && [name, ...people].every(isFullName)) return mayBeAName(name.replace(/ .*/, '')) ? 0.5 : 1;
  if (people) return /^[a-z]{3,6}$/i.test(name) ? 1.5 : 2;
  return means(name, 'summary') ? 1.5 : forShape || 0.5;
}

/**
 * A name and a shape each give up to about two points. Two in all raise a doubt, for the reason given, and three
 * from both leave it out. So `Min` (½), which names (1) the shape that it has (1), is asked about among Ana and Bo,
 * and is left out where it breaks (1½) the pattern of E1 and E2.
 */
export function verdictOn({
  name,
  shapes,
  breaks,
  people,
  isApart,
}: Evidence): 'out' | Shape['kind'] | undefined {
  const named = shapes.find(({ kind }) => namesFigure(name, kind));
  const shape = named && named.isTelling === shapes[0]?.isTelling ? named : shapes[0];
  const isSummary = means(name, 'summary') && !mayBeAName(name);
  const forWords = weightOfWords(name, people, !!named);
  const isHinted = forWords > 0;
  const forPattern = breaks ? 1.5 : Number(!!people && isUnlike(name, people));
  const forName = forWords + Number(!!named) + forPattern + Number(isHinted && !!isApart);
  if (!shape) return isSummary && isApart ? 'out' : isHinted && breaks ? 'name' : undefined;
  const points = forName + (shape.isTelling ? 2 : shape.isCommon ? 0.5 : 1);
  const isNameless = shape.kind === 'foreign' || shape.kind === 'blocks';
  if (points >= 3 && forName > 1 && (isHinted || !isNameless)) return 'out';
  return points >= 2 ? shape.kind : shapes.find(({ isSuspect }) => isSuspect)?.kind;
}
