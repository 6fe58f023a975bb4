import { isAbsolute, relative, resolve, sep } from 'node:path';

/** The full path of `name` within `folder`, or null if the name leads anywhere else. */
export function pathInside(folder: string, name: string): string | null {
  if (name.includes('\0')) return null;
  const path = resolve(folder, name);
  const way = relative(folder, path);
  return way === '' || way.split(sep)[0] === '..' || isAbsolute(way) ? null : path;
}
