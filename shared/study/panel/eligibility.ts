import { eligibilityMessages as messages } from '../../messages/panel/eligibility';
import { verbatim, type Language, type Message } from '../../messages/message';
import { panelMessages } from '../../messages/panel/panel';
import { refuse } from '../../messages/refusal';
import { mentionsWord } from '../../text/mentions-word';
import { nameKey, tidyName } from '../../text/names';
import type { Edit } from '../edit';
import type { EligibilityRule, Person } from '../records/people';
import { attributeOf, knownHeading, splitList } from './roster';

export type RuleDraft = Omit<EligibilityRule, 'id'>;

export const BLANK_RULE: RuleDraft = {
  name: '',
  subject: 'years',
  attribute: '',
  test: 'at-least',
  minimum: 3,
  words: [],
};

interface Shortfall {
  rule: EligibilityRule;
  /** The roster does not say, which is not the same as failing. */
  unknown: boolean;
  reason: Message;
}

export interface Eligibility {
  verdict: keyof typeof messages.verdict;
  shortfalls: Shortfall[];
}

export function subjectName({ subject, attribute }: RuleDraft): Message {
  return subject === 'attribute' ? verbatim(attribute) : panelMessages.column[subject];
}

/** The rule in words, such as "Years of experience: at least 3". */
export function describeRule(rule: RuleDraft): Message {
  const subject = subjectName(rule);
  return rule.test === 'mentions'
    ? messages.asks.mentions(subject, rule.words)
    : messages.asks[rule.test](subject, rule.minimum);
}

/** "Ph.D." and "PhD" are one word. */
const undotted = (text: string): string => text.replace(/(?<=\p{L})\./gu, '');

function shortfall(person: Person, rule: EligibilityRule): Shortfall | null {
  const subject = subjectName(rule);
  const value =
    rule.subject === 'attribute' ? attributeOf(person, rule.attribute) : String(person[rule.subject] ?? '');
  const short = (reason: Message): Shortfall => ({ rule, unknown: false, reason });
  if (value === '') return { rule, unknown: true, reason: messages.notGiven(subject) };
  if (rule.test === 'mentions') {
    const met = rule.words.some((word) => mentionsWord(undotted(value), undotted(word)));
    return met ? null : short(messages.mentionsNone(subject, value, rule.words));
  }
  if (rule.test === 'lists' && !/^\d+$/.test(nameKey(value))) {
    const count = splitList(value).length;
    return count >= rule.minimum ? null : short(messages.listsTooFew(subject, count, rule.minimum));
  }
  const digits = /^(\d+(?:[.,]\d+)?)[^\d]*$/.exec(nameKey(value))?.[1];
  if (digits === undefined) return { rule, unknown: true, reason: messages.notANumber(subject, value) };
  return Number(digits.replace(',', '.')) >= rule.minimum
    ? null
    : short(messages.below(subject, value, rule.minimum));
}

export function eligibilityOf(person: Person, rules: readonly EligibilityRule[]): Eligibility {
  const shortfalls = rules.flatMap((rule) => shortfall(person, rule) ?? []);
  if (shortfalls.length === 0) return { verdict: 'eligible', shortfalls };
  return { verdict: shortfalls.every(({ unknown }) => unknown) ? 'unknown' : 'short', shortfalls };
}

/** Adds the rule, or replaces the one with this id. */
export function saveRule(edit: Edit, draft: RuleDraft, id: string = edit.newId()): void {
  if (draft.test === 'mentions' && draft.words.length === 0) refuse(messages.needsWords);
  if (draft.subject === 'attribute' && !draft.attribute.trim()) refuse(messages.needsColumn);
  const attribute = draft.subject === 'attribute' ? knownHeading(edit.study, draft.attribute) : '';
  edit.put('eligibilityRules', { ...draft, id, name: tidyName(draft.name), attribute });
}

export function addExampleRules(edit: Edit, language: Language): void {
  const { training, degrees, practice, tools, toolsColumn } = messages.examples;
  saveRule(edit, {
    ...BLANK_RULE,
    name: training[language],
    subject: 'degree',
    test: 'mentions',
    words: degrees,
  });
  saveRule(edit, { ...BLANK_RULE, name: practice[language] });
  saveRule(edit, {
    ...BLANK_RULE,
    name: tools[language],
    subject: 'attribute',
    attribute: toolsColumn[language],
    test: 'lists',
  });
}
