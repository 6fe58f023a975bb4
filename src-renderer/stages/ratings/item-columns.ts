import type { NodeResult } from '@shared/analysis/ratings/round-results';
import type { Message } from '@shared/messages/message';
import { fixed, percent, whole } from '@shared/messages/numbers';
import { figureName } from '@shared/messages/ratings/rating-results';
import type { Scale } from '@shared/study/records/rating-round';

/** One figure of an item, as the table, the details pane and the export all list it. */
export interface ItemColumn {
  name: Message;
  value(result: NodeResult): number | null;
  print(value: number | null): string;
}

const figure = (
  name: 'mean' | 'sd' | 'cv' | 'median' | 'iqr' | 'iCvi' | 'modifiedKappa' | 'aikenV',
): ItemColumn => ({
  name: figureName[name],
  value: (result) => result[name],
  print: (value) => fixed(value),
});
const ofLawshe = (name: 'n' | 'essential' | 'criticalCount' | 'cvr'): ItemColumn => ({
  name: figureName[name],
  value: ({ lawshe }) => lawshe?.[name] ?? null,
  print: name === 'cvr' ? (value) => fixed(value) : whole,
});

export function itemColumns({ kind }: Scale): ItemColumn[] {
  if (kind === 'lawshe') return (['n', 'essential', 'criticalCount', 'cvr'] as const).map(ofLawshe);
  return [
    { name: figureName.n, value: ({ n }) => n, print: whole },
    ...(['iCvi', 'cv', 'mean', 'sd', 'median', 'iqr'] as const).map(figure),
    {
      name: figureName.fullScoreRate,
      value: ({ fullScoreRate }) => fullScoreRate,
      print: (value) => percent(value, 0),
    },
    ...(['modifiedKappa', 'aikenV'] as const).map(figure),
  ];
}
