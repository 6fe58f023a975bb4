import { proposeItemFields } from '@shared/formats/items/fields';
import { importItems, ITEM_FIELDS } from '@shared/formats/items/item-table';
import { diagnosisTerms } from '@shared/messages/diagnosis/diagnosis';
import { bankWords as words, itemActions, kindName } from '@shared/messages/items/items-screen';
import { levelName } from '@shared/messages/terms';
import { nextItemName } from '@shared/study/items/bank';
import { distinctName, itemTree, takesItems } from '@shared/study/items/facets';
import { rankingText } from '@shared/study/items/ranking';
import { unusedName } from '@shared/text/names';
import type { ReactNode } from 'react';
import { run } from '../../state/commands';
import { inWorker } from '../../state/computed';
import { useStudy } from '../../state/session';
import { DataTable } from '../../ui/data-table';
import { useT } from '../../ui/language';
import { Badge } from '../../ui/notice';
import { TableImportDialog, type Template } from '../../workbench/table-import';

export function useItemsTemplate(): Template {
  const t = useT();
  const study = useStudy();
  const nodes = itemTree(study);
  const facet = nodes.find((node) => takesItems(nodes, node));
  const facetName = facet ? distinctName(nodes, facet) : words.templateFacet;
  const [statement = '', yes = ''] = words.templateStatement;
  const names = study.items.map(({ name }) => name);
  const rated = [unusedName('S1', names), facetName, '', statement, '', '', '', '', yes, '', ''];
  const example = [nextItemName(study.items), facetName, ...words.templateRow, 'B>A>C', '', '', ''];
  return { name: words.fileName, rows: [words.templateHeader.map(t), example.map(t), rated.map(t)] };
}

export function ImportItemsDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const { nodes, items } = useStudy();
  return (
    <TableImportDialog
      title={words.importItems}
      layout={words.importLayout}
      template={useItemsTemplate()}
      propose={(table) => proposeItemFields(table, ITEM_FIELDS)}
      interpret={(table, _options, control) => inWorker('items', control).readItems(table, { nodes, items })}
      onImport={({ rows }) => run(itemActions.importItems, (edit) => importItems(edit, rows))}
      onClose={onClose}
      preview={({ rows }) => (
        <DataTable
          label={words.fileName}
          rows={rows}
          rowKey={({ draft }) => draft.name}
          maxHeight="18rem"
          columns={[
            { header: diagnosisTerms.item, cell: ({ draft }) => draft.name },
            {
              header: levelName.facet,
              cell: ({ draft }) =>
                draft.facetId || (nodes.length === 0 && draft.facet) ? (
                  draft.facet
                ) : (
                  <Badge tone="warn" label={words.needsFacet} />
                ),
            },
            { header: words.question, cell: ({ draft }) => draft.question },
            {
              header: words.key,
              cell: ({ draft }) =>
                rankingText(draft.key) || t(draft.reversed ? words.reversedMark : kindName.ratingScale),
            },
            rows.some(({ draft }) => draft.key.length > 0) && {
              header: words.optionAt(1, 2),
              cell: ({ draft }) => draft.options.find(({ label }) => label === draft.key[0])?.text,
            },
            { header: words.effect, cell: ({ effect }) => t(words.effects[effect]) },
          ]}
        />
      )}
    />
  );
}
