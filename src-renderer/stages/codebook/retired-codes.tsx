import { codebookTabs, codebookUndo, codebookWords as words } from '@shared/messages/codebook/codebook';
import { restoreCode } from '@shared/study/codebook/restore-code';
import { isVisibleTo } from '@shared/study/codebook/code-tree';
import { mustFind } from '@shared/study/lookup';
import type { ReactNode } from 'react';
import { act } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { DataTable } from '../../ui/data-table';
import { useT } from '../../ui/language';
import { useCodingRole } from '../../workbench/coding-role';
import { CodeName } from './code-name';
import { useCodeView } from './code-view';

export function RetiredCodes(): ReactNode {
  const t = useT();
  const codes = useStudy((study) => study.codes);
  const { coderId, frozen } = useCodingRole();
  const { mayChange } = useCodeView();
  const rows = codes.filter(
    (code) => (code.retired || code.mergedInto) && (!coderId || isVisibleTo(coderId, code)),
  );
  if (rows.length === 0) return <p className="muted">{t(words.noneRetired)}</p>;
  return (
    <DataTable
      label={codebookTabs.retired}
      rows={rows}
      rowKey={({ id }) => id}
      pageSize={100}
      columns={[
        { header: words.code, cell: (code) => <CodeName code={code} />, sortBy: ({ name }) => name },
        {
          header: words.fate,
          cell: ({ mergedInto }) =>
            t(mergedInto ? words.mergedInto(mustFind(codes, mergedInto).name) : words.isRetired),
        },
      ]}
      actions={
        !frozen &&
        ((code) =>
          mayChange(code) && (
            <Button
              compact
              label={words.restore}
              aria-label={t(words.restoreCode(code.name))}
              onPress={() => act(codebookUndo.restore, (edit) => restoreCode(edit, code.id))}
            />
          ))
      }
    />
  );
}
