import { treeWeights } from '@shared/analysis/weights/tree-weights';
import { textFile } from '@shared/formats/file';
import { gateRows } from '@shared/formats/diagnosis/gate-table';
import { PROMPT_FILE } from '@shared/formats/folder/diagnosis-part';
import { csvFiles } from '@shared/formats/folder/folder';
import { bankFiles } from '@shared/formats/folder/items-part';
import { writeWeightedTree } from '@shared/formats/diagnosis/published-framework';
import { writeZip } from '@shared/formats/zip';
import { itemTree } from '@shared/study/items/facets';
import { rankingItems } from '@shared/study/items/kinds';
import type { Study } from '@shared/study/study';

export { diagnose } from '@shared/analysis/diagnosis/diagnosis';
export { proposeAnswers, readAnswers } from '@shared/formats/diagnosis/answer-table';

/** What `administer` and `diagnose` need, zipped inside `folder`. It holds nothing from any expert. */
export function zipBank(study: Study, template: string, folder: string): Uint8Array {
  const files = [
    ...bankFiles({ ...study, items: rankingItems(study.items).map((item) => ({ ...item, authorId: null })) }),
    ...csvFiles({ gates: gateRows(study.gateProfiles, itemTree(study)) }),
    textFile(PROMPT_FILE, `${template}\n`),
    ...(study.nodes.length > 0 ? [writeWeightedTree(treeWeights(study).nodes)] : []),
  ];
  return writeZip(files.map(({ name, bytes }) => ({ name: `${folder}/${name}`, bytes })));
}
