import { contactOf } from '../panel/roster';
import { nameRemover, REMOVED, rosterAliases, type Aliases } from '../privacy/aliases';
import { HANDLING, kindOfText, type TextKind } from '../privacy/handling';
import { withTexts } from '../privacy/study-texts';
import type { Rewrite, RewriteFor } from '../privacy/texts';
import type { ReportPlan } from '../records/report-plan';
import { COLLECTION_NAMES, emptyStudy, type CollectionName, type Collections, type Study } from '../study';
import { reportPlanOf } from './report-plan';

/** Each name of a person that the study knows, with its alias. */
export function knownNames(
  study: Study,
  aliases: Aliases = rosterAliases(study),
): [name: string, alias: string][] {
  const listed = study.people.flatMap((person) =>
    [person.pseudonym, contactOf(study, person.id).name].map((name): [string, string] => [
      name,
      aliases.ofPerson(person),
    ]),
  );
  const coders = study.agreementRuns.flatMap((run) => ('table' in run ? run.table.coders : []));
  const raters = study.audits.flatMap(({ experts }) => experts).filter((name) => !aliases.inRoster(name));
  const headings: [string, string][] = [
    ...raters.map((name): [string, string] => [name, REMOVED]),
    ...coders.map((name): [string, string] => [name, aliases.of(name, 'Coder')]),
  ];
  // A column headed "first" or "gold" is nobody's name, and the word must stay in the team's prose.
  return [...headings.filter(([name]) => !/^\p{Ll}/u.test(name)), ...listed].filter(([name]) => name);
}

function aliased<Name extends CollectionName>(
  study: Study,
  name: Name,
  aliases: Aliases,
): Collections[Name] | [] {
  const { deidentified } = HANDLING[name];
  const records: Collections[Name] = study[name];
  if (deidentified === 'dropped') return [];
  return deidentified === 'masked' ? records : (deidentified(records, aliases, study) as Collections[Name]);
}

function masksFor(study: Study, aliases: Aliases): RewriteFor {
  const names = knownNames(study, aliases);
  const ownWords = [...study.nodes, ...study.decisions.flatMap(({ before }) => before)]
    .map(({ name }) => name)
    .join(' ');
  const masks: Record<TextKind, Rewrite | null> = {
    prose: nameRemover(names, ownWords),
    wording: nameRemover(names, ownWords, false),
    quoted: null,
    internal: null,
  };
  return (path) => masks[kindOfText(path)];
}

/**
 * The study with nobody named. Pseudonyms, transcript names and a table's headings may all be real names, so each
 * becomes a number unless it is one. Transcript text is left as it is; no figure changes.
 */
export function withoutIdentities(study: Study): Study {
  const aliases = rosterAliases(study);
  const masks = masksFor(study, aliases);
  const collections = COLLECTION_NAMES.map((name) => [name, aliased(study, name, aliases)]);
  return withTexts({ ...study, ...Object.fromEntries(collections) }, masks);
}

/** The report's plan as `withoutIdentities` leaves it, without the time that the rest takes. */
export function publishedPlan(study: Study): ReportPlan {
  const alone = { ...emptyStudy(study.about), reportPlans: study.reportPlans };
  return reportPlanOf(withTexts(alone, masksFor(study, rosterAliases(study))));
}
