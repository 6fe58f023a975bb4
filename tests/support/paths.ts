import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');
export const BIN = join(ROOT, 'bin/facetwork.js');

export const fixture = (...path: string[]) => join(ROOT, 'fixtures', ...path);
