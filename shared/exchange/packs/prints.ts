import { sheetOf } from '../../study/coding/sheets';
import type { SheetPrint } from '../../study/records/agreement';
import type { Memo, Transcript } from '../../study/records/coding';
import type { PersonId } from '../../study/records/ids';
import { digestOf } from '../../study/rounds';
import type { Study } from '../../study/study';

export function printOfSheet(
  study: Pick<Study, 'sheets'>,
  { id, revision }: Transcript,
  coderId: PersonId,
): SheetPrint {
  const { codings = [], finished = false } = sheetOf(study, id, coderId) ?? {};
  return {
    transcriptId: id,
    revision,
    codes: digestOf([finished, codings.map(({ codeId }) => codeId).sort()]),
    spans: digestOf(codings.map(({ start, end }) => [start, end])),
  };
}

export const isBlank = ({ codes }: SheetPrint): boolean => codes === digestOf([false, []]);

/** A correction moves every span without anyone's having recoded, so across revisions only the codes tell. */
export function isSameWork(then: SheetPrint, now: SheetPrint): boolean {
  return then.codes === now.codes && (then.revision !== now.revision || then.spans === now.spans);
}

export function printOfEdits({ edits }: Transcript, revision: number): string {
  return digestOf(
    edits.slice(0, revision).map((step) => step.map(({ start, end, length }) => [start, end, length])),
  );
}

export const printOfMemo = ({ id, text }: Memo): string => digestOf([id, text]);
