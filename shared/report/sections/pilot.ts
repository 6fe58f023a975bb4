import {
  facetsSharingFactors,
  facetsShortOf,
  FIT_INDICES,
  isFaint,
  itemsWhere,
  overlappingPairs,
} from '../../analysis/pilot/advice';
import {
  adequacyTable,
  comparisonTable,
  facetTable,
  factorTable,
  fitTable,
  itemTable,
  loadingTable,
  pairTable,
} from '../../analysis/pilot/pilot-tables';
import type { Pilot } from '../../analysis/pilot/results';
import { pilotOf, type StudyPilot } from '../../analysis/pilot/study-pilot';
import { GENERAL } from '../../measures/general';
import { printed } from '../../measures/measure';
import { fallsShort, PILOT as M } from '../../measures/pilot';
import { boundsCell, present, withoutColumns, type ResultTable } from '../../measures/table';
import type { Message } from '../../messages/message';
import { pilotTerms as terms } from '../../messages/pilot/pilot';
import { pilotReport as words } from '../../messages/pilot/pilot-report';
import { extractionName, rotationName } from '../../settings/pilot';
import type { Resampling } from '../../stats/resampling';
import type { Study } from '../../study/study';
import { pathDiagram } from '../charts/path-diagram';
import { screePlot } from '../charts/scree-plot';
import { figure, paragraph, pointingTo, type Block, type ReportSection } from '../document/model';

/** What fits a printed page. Past these, the tables carry the figures in a narrower or shorter form. */
const MOST = { factors: 6, itemsInDiagram: 26, pairs: 45 };

const ifAny = (names: readonly string[], say: (names: readonly string[]) => Message): Message | null =>
  names.length > 0 ? say(names) : null;

function chiSquareText({ chiSquare, df, p }: Record<'chiSquare' | 'df' | 'p', number | null>): string {
  const chance = printed(GENERAL.p, p);
  return `χ²(${df}) = ${printed(GENERAL.chiSquare, chiSquare)}, p ${chance.startsWith('<') ? chance : `= ${chance}`}`;
}

function alphaRange({ facets }: Pilot): { bounds: [string, string]; facets: number } | null {
  const alphas = facets.flatMap(({ alpha }) => alpha ?? []);
  if (alphas.length === 0) return null;
  return {
    bounds: [M.alpha.format(Math.min(...alphas)), M.alpha.format(Math.max(...alphas))],
    facets: alphas.length,
  };
}

/** An improper solution's figures are not for publication. */
function reportable<Entry>({ cfa }: Pilot, table: ResultTable<Entry>): ResultTable<Entry> {
  return cfa.status === 'ok'
    ? table
    : withoutColumns(table, [M.cfaLoading.key, M.omega.key, M.ave.key, M.correlation.key]);
}

function methodsOf({ data, pilot }: StudyPilot, { resamples, seed }: Resampling): Block {
  const { respondents, items, facets, scale, method, parallel, efa, cfa, completeRows } = pilot;
  const setAside = data.items.flatMap(({ id, setAside: reason }) =>
    reason === null ? [] : [{ id, reason }],
  );
  const isRotated = method.factors > 1;
  return paragraph(
    scale &&
      words.sample(
        respondents,
        items.length,
        facets.length,
        items.filter(({ reversed }) => reversed).length,
        scale,
      ),
    setAside.length > 0 && words.setAside(setAside),
    { text: words.alphaMethod, cite: M.alpha.cite },
    parallel && { text: words.parallelMethod(completeRows, resamples, seed), cite: M.factors.cite },
    efa && {
      text: words.exploratoryMethod(
        method.factors,
        extractionName[method.extraction],
        isRotated ? rotationName[method.rotation] : null,
      ),
      cite: present([
        method.extraction === 'minres' && 'harman1966',
        isRotated && (method.rotation === 'oblimin' ? 'jennrich2002' : 'kaiser1958'),
      ] as const),
    },
    cfa.status !== 'singular' && { text: words.confirmatoryMethod, cite: ['joreskog1969'] },
    cfa.status === 'ok' && { text: words.limits, cite: ['fornell1981', 'henseler2015', 'hu1999'] },
  );
}

