import type { Cvr } from '@shared/analysis/ratings/cvr';
import type { Validity } from '@shared/analysis/ratings/validity';
import { plural, type Message } from '@shared/messages/message';
import { fixed, interval, NO_VALUE, percent, pValue, threePlaces } from '@shared/messages/numbers';
import { textTable } from './text-table';

function verdict({
  passes,
  reasons,
  boundaryFlags = [],
}: {
  passes: boolean;
  reasons: Message[];
  boundaryFlags?: Message[];
}): string {
  const findings = [...reasons, ...boundaryFlags].map(({ en }) => en).join('; ');
  return `${passes ? 'passes' : 'fails'}${findings && `: ${findings}`}`;
}

const tally = (items: readonly { passes: boolean }[]): string =>
  `${items.filter(({ passes }) => passes).length} of ${items.length}`;

export function describeCvr({ experts, items, meanCvr }: Cvr): string[] {
  return [
    `Content validity ratio (Lawshe 1975): ${plural(items.length, 'item')}, ${plural(experts, 'expert')}\n` +
      'An item passes an exact one-sided binomial test at 5% (Ayre and Scally 2014).',
    textTable(
      ['Item', 'n', 'Essential', 'Needed', 'CVR', 'Result'],
      items.map((item) => [
        item.id,
        item.n,
        item.essential,
        item.criticalCount ?? NO_VALUE,
        fixed(item.cvr),
        verdict(item),
      ]),
    ),
    `Items passing: ${tally(items)}. Mean CVR: ${fixed(meanCvr)}.`,
  ];
}

export function describeValidity(validity: Validity & { cvr?: Cvr }): string[] {
  if (validity.cvr) return describeCvr(validity.cvr);
  const { experts, items, scale, thresholds, kendallW } = validity;
  const test =
    kendallW.value === null
      ? ''
      : `χ²(${kendallW.df}) = ${fixed(kendallW.chiSquare)}, p ${pValue(kendallW.p).replace(/^(?=\d)/, '= ')}`;
  return [
    `Content validity: ${plural(items.length, 'item')}, ${plural(experts, 'expert')}, scale ${scale[0]} to ${scale[1]}, relevant from ${thresholds.relevantFrom}\n` +
      `An item passes with I-CVI at least ${fixed(thresholds.minCvi)} and CV under ${fixed(thresholds.maxCv)}.\n` +
      "Modified kappa: Polit, Beck and Owen (2007). Aiken's V with score interval: Penfield and Giacobbi (2004).",
    textTable(
      [
        'Item',
        'n',
        'Mean',
        'SD',
        'CV',
        'Median',
        'IQR',
        'Full score',
        'I-CVI',
        'Kappa*',
        'V',
        '95% interval',
        'Result',
      ],
      items.map((item) => [
        item.id,
        item.n,
        ...[item.mean, item.sd, item.cv, item.median, item.iqr].map((figure) => fixed(figure)),
        percent(item.fullScoreRate, 0),
        ...[item.iCvi, item.modifiedKappa, item.aikenV].map((figure) => fixed(figure)),
        interval(item.aikenCi),
        verdict(item),
      ]),
    ),
    textTable(
      ['All items', 'Value', ''],
      [
        [
          'S-CVI/Ave',
          threePlaces(validity.sCviAve),
          `${validity.scalePasses ? 'reaches' : 'is below'} ${fixed(thresholds.minScaleCvi)}`,
        ],
        ['S-CVI/UA', threePlaces(validity.sCviUa), ''],
        ['Mean CV', threePlaces(validity.meanCv), ''],
        ["Kendall's W, tie-corrected", threePlaces(kendallW.value), test],
      ],
    ),
    `Items passing: ${tally(items)}.`,
  ];
}
