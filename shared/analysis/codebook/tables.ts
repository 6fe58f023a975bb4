import { CODEBOOK as M } from '../../measures/codebook';
import { figureColumn, figureColumns, resultTable, type ResultTable, type Text } from '../../measures/table';
import { matrixWords, pairWords, quoteWords } from '../../messages/codebook/asking';
import { codeTreeWords } from '../../messages/codebook/code-tree';
import { codebookHeadings, codebookWords as words } from '../../messages/codebook/codebook';
import { saturationWords } from '../../messages/codebook/saturation';
import { levelName } from '../../messages/terms';
import { attributeWords } from '../../messages/transcripts/attributes';
import { codeNamer, type CodeNamer } from '../../study/codebook/code-names';
import { codeTree } from '../../study/codebook/code-tree';
import { byId, mustFind } from '../../study/lookup';
import type { Saturation, SaturationPoint } from '../../study/records/saturation';
import type { Attribute, Code } from '../../study/records/transcripts';
import type { Study } from '../../study/study';
import { valueFor } from '../../study/transcripts/attributes';
import { quoteOfSegment, type CodedStudy, type Quote } from '../../study/transcripts/segments';
import { starsOn } from '../../study/transcripts/stars';
import type { CodePair } from './co-occurrence';
import { groupPerTranscript, groupsBy } from './groups';
import { codedPeople, countCodes, UNUSED, type CodeView } from './passages';
import { speakersIn } from './quote-query';

export function saturationTable({ points }: Saturation): ResultTable<SaturationPoint> {
  return resultTable({
    id: 'saturation-counts',
    title: saturationWords.counts,
    entries: points,
    columns: [
      { heading: words.interview, cell: ({ transcript }) => transcript },
      ...figureColumns(M.excerpts, M.codings, M.codes, M.newCodes, M.codesSoFar, M.newShare),
    ],
  });
}

/** A row for each code, indented as in the tree. */
function codeRows(
  study: CodedStudy,
  view: CodeView,
): Required<Pick<ResultTable<Code>, 'entries' | 'style' | 'notes'>> {
  const tree = codeTree(study.codes, view.layer);
  return {
    entries: tree.codes,
    style: ({ id }) => ({ indent: tree.pathOf(id).length - 1 }),
    notes: view.withBeneath && tree.height > 1 ? [codeTreeWords.countedBeneath] : [],
  };
}

/** Where a code stands in the framework; null while it waits to be placed. */
export function facetOf(study: Pick<Study, 'nodes'>, { nodeId, discardReason }: Code): Text | null {
  return (nodeId && byId(study.nodes).get(nodeId)?.name) ?? (discardReason === null ? null : words.discarded);
}

/** With the headings that a codebook is imported by. */
export function codebookTable(
  study: CodedStudy & Pick<Study, 'nodes' | 'people'>,
  view: CodeView,
): ResultTable<Code> {
  const [tree, counts] = [codeTree(study.codes, view.layer), countCodes(study, view)];
  const nameOf = codeNamer(study, view.layer);
  const { code, definition, include, exclude, parent } = codebookHeadings;
  return resultTable({
    id: 'codebook',
    title: words.fileName,
    ...codeRows(study, view),
    columns: [
      { heading: code, cell: nameOf },
      tree.height > 1 && {
        key: 'parent',
        heading: parent,
        cell: ({ id }) => tree.pathOf(id).map(nameOf).at(-2) ?? null,
      },
      { key: 'definition', heading: definition, cell: (entry) => entry.definition },
      { key: 'include', heading: include, cell: (entry) => entry.include },
      { key: 'exclude', heading: exclude, cell: (entry) => entry.exclude },
      { key: 'facet', heading: levelName.facet, cell: (entry) => facetOf(study, entry) },
      ...[M.segments, M.transcripts, M.interviewees].map((measure) =>
        figureColumn(measure, ({ id }: Code) => (counts.get(id) ?? UNUSED)[measure.key]),
      ),
    ],
  });
}

export interface MatrixChoice {
  /** A column for each of its values, or else for each transcript. */
  attribute?: Attribute;
  count: 'segments' | 'interviewees';
}

export const columnKeyOf = (groupKey: string): string => `group ${groupKey}`;

export function codeMatrix(
  study: CodedStudy & Pick<Study, 'people'>,
  view: CodeView,
  { attribute, count }: MatrixChoice,
): ResultTable<Code> {
  const [rows, totals] = [codeRows(study, view), countCodes(study, view)];
  const groups = attribute ? groupsBy(attribute, study.transcripts) : groupPerTranscript(study.transcripts);
  return resultTable({
    id: 'code-matrix',
    title: matrixWords.title(attribute?.name ?? matrixWords.transcript),
    ...rows,
    columns: [
      { key: 'code', heading: words.code, cell: codeNamer(study, view.layer) },
      { key: 'total', heading: words.total, cell: ({ id }) => (totals.get(id) ?? UNUSED)[count] },
      ...groups.map(({ key, name, transcripts }) => {
        const counts = countCodes(study, view, transcripts);
        return {
          key: columnKeyOf(key),
          heading: attribute ? matrixWords.group(name, codedPeople(study, view.layer, transcripts)) : name,
          cell: ({ id }: Code) => (counts.get(id) ?? UNUSED)[count],
        };
      }),
    ],
    notes: attribute ? [matrixWords.groupSize, ...rows.notes] : rows.notes,
  });
}

export function pairTable(pairs: readonly CodePair[], nameOf: CodeNamer): ResultTable<CodePair> {
  return resultTable({
    id: 'co-occurrence',
    title: pairWords.title,
    entries: pairs,
    columns: [
      { heading: pairWords.first, cell: ({ first }) => nameOf(first) },
      { heading: pairWords.second, cell: ({ second }) => nameOf(second) },
      figureColumn(M.together, ({ together }: CodePair) => together),
      { heading: pairWords.firstSegments, cell: ({ firstSegments }) => firstSegments },
      { heading: pairWords.secondSegments, cell: ({ secondSegments }) => secondSegments },
    ],
  });
}

export function quoteTable(
  study: Study,
  quotes: readonly Quote[],
  nameOf: CodeNamer,
  withStars: boolean,
): ResultTable<Quote> {
  const transcriptOf = ({ transcriptId }: Quote): Study['transcripts'][number] =>
    mustFind(study.transcripts, transcriptId);
  return resultTable({
    id: 'quotes',
    title: quoteWords.quotes,
    entries: quotes,
    columns: [
      { heading: matrixWords.transcript, cell: (quote) => transcriptOf(quote).name },
      { heading: quoteWords.speaker, cell: (quote) => speakersIn(transcriptOf(quote), quote).join('; ') },
      {
        heading: words.code,
        cell: ({ codeIds }) => codeIds.map((id) => nameOf(mustFind(study.codes, id))).join('; '),
      },
      { heading: words.quote, cell: (quote) => quoteOfSegment(study, quote) },
      withStars && {
        heading: quoteWords.starred,
        cell: (quote) => (starsOn(study, quote).length > 0 ? '★' : null),
      },
      ...study.attributes.map((attribute) => ({
        key: 'attribute',
        heading: attribute.name,
        cell(quote: Quote) {
          const value = valueFor(attribute, transcriptOf(quote)) ?? null;
          return typeof value === 'boolean' ? attributeWords.value(value) : value;
        },
      })),
    ],
  });
}
