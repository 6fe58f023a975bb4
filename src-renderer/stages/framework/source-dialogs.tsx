import { common } from '@shared/messages/common';
import { frameworkSteps, frameworkTabs, sourceWords, treeWords } from '@shared/messages/framework/framework';
import type { Message } from '@shared/messages/message';
import { citationOf } from '@shared/study/framework/citation';
import {
  ensureSource,
  unlisted,
  updateSource,
  type Reference,
} from '@shared/study/framework/evidence-commands';
import type { Source } from '@shared/study/records/framework';
import type { SourceId } from '@shared/study/records/ids';
import { useMemo, useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { inWorker } from '../../state/computed';
import { useStudy } from '../../state/session';
import { DataTable } from '../../ui/data-table';
import { Dialog } from '../../ui/dialog';
import { Badge, Notes } from '../../ui/notice';
import { TextField } from '../../ui/text-field';
import { DropArea } from '../../workbench/file-picker';

export function SourceDialog({
  source,
  onDone,
  onClose,
}: {
  source?: Source;
  onDone(id: SourceId): void;
  onClose(): void;
}): ReactNode {
  const [typed, setTyped] = useState({
    title: source?.title ?? '',
    authors: source?.authors.join('; ') ?? '',
    year: source?.year ?? '',
    venue: source?.venue ?? '',
    doi: source?.doi ?? '',
  });
  const bound = (name: keyof typeof typed): { value: string; onChange(value: string): void } => ({
    value: typed[name],
    onChange: (value) => setTyped({ ...typed, [name]: value }),
  });

  function submit(): void {
    const authors = typed.authors
      .split(/[;；]/)
      .map((name) => name.trim())
      .filter(Boolean);
    const reference = {
      title: typed.title,
      authors,
      year: typed.year.trim(),
      venue: typed.venue.trim(),
      doi: typed.doi.trim(),
    };
    if (source) run(frameworkSteps.saveSource, (edit) => updateSource(edit, source.id, reference));
    else onDone(run(frameworkSteps.saveSource, (edit) => ensureSource(edit, reference)));
  }

  return (
    <Dialog
      title={source ? sourceWords.edit : sourceWords.add}
      onClose={onClose}
      submit={{ label: common.save, run: submit }}
    >
      <TextField label={sourceWords.title} {...bound('title')} autoFocus />
      <TextField label={sourceWords.authors} hint={sourceWords.authorsHint} {...bound('authors')} />
      <TextField label={sourceWords.year} {...bound('year')} />
      <TextField label={sourceWords.venue} {...bound('venue')} />
      <TextField label="DOI" {...bound('doi')} />
    </Dialog>
  );
}

export function ReferencesDialog({ onClose }: { onClose(): void }): ReactNode {
  const sources = useStudy((study) => study.sources);
  const [read, setRead] = useState<{ references: Reference[]; notes: Message[] } | null>(null);
  const submit = (): void =>
    run(frameworkSteps.importSources, (edit) =>
      read?.references.forEach((reference) => ensureSource(edit, reference)),
    );
  const fresh = useMemo(() => new Set(unlisted(sources, read?.references ?? [])), [sources, read]);
  return (
    <Dialog
      wide
      title={sourceWords.import}
      onClose={onClose}
      submit={{ label: common.import, isDisabled: !read, run: submit }}
    >
      <DropArea
        text={sourceWords.drop}
        accept={['.ris', '.bib', '.bibtex', '.txt']}
        onFiles={async ([file]) => setRead(await inWorker('framework').readReferences(file))}
      />
      {read && (
        <DataTable
          label={frameworkTabs.sources}
          maxHeight="20rem"
          rows={read.references}
          rowKey={(_, index) => index}
          columns={[
            { header: sourceWords.source, cell: citationOf },
            {
              header: treeWords.change,
              cell: (reference) =>
                fresh.has(reference) ? (
                  <Badge tone="info" label={treeWords.isNew} />
                ) : (
                  <Badge label={sourceWords.alreadyListed} />
                ),
            },
          ]}
        />
      )}
      <Notes notes={read?.notes ?? []} />
    </Dialog>
  );
}
