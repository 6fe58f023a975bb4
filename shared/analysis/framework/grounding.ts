import { codeTree } from '../../study/codebook/code-tree';
import { groupBy, mustFind } from '../../study/lookup';
import type { Grounding } from '../../study/records/evidence';
import type { Study } from '../../study/study';
import { countInterviewees, quotesOfCodes } from '../../study/transcripts/segments';
import { starsOn } from '../../study/transcripts/stars';
import { inReadingOrder } from '../../study/tree';
import { countCodes } from '../codebook/passages';
import { codedInterviewees } from './evidence';

/** Undefined until a code that has been applied is placed in the framework. */
export function groundingOf(study: Study): Grounding | undefined {
  const counts = countCodes(study, { layer: 'team', withBeneath: false });
  const applied = codeTree(study.codes).codes.flatMap((code) => {
    const count = counts.get(code.id);
    return count ? { ...code, ...count } : [];
  });
  const placed = groupBy(applied, ({ nodeId }) => nodeId);
  const grounded = inReadingOrder(study.nodes).flatMap(({ id: nodeId }) => {
    const codes = placed.get(nodeId);
    return codes ? { nodeId, codes, quotes: quotesOfCodes(study, codes) } : [];
  });
  if (grounded.length === 0) return undefined;
  return {
    interviewees: codedInterviewees(study),
    nodes: grounded.map(({ nodeId, codes, quotes }) => ({
      nodeId,
      interviewees: countInterviewees(study, quotes),
      segments: quotes.length,
      codes: codes.map(({ name, interviewees, segments }) => ({ name, interviewees, segments })),
    })),
    starred: grounded.flatMap(({ nodeId, quotes }) =>
      quotes.flatMap((quote) => {
        const stars = starsOn(study, quote);
        if (stars.length === 0) return [];
        // A coding may have grown since, and words that nobody chose must not be published.
        return {
          nodeId,
          transcriptId: quote.transcriptId,
          revision: mustFind(study.transcripts, quote.transcriptId).revision,
          start: Math.max(quote.start, Math.min(...stars.map(({ start }) => start))),
          end: Math.min(quote.end, Math.max(...stars.map(({ end }) => end))),
        };
      }),
    ),
  };
}
