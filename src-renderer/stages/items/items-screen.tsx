import { earlierVersionRows, itemRows } from '@shared/formats/items/item-table';
import { itemRatingRows } from '@shared/formats/items/rating-table';
import { common } from '@shared/messages/common';
import { bankWords as words, itemTabs } from '@shared/messages/items/items-screen';
import { byId } from '@shared/study/lookup';
import type { ItemId } from '@shared/study/records/items';
import { ListOrdered, Plus, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { saveCsv, saveWorkbook } from '../../state/files';
import { useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { useT } from '../../ui/language';
import { ActionMenu } from '../../ui/menu';
import { EmptyState } from '../../ui/section';
import { StageLayout, useTab } from '../../workbench/stage-layout';
import { TemplateButton } from '../../workbench/table-import';
import { BankTab } from './bank-tab';
import { BlueprintTab } from './blueprint-tab';
import { ImportItemsDialog, useItemsTemplate } from './import-items-dialog';
import { ItemDetails } from './item-details';
import { ItemDialog, type ItemEditing } from './item-dialog';
import { ValidationTab } from './validation-tab';

export function ItemsScreen(): ReactNode {
  const t = useT();
  const study = useStudy();
  const tab = useTab(itemTabs);
  const template = useItemsTemplate();
  const [focus] = useFocus<ItemId>();
  const [editing, setEditing] = useState<ItemEditing | null>(null);
  const [importing, setImporting] = useState(false);
  const selected = focus && byId(study.items).get(focus);
  const isEmpty = study.items.length === 0;

  const saveAll = (): Promise<void> =>
    saveWorkbook(t(words.fileName), [
      { name: 'items', rows: itemRows(study) },
      { name: 'item-versions', rows: earlierVersionRows(study.items) },
      { name: 'item-ratings', rows: itemRatingRows(study, true) },
    ]);
  const waysIn = (
    <>
      <Button icon={Upload} label={words.importItems} onPress={() => setImporting(true)} />
      <Button variant="primary" icon={Plus} label={words.write} onPress={() => setEditing({})} />
    </>
  );

  return (
    <>
      {isEmpty ? (
        <StageLayout>
          <EmptyState icon={ListOrdered} title={words.emptyTitle} text={words.emptyText}>
            {waysIn}
            <TemplateButton template={template} />
          </EmptyState>
        </StageLayout>
      ) : (
        <StageLayout
          tabs={itemTabs}
          details={selected && <ItemDetails item={selected} onEdit={setEditing} />}
          actions={
            <>
              <ActionMenu
                label={common.export}
                entries={[
                  { label: words.asCsv, onAction: () => void saveCsv(t(words.fileName), itemRows(study)) },
                  { label: words.asWorkbook, onAction: () => void saveAll() },
                ]}
              />
              {waysIn}
            </>
          }
        >
          {tab === 'bank' && <BankTab />}
          {tab === 'blueprint' && <BlueprintTab onEdit={setEditing} />}
          {tab === 'validation' && <ValidationTab onEdit={setEditing} />}
        </StageLayout>
      )}
      {editing && <ItemDialog {...editing} onClose={() => setEditing(null)} />}
      {importing && <ImportItemsDialog onClose={() => setImporting(false)} />}
    </>
  );
}
