import type { Reference } from './evidence-commands';

const closed = (text: string): string => (/[.?!。？！]$/.test(text) ? text : `${text}.`);

/** A reference-list entry: "Authors (year). Title. Venue. doi:…". */
export function citationOf({ authors, year, title, venue, doi }: Reference): string {
  const opening = [authors.join('; '), year && `(${year})`].filter(Boolean).join(' ');
  const parts =
    authors.length > 0 ? [opening, title, venue] : [[title, opening].filter(Boolean).join(' '), venue];
  return [...parts.filter(Boolean).map(closed), doi && `doi:${doi}`].filter(Boolean).join(' ');
}
