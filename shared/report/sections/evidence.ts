import {
  evidenceTable,
  strandsOf,
  structureTable,
  threeLevelTable,
} from '../../analysis/framework/evidence-tables';
import type { Publication } from '../../analysis/publish/publication';
import { evidenceWords as words } from '../../messages/framework/evidence';
import { childrenOf } from '../../study/tree';
import { dataStructure, structurePages } from '../charts/data-structure';
import {
  paragraph,
  pointingTo,
  supplementary,
  type Illustration,
  type ReportSection,
} from '../document/model';

export function evidenceSection({ study, corpus, quotations }: Publication): ReportSection | null {
  if (!corpus?.grounding) return null;
  const { interviewees, nodes } = corpus.grounding;
  const strands = strandsOf(study, corpus.grounding, quotations);
  const leaves = strands.filter(({ path }) => childrenOf(study.nodes, path.at(-1)?.id ?? null).length === 0);
  const supported = leaves.filter(({ codes }) => codes.length > 0);
  const figures = structurePages(strands).map((shown, page, { length }): Illustration => ({
    kind: 'figure',
    id: `data-structure-${page}`,
    caption: words.structureCaption(page + 1, length),
    layout: (canvas) => dataStructure(strands, canvas, shown),
    ...(page === 0 && { data: structureTable(strands) }),
  }));
  const support = words.supported(
    supported.length,
    leaves.length,
    nodes.flatMap(({ codes }) => codes).length,
    leaves.every(({ path }) => path.at(-1)?.level === 'facet'),
  );
  return {
    title: words.title,
    covers: [quotations.length > 0 && 'quotes'],
    methods: [],
    results: [
      paragraph(
        { text: support, see: 'evidence' },
        { ...pointingTo(figures, words.seeStructure), cite: ['gioia2013'] },
        pointingTo('three-level-coding', words.seeCoding),
      ),
      evidenceTable(strands, interviewees),
      ...figures,
      supplementary(threeLevelTable(strands, interviewees)),
    ],
  };
}
