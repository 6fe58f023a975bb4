import { proposeComparisons } from '@shared/formats/weights/entries';
import { readTreeComparisons } from '@shared/formats/weights/read-tree-comparisons';
import { common } from '@shared/messages/common';
import { comparisonFileMessages } from '@shared/messages/weights/comparison-files';
import { refuse } from '@shared/messages/refusal';
import { weightingMessages } from '@shared/messages/weights/weighting';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import { unusedName } from '@shared/text/names';
import { useState, type ReactNode } from 'react';
import { useStudy } from '../../state/session';
import { useT } from '../../ui/language';
import { TextField } from '../../ui/text-field';
import { TableImportDialog } from '../../workbench/table-import';
import { AnswersPreview, useStoreAnswers, useTemplate, useTree, type EntryProps } from './entering';

export function ImportDialog({ round, onClose }: EntryProps): ReactNode {
  const t = useT();
  const nodes = useTree(round);
  const people = useStudy((study) => study.people);
  const store = useStoreAnswers(round);
  // Two experts' matrices, imported in turn, must not replace each other.
  const [expert, setExpert] = useState(
    unusedName(
      t(weightingMessages.unnamedExpert),
      people.map(({ pseudonym }) => pseudonym),
    ),
  );
  return (
    <TableImportDialog
      title={common.importTable}
      layout={words.tableLayout}
      template={useTemplate(round)}
      inputs={[nodes, expert]}
      propose={proposeComparisons}
      interpret={(table, options) => {
        const reading = readTreeComparisons(table, nodes, { ...options, expert: expert.trim() });
        return reading.experts.length > 0
          ? reading
          : refuse(comparisonFileMessages.noJudgments, { file: table.file });
      }}
      preview={({ experts, namesExperts }) => (
        <>
          {!namesExperts && (
            <TextField label={words.whose} hint={words.expertHint} value={expert} onChange={setExpert} />
          )}
          <AnswersPreview round={round} experts={experts} />
        </>
      )}
      onImport={({ experts }) => store(experts)}
      onClose={onClose}
    />
  );
}
