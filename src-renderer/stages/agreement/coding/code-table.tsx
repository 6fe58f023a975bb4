import type { CodeAgreement, GroupAgreement } from '@shared/analysis/agreement/coding-agreement';
import { agreementTerms } from '@shared/messages/agreement/agreement';
import { resultWords as words } from '@shared/messages/agreement/agreement-stage';
import { COEFFICIENTS } from '@shared/messages/agreement/coefficients';
import { common } from '@shared/messages/common';
import { fixed, interval, percent } from '@shared/messages/numbers';
import type { ReactNode } from 'react';
import { DataTable, type Column } from '../../../ui/data-table';
import type { Text } from '../../../ui/language';

function figure(
  header: Text,
  key: Exclude<keyof CodeAgreement, 'id' | 'name' | 'ci'>,
  print: (value: number | null) => string = String,
): Column<CodeAgreement> {
  const sortBy = (code: CodeAgreement): number | null => code[key] ?? null;
  return { header, numeric: true, sortBy, cell: (code) => print(sortBy(code)) };
}

interface Props {
  group: GroupAgreement;
  withKappa: boolean;
  onSelect(code: CodeAgreement): void;
}

export function CodeTable({ group: { codes, coderNames }, withKappa, onSelect }: Props): ReactNode {
  const [first = '', second = '', third] = coderNames;
  const isPair = third === undefined;
  return (
    <DataTable
      label={words.byCode}
      rows={codes}
      rowKey={({ id }) => id}
      onSelect={onSelect}
      columns={[
        { header: words.code, cell: ({ name }) => name, sortBy: ({ name }) => name },
        isPair && figure(words.both, 'both'),
        isPair && figure(words.only(first), 'onlyFirst'),
        isPair && figure(words.only(second), 'onlySecond'),
        isPair && figure(words.neither, 'neither'),
        withKappa && figure(isPair ? agreementTerms.kappa : COEFFICIENTS.congerKappa.name, 'kappa', fixed),
        withKappa && { header: common.interval, numeric: true, cell: ({ ci }) => interval(ci) },
        withKappa && !isPair && figure(COEFFICIENTS.fleissKappa.name, 'fleissKappa', fixed),
        withKappa && !isPair && figure(COEFFICIENTS.krippendorffAlpha.name, 'krippendorffAlpha', fixed),
        figure(agreementTerms.positiveAgreement, 'positiveAgreement', percent),
        figure(agreementTerms.prevalence, 'prevalence', percent),
      ]}
    />
  );
}
