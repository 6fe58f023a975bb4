import { nameKey, unusedName } from '../../text/names';
import { groupBy, memoised } from '../lookup';
import { pseudonymOf } from '../people';
import type { PersonId } from '../records/ids';
import type { Code } from '../records/transcripts';
import type { Study } from '../study';
import { codeTree } from './code-tree';

export type CodeNamer = (code: Code) => string;

/** New names for codes that share one: each takes its author's, and failing that a number. */
export function signNamesakes<Named extends Pick<Code, 'name'>>(
  study: Pick<Study, 'people'>,
  codes: readonly Named[],
  authorOf: (code: Named) => PersonId | null,
): Map<Named, string> {
  const taken = codes.map(({ name }) => name);
  const names = new Map<Named, string>();
  for (const twins of groupBy(codes, ({ name }) => nameKey(name)).values()) {
    const keeper = twins.length === 1 ? twins[0] : twins.find((twin) => !authorOf(twin));
    for (const code of twins.filter((twin) => twin !== keeper)) {
      const authorId = authorOf(code);
      const name = unusedName(authorId ? `${code.name} (${pseudonymOf(study, authorId)})` : code.name, taken);
      taken.push(name);
      names.set(code, name);
    }
  }
  return names;
}

const signedNames = memoised((people: Study['people']) =>
  memoised((codes: readonly Code[]) => signNamesakes({ people }, codes, ({ authorId }) => authorId)),
);

/** For tables and files, which know a code by its name alone: coders' namesakes carry their authors'. */
export function codeNamer(
  study: Pick<Study, 'people' | 'codes'>,
  reader: PersonId | 'team' = 'team',
): CodeNamer {
  const names = signedNames(study.people)(codeTree(study.codes, reader).codes);
  return (code) => names.get(code) ?? code.name;
}
