import { describedBy } from '../../analysis/panel/background';
import { backgroundTable, participationTable } from '../../analysis/panel/panel-tables';
import { present, withNotes } from '../../measures/table';
import type { Message } from '../../messages/message';
import { panelReport as words } from '../../messages/publish/report-panel';
import { median } from '../../stats/descriptives';
import { eligibilityOf, subjectName } from '../../study/panel/eligibility';
import { participationOf } from '../../study/panel/participation';
import type { EligibilityRule } from '../../study/records/people';
import type { Study } from '../../study/study';
import { paragraph, pointingTo, type Block, type ReportSection } from '../document/model';

function requirement(rule: EligibilityRule): Message {
  if (rule.test === 'mentions') return words.requires.mentions(subjectName(rule), rule.words);
  return rule.subject === 'years'
    ? words.requires.years(rule.minimum)
    : words.requires[rule.test](subjectName(rule), rule.minimum);
}

/** Null where there is no more to say than the one stage's own section does. */
export function panelSection(study: Study): ReportSection | null {
  const participation = participationOf(study);
  const stages = participation.stages.filter(({ tookPart }) => tookPart.length > 0);
  const people = participation.rows
    .filter(({ participations }) => participations > 0)
    .map(({ person }) => person);
  const { eligibilityRules: rules } = study;
  const traits = backgroundTable(people, describedBy(study));
  const background = traits.entries.length > 0 && traits;
  const years = people.flatMap((person) => person.years ?? []);
  const { withdrawn } = participation;
  // The section on ratings tabulates rounds that one panel answered throughout.
  const hasTable =
    stages.length > 1 &&
    stages.some(({ kind, tookPart }) => kind !== 'rating' || tookPart.length < people.length);
  if (people.length === 0 || (!hasTable && !background && rules.length + years.length + withdrawn === 0))
    return null;
  const table = participationTable(participation);

  const middle = median(years);
  const eligible = people.filter((person) => eligibilityOf(person, rules).verdict === 'eligible').length;
  return {
    title: words.title,
    covers: ['panel', rules.length > 0 && 'eligibility'],
    methods: [paragraph(rules.length > 0 && words.rules(rules.map(requirement)))],
    results: present<Block>([
      paragraph(
        {
          text: hasTable
            ? words.tookPart(people.length, participation.participations, stages.length)
            : words.tookPartInRounds(people.length),
          see: 'participation',
        },
        rules.length > 0 && words.eligible(eligible, people.length),
        middle !== null && words.experience(middle, Math.min(...years), Math.max(...years), years.length),
        background && pointingTo('background', words.background),
        withdrawn > 0 && words.withdrawn(withdrawn),
      ),
      hasTable && withNotes(table, [words.counting]),
      background,
    ]),
  };
}
