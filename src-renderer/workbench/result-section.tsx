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
  const explained = new Set(table.columns.flatMap(({ measure }) => (measure?.explanation ? measure : [])));
  return (
    <Section title={table.title} lead={lead} minor={minor}>
      <ResultTableView table={table} {...view} />
      {table.notes?.map((note, index) => (
        <p key={index} className="muted small prose">
          {t(textOfNote(note))}
        </p>
      ))}
      {explained.size > 0 && (
        <div className="row muted small">
          {[...explained].map((measure) => (
            <span key={measure.key} className="row" style={{ gap: 0 }}>
              {t(measure.name)}
              <MethodButton method={measure} />
            </span>
          ))}
        </div>
      )}
    </Section>
  );
}
