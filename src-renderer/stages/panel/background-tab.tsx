import { describedBy, expertsWhoTookPart, smallCells } from '@shared/analysis/panel/background';
import { backgroundTable } from '@shared/analysis/panel/panel-tables';
import { columnMessages as words } from '@shared/messages/panel/columns';
import { columnName, rosterColumns } from '@shared/study/panel/columns';
import type { ReactNode } from 'react';
import { act } from '../../state/commands';
import { useStudy } from '../../state/session';
import { CheckboxGroup } from '../../ui/choice';
import { useT } from '../../ui/language';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { ResultTableView } from '../../workbench/result-table';

/** The experts' table as the report will print it. */
export function BackgroundTab(): ReactNode {
  const t = useT();
  const study = useStudy();
  const [people, columns, chosen] = [expertsWhoTookPart(study), rosterColumns(study), describedBy(study)];
  const table = backgroundTable(people, chosen);
  const small = smallCells(people, chosen);
  return (
    <>
      <CheckboxGroup
        label={words.publish}
        hint={words.publishHint}
        layout="across"
        options={columns.map((value) => ({ value, label: columnName(value) }))}
        value={chosen}
        onChange={(ticked) => act(words.did, (edit) => edit.updateAbout({ describedBy: ticked }))}
      />
      {small.length > 0 && <Notice tone="warn" text={words.smallCells(small)} />}
      <Section title={table.title}>
        {table.entries.length > 0 ? (
          <ResultTableView table={table} />
        ) : (
          <p className="muted">{t(words.nothingYet)}</p>
        )}
      </Section>
    </>
  );
}
