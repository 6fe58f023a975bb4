import { coefficientRows, type TableAgreement } from '@shared/analysis/agreement/table-agreement';
import type { StudyResults } from '@shared/analysis/study-results';
import { plural } from '@shared/messages/message';
import { interval, threePlaces } from '@shared/messages/numbers';
import type { Study } from '@shared/study/study';
import { describeValidity } from './describe-validity';
import { describeWeights } from './describe-weights';
import { textTable } from './text-table';

function describeAgreement(agreement: TableAgreement): string[] {
  return [
    `Agreement of ${plural(agreement.coders, 'coder')} on ${plural(agreement.units, 'unit')}`,
    textTable(
      ['Coefficient', 'Value', '95% interval'],
      coefficientRows(agreement).map(({ name, value, ci }) => [
        name.en,
        threePlaces(value),
        ci ? interval(ci, threePlaces) : '',
      ]),
    ),
  ];
}

export function describeStudy({ about }: Study, { weights, agreement, validity }: StudyResults): string[] {
  return [
    about.name,
    ...describeWeights(weights),
    ...(agreement ? describeAgreement(agreement) : []),
    ...(validity ? describeValidity(validity) : []),
  ];
}
