import { common } from '@shared/messages/common';
import { frameworkSteps, frameworkTabs, sourceWords } from '@shared/messages/framework/framework';
import { listOf } from '@shared/messages/message';
import { citationOf } from '@shared/study/framework/citation';
import { linkSource, removeSource } from '@shared/study/framework/evidence-commands';
import { byId } from '@shared/study/lookup';
import type { FrameworkNode, Source } from '@shared/study/records/framework';
import type { NodeId, SourceId } from '@shared/study/records/ids';
import { inReadingOrder } from '@shared/study/tree';
import { BookOpen, Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { act } from '../../state/commands';
import { useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button, IconButton } from '../../ui/button';
import { DataTable } from '../../ui/data-table';
import { useT } from '../../ui/language';
import { EmptyState, Section } from '../../ui/section';
import { NodeSelect } from '../../workbench/node-select';
import { ReferencesDialog, SourceDialog } from './source-dialogs';
import type { TabParts } from './tab-parts';

function supportedBy(nodes: readonly FrameworkNode[], source: Source): FrameworkNode[] {
  return inReadingOrder(nodes).filter(({ sourceIds }) => sourceIds.includes(source.id));
}

function SourceDetails({ source, onEdit }: { source: Source; onEdit(): void }): ReactNode {
  const t = useT();
  const nodes = useStudy((study) => study.nodes);
  const link = (id: NodeId, linked: boolean): void =>
    act(frameworkSteps.linkSource, (edit) => linkSource(edit, id, source.id, linked));
  return (
    <>
      <h2>{t(sourceWords.source)}</h2>
      <p>{citationOf(source)}</p>
      <div className="row">
        <Button compact label={common.edit} onPress={onEdit} />
        <Button
          compact
          variant="danger"
          label={common.delete}
          onPress={() => act(frameworkSteps.removeSource, (edit) => removeSource(edit, source.id))}
        />
      </div>
      <Section minor title={sourceWords.supports}>
        <ul className="plain-list">
          {supportedBy(nodes, source).map(({ id, name }) => (
            <li key={id} className="row">
              <span className="grow">{name}</span>
              <IconButton compact icon={X} label={sourceWords.unlink(name)} onPress={() => link(id, false)} />
            </li>
          ))}
        </ul>
        <NodeSelect
          label={sourceWords.linkNode}
          nodes={nodes}
          isDisabled={nodes.length === 0}
          value={null}
          onChange={(id) => id && link(id, true)}
        />
      </Section>
    </>
  );
}

export function useSourcesTab(): TabParts {
  const t = useT();
  const { sources, nodes } = useStudy();
  const [focus, setFocus] = useFocus<SourceId>();
  const [dialog, setDialog] = useState<'add' | 'edit' | 'import' | null>(null);
  const selected = focus ? byId(sources).get(focus) : undefined;
  const supported = (source: Source): string[] => supportedBy(nodes, source).map(({ name }) => name);
  const close = (): void => setDialog(null);
  const starters = (
    <>
      <Button label={sourceWords.import} onPress={() => setDialog('import')} />
      <Button variant="primary" icon={Plus} label={sourceWords.add} onPress={() => setDialog('add')} />
    </>
  );
  return {
    actions: sources.length > 0 && starters,
    details: selected && <SourceDetails source={selected} onEdit={() => setDialog('edit')} />,
    content: (
      <>
        {sources.length === 0 ? (
          <EmptyState icon={BookOpen} title={sourceWords.emptyTitle} text={sourceWords.emptyText}>
            {starters}
          </EmptyState>
        ) : (
          <DataTable<Source>
            label={frameworkTabs.sources}
            rows={sources}
            rowKey={({ id }) => id}
            selectedKey={focus}
            onSelect={({ id }) => setFocus(id)}
            columns={[
              { header: sourceWords.source, cell: citationOf, sortBy: citationOf },
              { header: sourceWords.supports, cell: (source) => t(listOf(supported(source), 3)) },
            ]}
          />
        )}
        {(dialog === 'add' || dialog === 'edit') && (
          <SourceDialog source={dialog === 'edit' ? selected : undefined} onDone={setFocus} onClose={close} />
        )}
        {dialog === 'import' && <ReferencesDialog onClose={close} />}
      </>
    ),
  };
}
