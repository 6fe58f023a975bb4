// A roster column by one name: `field`, `degree`, `years`, or the heading of a further one.
import { verbatim, type Message } from '../../messages/message';
import { panelMessages } from '../../messages/panel/panel';
import { columnMessages } from '../../messages/panel/columns';
import { refuse } from '../../messages/refusal';
import { nameKey } from '../../text/names';
import type { Edit } from '../edit';
import type { PersonId } from '../records/ids';
import type { Person } from '../records/people';
import type { Study } from '../study';
import { weightingColumns } from '../weights/sources';
import { attributeHeadings, attributeOf, setBackground } from './roster';

const USUAL_COLUMNS = ['field', 'degree', 'years'] as const;

const usualColumn = (column: string): (typeof USUAL_COLUMNS)[number] | undefined =>
  USUAL_COLUMNS.find((usual) => usual === column);

export function rosterColumns(study: Pick<Study, 'people' | 'eligibilityRules'>): string[] {
  return [...new Set([...USUAL_COLUMNS, ...attributeHeadings(study)])];
}

export function columnName(column: string): Message {
  const usual = usualColumn(column);
  return usual ? panelMessages.column[usual] : verbatim(column);
}

/** The column with this heading, in either language. */
export function columnNamed(
  study: Pick<Study, 'people' | 'eligibilityRules'>,
  heading: string,
): string | undefined {
  const isMeant = (column: string): boolean =>
    [column, columnName(column).en, columnName(column).zh].some((name) => nameKey(name) === nameKey(heading));
  return rosterColumns(study).find(isMeant);
}

export function columnCalled(study: Pick<Study, 'people' | 'eligibilityRules'>, heading: string): string {
  return columnNamed(study, heading) ?? refuse(columnMessages.unknown(heading, rosterColumns(study)));
}

/** '' where the roster does not say. */
export function valueIn(person: Person, column: string): string {
  const usual = usualColumn(column);
  return usual ? String(person[usual] ?? '') : attributeOf(person, column);
}

/** Reads "12", "１２" and "12,5". */
export function numberIn(value: string): number | null {
  const digits = nameKey(value).replace(',', '.');
  return /^\d+(\.\d+)?$/.test(digits) ? Number(digits) : null;
}

/** The person's fields with one column changed. */
function withValue(
  column: string,
  value: string,
): Partial<Pick<Person, 'field' | 'degree' | 'years' | 'attributes'>> {
  const usual = usualColumn(column);
  if (usual === 'years') return { years: numberIn(value) };
  return usual ? { [usual]: value } : { attributes: { [column]: value } };
}

/** A further column may hold anything, so only those leave the study that a rule, the experts' table, their weights or a round's groups rest on. */
export function publishedColumns(study: Study): Set<string> {
  const { about, eligibilityRules, rounds } = study;
  return new Set([
    ...eligibilityRules.map(({ attribute }) => attribute),
    ...weightingColumns(study),
    ...(about.describedBy ?? []),
    ...rounds.flatMap((round) => (round.kind === 'rating' && round.groupBy) || []),
  ]);
}

/** Copies what a person said of themselves to the roster. Years that are no number stay in the response, where the team can read them. */
export function fillInRoster(
  edit: Edit,
  id: PersonId,
  given: readonly { column: string; value: string }[],
): void {
  for (const { column, value } of given)
    if (value.trim() && (column !== 'years' || numberIn(value) !== null))
      setBackground(edit, id, withValue(column, value));
}
