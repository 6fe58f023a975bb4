import { byId } from './lookup';
import { COLLECTION_NAMES, type Study } from './study';
import { levelBelow } from './tree';
import type { FrozenNode } from './records/framework';

function* treeFaults(nodes: readonly FrozenNode[], where: string): Generator<string> {
  const index = byId(nodes);
  for (const node of nodes) {
    const parent = node.parentId === null ? null : index.get(node.parentId);
    // Levels that follow depth also rule out cycles.
    if (parent === undefined || levelBelow(parent) !== node.level) yield `${where}: ${node.name}`;
  }
}

/** Where the study's records contradict each other. Commands keep this empty, and a file that does not is refused. */
export function* faultsOf(study: Study): Generator<string> {
  for (const name of COLLECTION_NAMES) {
    if (byId<{ id: string }>(study[name]).size !== study[name].length) yield `${name}: id`;
  }
  const [people, transcripts, codes, nodes, sources, rounds] = [
    byId(study.people),
    byId(study.transcripts),
    byId(study.codes),
    byId(study.nodes),
    byId(study.sources),
    byId(study.rounds),
  ];

  yield* treeFaults(study.nodes, 'nodes');
  for (const node of study.nodes)
    if (!node.sourceIds.every((id) => sources.has(id))) yield `sources: ${node.name}`;
  for (const code of study.codes) {
    if ((code.nodeId && !nodes.has(code.nodeId)) || (code.mergedInto && !codes.has(code.mergedInto)))
      yield `codes: ${code.name}`;
  }

  const sheetKeys = new Set<string>();
  for (const { transcriptId, coderId, codings } of study.sheets) {
    const transcript = transcripts.get(transcriptId);
    const key = `${transcriptId}/${coderId}`;
    const sound =
      transcript &&
      !sheetKeys.has(key) &&
      (!coderId || people.has(coderId)) &&
      codings.every(
        ({ codeId, start, end }) => codes.has(codeId) && start <= end && end <= transcript.text.length,
      );
    if (!sound) yield `sheets: ${transcript?.name ?? transcriptId}`;
    sheetKeys.add(key);
  }

  const responseKeys = new Set<string>();
  for (const { roundId, personId, kind } of study.responses) {
    const key = `${roundId}/${personId}`;
    if (rounds.get(roundId)?.kind !== kind || !people.has(personId) || responseKeys.has(key))
      yield `responses: ${rounds.get(roundId)?.name ?? roundId}`;
    responseKeys.add(key);
  }
}
