import type { Cvr } from '@shared/analysis/ratings/cvr';
import {
  carriedTable,
  CVR_COLUMNS,
  itemTable,
  POINT_COLUMNS,
  pointColumns,
} from '@shared/analysis/ratings/item-tables';
import type { RoundReport } from '@shared/analysis/ratings/last-round';
import { stakeholderTable } from '@shared/analysis/ratings/stakeholders';
import type { Validity } from '@shared/analysis/ratings/validity';
import { countVerdicts, pointRule, usesCvi } from '@shared/analysis/ratings/verdicts';
import { printed } from '@shared/measures/measure';
import { RATINGS as R } from '@shared/measures/ratings';
import { figureCell, present, resultTable, withoutColumns } from '@shared/measures/table';
import { citations } from '@shared/measures/works';
import { plural } from '@shared/messages/message';
import { inFull } from '@shared/messages/numbers';
import { resultMessages as words } from '@shared/messages/ratings/rating-results';
import { ruleMessages } from '@shared/messages/ratings/rules';
import { decides, hasOwnRules } from '@shared/study/ratings/rules';
import { criterionNameIn } from '@shared/study/ratings/scale';
import { terminalTable, titledTable } from './text-table';

const tally = (items: readonly { passes: boolean }[]): string =>
  `Items passing: ${items.filter(({ passes }) => passes).length} of ${items.length}.`;

export function describeCvr({ experts, items, meanCvr }: Cvr): string[] {
  return [
    `Content validity ratio: ${plural(items.length, 'item')}, ${plural(experts, 'expert')}\n` +
      `${words.lawsheRule.en} ${citations(R.cvr.cite ?? [])}.`,
    terminalTable(itemTable(items, CVR_COLUMNS)),
    `${tally(items)} ${R.meanCvr.name.en}: ${printed(R.meanCvr, meanCvr)} (${words.over(items.filter(({ cvr }) => cvr !== null).length, items.length).en}).`,
  ];
}

/** The last round of a study: each criterion in turn, and then where they leave the items. */
export function describeRound({ criteria, consensus }: RoundReport): string[] {
  const { round, results, progress, groups } = consensus;
  const tables = [carriedTable(round, progress.carried), stakeholderTable(round, groups)];
  return present([
    ...criteria.flatMap(({ criterion, cvr, ...validity }) => [
      words.tableTitle(round.name, criterionNameIn(round, criterion)).en,
      ...(cvr ? describeCvr(cvr) : describeValidity(validity, decides(round.thresholds, criterion))),
    ]),
    criteria.length > 1 &&
      `On all criteria together: ${ruleMessages.counts(countVerdicts(results.outcomes)).en}.`,
    ...tables.filter(({ entries }) => entries.length > 0).map(titledTable),
    progress.sentence?.en,
  ]);
}

export function describeValidity(validity: Validity, isDeciding: boolean = true): string[] {
  const { experts, items, scale, thresholds, kendallW } = validity;
  const sources = POINT_COLUMNS.flatMap(({ measure }) =>
    measure?.cite ? `${measure.name.en}: ${citations(measure.cite)}.` : [],
  );
  const minimum = inFull(thresholds.minScaleCvi);
  const whole = resultTable({
    id: 'whole',
    title: words.wholeRound,
    entries: [
      [
        R.sCviAve,
        validity.sCviAve,
        usesCvi(thresholds) ? `${validity.scalePasses ? 'reaches' : 'is below'} ${minimum}` : null,
      ],
      [R.sCviUa, validity.sCviUa, null],
      [R.meanCv, validity.meanCv, null],
      [
        R.kendallW,
        kendallW.value,
        kendallW.value === null
          ? null
          : `${words.test(kendallW)}; ${words.over(kendallW.df + 1, items.length).en}`,
      ],
    ] as const,
    columns: [
      { heading: 'All items', cell: ([{ name }]) => name },
      { heading: 'Value', cell: ([measure, value]) => figureCell(measure, value) },
      { heading: '', cell: ([, , remark]) => remark },
    ],
  });
  const table = itemTable(items, pointColumns(thresholds));
  const rule = isDeciding
    ? pointRule({ low: scale[0], high: scale[1] }, thresholds)
    : ruleMessages.reportedOnly;
  return present([
    `Content validity: ${plural(items.length, 'item')}, ${plural(experts, 'expert')}, scale ${scale[0]} to ${scale[1]}\n` +
      `${rule.en}\n${sources.join(' ')}`,
    terminalTable(withoutColumns(table, isDeciding ? [] : ['verdict', 'reasons'])),
    terminalTable(whole),
    isDeciding &&
      (hasOwnRules(thresholds) ? `Items: ${ruleMessages.counts(countVerdicts(items)).en}.` : tally(items)),
  ]);
}
