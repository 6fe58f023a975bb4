import { common } from '@shared/messages/common';
import { frameworkSteps, trayWords } from '@shared/messages/framework/framework';
import { levelName } from '@shared/messages/terms';
import { placeCodes } from '@shared/study/framework/evidence-commands';
import type { Code } from '@shared/study/records/transcripts';
import { addNode } from '@shared/study/tree-commands';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Dialog } from '../../ui/dialog';
import { TextField } from '../../ui/text-field';
import { NodeSelect } from '../../workbench/node-select';

interface Props {
  codes: readonly Code[];
  onPlaced(): void;
  onClose(): void;
}

/** A first tree grows from the bottom, so the dimension and its category can be made here too. */
export function NewFacetDialog({ codes, onPlaced, onClose }: Props): ReactNode {
  const nodes = useStudy((study) => study.nodes);
  const newest = nodes.findLast(({ level }) => level === 'dimension');
  const [name, setName] = useState(codes[0]?.name ?? '');
  const [dimensionId, setDimensionId] = useState(newest?.id ?? null);
  const [categoryId, setCategoryId] = useState(
    nodes.findLast(({ level }) => level === 'category')?.id ?? null,
  );
  const [dimension, setDimension] = useState('');
  const [category, setCategory] = useState('');

  function submit(): void {
    const ids = codes.map(({ id }) => id);
    run(frameworkSteps.place, (edit) => {
      const parentId =
        dimensionId ??
        addNode(edit, categoryId ?? addNode(edit, null, { name: category }), { name: dimension });
      placeCodes(edit, ids, addNode(edit, parentId, { name }));
    });
    onPlaced();
  }

  return (
    <Dialog title={trayWords.newFacet} onClose={onClose} submit={{ label: common.add, run: submit }}>
      <TextField label={common.name} value={name} onChange={setName} autoFocus />
      {newest && (
        <NodeSelect
          label={levelName.dimension}
          nodes={nodes}
          levels={['dimension']}
          none={trayWords.aNewOne}
          value={dimensionId}
          onChange={setDimensionId}
        />
      )}
      {!dimensionId && (
        <>
          <TextField label={trayWords.newDimension} value={dimension} onChange={setDimension} />
          {nodes.length > 0 && (
            <NodeSelect
              label={levelName.category}
              nodes={nodes}
              levels={['category']}
              none={trayWords.aNewOne}
              value={categoryId}
              onChange={setCategoryId}
            />
          )}
          {!categoryId && <TextField label={trayWords.newCategory} value={category} onChange={setCategory} />}
        </>
      )}
    </Dialog>
  );
}
