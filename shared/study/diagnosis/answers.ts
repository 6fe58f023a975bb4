import { sort } from 'd3';
import { nameKey } from '../../text/names';
import { requireName } from '../create';
import type { Edit } from '../edit';
import { byId, groupBy } from '../lookup';
import { pseudonymOf } from '../people';
import type { Answer, AnswerSet } from '../records/diagnosis';
import type { RoundOf } from '../records/rounds';
import { responsesTo, roundsOf } from '../rounds';
import type { Study } from '../study';
import { rankingItems } from '../items/kinds';
import { isOrderOf } from '../items/ranking';
import { labelsOf } from '../items/versions';

/** The group of everyone who was given none. */
export const DEFAULT_GROUP = 'all';

export type RespondentAnswers = Omit<AnswerSet, 'id' | 'runs'>;
export type AnswerSources = Pick<Study, 'items' | 'answerSheets' | 'rounds' | 'responses' | 'people'>;

function sheetKey({ respondent, group }: Omit<RespondentAnswers, 'answers'>): string {
  return `${nameKey(respondent)}\n${nameKey(group)}`;
}

function answersToRound(study: AnswerSources, round: RoundOf<'ranking'>): Omit<RespondentAnswers, 'group'>[] {
  const asked = new Map(round.items.map((item) => [item.itemId, item]));
  return responsesTo(study, round).map(({ personId, answers }) => ({
    respondent: pseudonymOf(study, personId),
    answers: answers.rankings.flatMap(({ itemId, order }): Answer[] => {
      const item = asked.get(itemId);
      if (!item) return [];
      const labels = order.map((place) => item.options[place]?.label ?? '');
      const ranking = isOrderOf(labels, labelsOf(item)) ? labels : null;
      return [{ itemId, version: item.version, trial: `form ${round.number}`, ranking }];
    }),
  }));
}

/** Rounds are occasions. One in which someone answers an item again for the same group gets a group of its own. */
function formAnswers(study: AnswerSources): Omit<AnswerSet, 'runs'>[] {
  const given = new Set<string>();
  return roundsOf(study, 'ranking').flatMap((round) => {
    const sheets = answersToRound(study, round);
    const keys = sheets.flatMap(({ respondent, answers }) =>
      answers.map(({ itemId }) => `${itemId}/${sheetKey({ respondent, group: round.group })}`),
    );
    const group = keys.some((key) => given.has(key)) ? `${round.group} #${round.number}` : round.group;
    for (const key of keys) given.add(key);
    return sheets.map((sheet) => ({ ...sheet, id: round.id, group }));
  });
}

/** The answers with only the last of any that share item, version and trial. */
function withoutRepeats(answers: readonly Answer[]): Answer[] {
  const keyOf = ({ itemId, version, trial }: Answer): string => `${itemId}/${version}/${trial}`;
  return [...new Map(answers.map((answer) => [keyOf(answer), answer])).values()];
}

/** The sheets as they join those already known: under the first spelling of their names and, given no group, in their first. */
function placed(
  sheets: readonly RespondentAnswers[],
  known: readonly RespondentAnswers[],
): RespondentAnswers[] {
  const byName = groupBy(known, ({ respondent }) => nameKey(respondent));
  const byGroup = groupBy(known, ({ group }) => nameKey(group));
  return sheets.map(({ respondent, group, answers }) => {
    const own = byName.get(nameKey(respondent)) ?? [];
    const first = group === DEFAULT_GROUP ? own.find((sheet) => sheet.group !== DEFAULT_GROUP) : undefined;
    const joined = first?.group ?? group;
    return {
      respondent: own[0]?.respondent ?? respondent,
      group: byGroup.get(nameKey(joined))?.[0]?.group ?? joined,
      answers,
    };
  });
}

/** Everyone's answers to the items in the bank, from imports and forms: a sheet for each respondent and group. */
export function allAnswers(study: AnswerSources): RespondentAnswers[] {
  const items = byId(rankingItems(study.items));
  // Ids are in the order of time, which says where a change starts and which group is someone's first.
  const sheets = sort([...study.answerSheets, ...formAnswers(study)], ({ id }) => id);
  return [...groupBy(placed(sheets, sheets), sheetKey).values()].flatMap(([first, ...rest]) => {
    if (!first) return [];
    const answers =
      rest.length > 0 ? withoutRepeats([first, ...rest].flatMap((own) => own.answers)) : first.answers;
    return [{ ...first, answers: answers.filter(({ itemId }) => items.has(itemId)) }];
  });
}

/** What importing a sheet would do. */
export interface PlannedImport extends RespondentAnswers {
  /** The stored sheet that it adds to: theirs in the same group, or in none. */
  earlier: AnswerSet | undefined;
  /** How many answers there it takes the place of. */
  replaces: number;
  /** Their other groups, from which this one is kept apart as another occasion. */
  otherGroups: string[];
}

export function planImport(study: AnswerSources, sheets: readonly RespondentAnswers[]): PlannedImport[] {
  const known = allAnswers(study);
  const byName = groupBy(known, ({ respondent }) => nameKey(respondent));
  const stored = new Map(study.answerSheets.map((sheet) => [sheetKey(sheet), sheet]));
  return placed(sheets, known).map((sheet) => {
    const groups = (byName.get(nameKey(sheet.respondent)) ?? []).map(({ group }) => group);
    // A sheet without a group counts in their first, and takes on the first that they are given.
    const ungrouped = sheetKey({ ...sheet, group: DEFAULT_GROUP });
    const takesUngrouped = groups[0] === DEFAULT_GROUP || groups[0] === sheet.group;
    const earlier = stored.get(sheetKey(sheet)) ?? (takesUngrouped ? stored.get(ungrouped) : undefined);
    if (earlier) stored.delete(sheetKey(earlier));
    const together = [...(earlier?.answers ?? []), ...sheet.answers];
    return {
      ...sheet,
      earlier,
      replaces: together.length - withoutRepeats(together).length,
      otherGroups: groups.filter((group) => group !== sheet.group && group !== DEFAULT_GROUP),
    };
  });
}

/** Adds imported answers. One to the same item, version and trial in the same group replaces the earlier, so importing twice changes nothing. */
export function importAnswers(edit: Edit, sheets: readonly RespondentAnswers[]): void {
  for (const { respondent, group, answers, earlier } of planImport(edit.study, sheets)) {
    if (!earlier) edit.add('answerSheets', { respondent, group, answers });
    else
      edit.update('answerSheets', earlier.id, {
        group,
        answers: withoutRepeats([...earlier.answers, ...answers]),
      });
  }
}

export function regroupRespondent(edit: Edit, sheetId: string, group: string): void {
  edit.update('answerSheets', sheetId, { group: requireName(group) });
}
