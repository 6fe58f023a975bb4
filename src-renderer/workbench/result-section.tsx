import { textOfNote, type Text } from '@shared/measures/table';
import type { ComponentProps, ReactNode } from 'react';
import { useT } from '../ui/language';
import { Section } from '../ui/section';
import { MethodButton } from '../ui/stat';
import { ResultTableView } from './result-table';

type Props<Entry> = ComponentProps<typeof ResultTableView<Entry>> & { lead?: Text; minor?: boolean };

/** A result table under its title, with its notes and the methods of its measures. Absent where it has no rows. */
export function ResultSection<Entry>({ table, lead, minor, ...view }: Props<Entry>): ReactNode {
  const t = useT();
  if (table.entries.length === 0) return null;
  const notes = table.notes?.map((note) => t(textOfNote(note))) ?? [];
  const explained = new Set(table.columns.flatMap(({ measure }) => (measure?.explanation ? measure : [])));
  return (
    <Section title={table.title} lead={lead} minor={minor}>
      <ResultTableView table={table} {...view} />
      {(notes.length > 0 || explained.size > 0) && (
        <div className="table-foot row muted small">
          {notes.length > 0 && <p>{notes.join(' ')}</p>}
          {[...explained].map((measure) => (
            <span key={measure.key} className="row">
              {t(measure.name)}
              <MethodButton method={measure} />
            </span>
          ))}
        </div>
      )}
    </Section>
  );
}