function reliabilityBlocks(pilot: Pilot): Block[] {
  const [facets, items] = [reportable(pilot, facetTable(pilot)), reportable(pilot, itemTable(pilot))];
  const range = alphaRange(pilot);
  const weak = itemsWhere(pilot, ({ itemTotal }) => fallsShort(M.itemTotal, itemTotal));
  return [
    paragraph(
      range && { text: words.range(M.alpha.name, range.bounds, range.facets), see: facets.id },
      ifAny(facetsShortOf(pilot, M.alpha), words.unreliable),
      range && { text: ifAny(weak, words.weakItems) ?? words.noWeakItems, see: items.id },
    ),
    facets,
    items,
  ];
}

function explorationBlocks(pilot: Pilot): Block[] {
  const { bartlett, kmo, parallel, efa, method, facets } = pilot;
  if (!bartlett) return [];
  const [adequacy, loadings] = [adequacyTable(pilot), loadingTable(pilot, MOST.factors)];
  const faults = present([
    ...facetsSharingFactors(pilot).map(words.shareFactor),
    ifAny(
      itemsWhere(pilot, ({ landsOn }) => landsOn !== null),
      words.stray,
    ),
    ifAny(itemsWhere(pilot, isFaint), words.faint),
  ]);
  return present<Block>([
    paragraph(
      { text: words.adequacy(printed(M.kmo, kmo), chiSquareText(bartlett)), see: adequacy.id },
      parallel && { text: words.parallel(parallel.factors), see: 'pilot-scree' },
      efa
        ? {
            text: words.explained(method.factors, M.varianceShare.format(efa.varianceShare)),
            see: loadings.id,
          }
        : words.noFactors,
      ...faults,
      efa && facets.length > 1 && faults.length === 0 && words.allAtHome,
    ),
    adequacy,
    parallel && figure('pilot-scree', terms.scree, (canvas) => screePlot(pilot, canvas)),
    efa && loadings,
    efa && method.factors > 1 && method.factors <= MOST.factors && factorTable(pilot),
  ]);
}

function confirmationBlocks(pilot: Pilot): Block[] {
  const { cfa, items, pairs } = pilot;
  const [fit, allPairs] = [fitTable(pilot), reportable(pilot, pairTable(pilot))];
  const ratios = pairs.flatMap(({ htmt }) => htmt ?? []);
  const isOk = cfa.status === 'ok';
  const isTested = isOk && cfa.rmsea !== null;
  const hasDiagram = isOk && items.length <= MOST.itemsInDiagram;
  const hasPairs = ratios.length > 0 && pairs.length <= MOST.pairs;
  const indices = FIT_INDICES.map((index) => {
    const bounds = index === M.rmsea ? ` (90% CI ${boundsCell(index, cfa.rmseaCi)?.printed})` : '';
    return `${index.name.en} = ${printed(index, cfa[index.key])}${bounds}`;
  });
  const missed = FIT_INDICES.filter((index) => fallsShort(index, cfa[index.key])).map(({ name }) => name);
  return present<Block>([
    paragraph(
      cfa.status !== 'ok' && words.noModel[cfa.status],
      isTested && { text: words.fit([chiSquareText(cfa), ...indices].join(', '), missed), see: fit.id },
      hasDiagram && pointingTo('pilot-paths', words.diagram),
      isOk && ifAny(facetsShortOf(pilot, M.ave), words.lowAve),
      ratios.length > 0 && {
        text: words.htmt(M.htmt.format(Math.max(...ratios))),
        see: hasPairs ? allPairs.id : undefined,
      },
      ifAny(overlappingPairs(pilot), words.overlapping),
    ),
    isTested && fit,
    hasDiagram && figure('pilot-paths', terms.pathDiagram, (canvas) => pathDiagram(pilot, canvas)),
    hasPairs && allPairs,
  ]);
}

/** Null where no rating-scale item has been answered. */
export function pilotSection(study: Study, resampling: Resampling): ReportSection | null {
  const found = pilotOf(study, resampling);
  if (!found?.pilot.scale) return null;
  const { pilot } = found;
  const range = alphaRange(pilot);
  const comparison = pilot.withAllItems && comparisonTable(pilot, pilot.withAllItems);
  return {
    title: words.title,
    summary: { results: present([range && words.summary(pilot.respondents, range.bounds)]) },
    methods: [methodsOf(found, resampling)],
    results: present<Block>([
      pilot.notes.length > 0 && paragraph(...pilot.notes),
      ...reliabilityBlocks(pilot),
      ...explorationBlocks(pilot),
      ...confirmationBlocks(pilot),
      comparison && paragraph(pointingTo(comparison.id, words.compared), words.unconfirmed),
      comparison,
    ]),
  };
}
