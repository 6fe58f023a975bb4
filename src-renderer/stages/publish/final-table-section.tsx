import type { Language } from '@shared/messages/message';
import { exportWords as words } from '@shared/messages/publish/publish-stage';
import { treeReport } from '@shared/messages/publish/report-weights';
import type { SetTable } from '@shared/report/document/typeset';
import { tableToLatex } from '@shared/report/writers/latex';
import { tableToMarkdown } from '@shared/report/writers/markdown';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { announce, announceFailure } from '../../state/announcements';
import { Button } from '../../ui/button';
import { Section } from '../../ui/section';
import { ReportTable } from './report-table';

function copy(text: string): void {
  navigator.clipboard.writeText(text).then(() => announce(words.copied), announceFailure);
}

export function FinalTableSection({ table, language }: { table: SetTable; language: Language }): ReactNode {
  return (
    <Section
      title={treeReport.tableTitle}
      actions={
        <>
          <Button
            icon={Copy}
            label={words.copyMarkdown}
            onPress={() => copy(tableToMarkdown(table, language))}
          />
          <Button icon={Copy} label={words.copyLatex} onPress={() => copy(tableToLatex(table, language))} />
        </>
      }
    >
      <ReportTable table={table} />
    </Section>
  );
}
