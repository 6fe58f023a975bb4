import type { FigureGroup, Release } from '../../study/records/releases';

// A measure that was added after a release is no fault in it, and a figure that was deleted from it is.
// To tell them apart, a release records the kinds of figure that it froze.

/** The key without its ids and places, and the measure: "round/:id/clarity/:id/iCvi". */
function kindOf(key: string, measure: string): string {
  const parts = key.split('/').map((part) => (/^\d+$/.test(part) ? ':n' : /-|^$/.test(part) ? ':id' : part));
  return [...parts, measure].join('/');
}

export function kindsIn(figures: readonly FigureGroup[]): string[] {
  return [
    ...new Set(figures.flatMap(({ key, values }) => Object.keys(values).map((name) => kindOf(key, name)))),
  ];
}

const CRITERIA = '(relevance|importance|clarity)';

/** What the first edition froze, which recorded no kinds. Every later one freezes these too. Never add to it. */
const FIRST_KINDS = new RegExp(
  `^(${[
    'panel/(people|participations)',
    'run/:id/(units|coders)',
    'run/:id/(percentAgreement|(cohen|linear|quadratic|fleiss|conger)Kappa|brennanPrediger|gwetAc1|krippendorffAlpha)/(value|se|low|high)',
    'run/:id/:n/(pooledKappa|low|high|positiveAgreement)',
    'run/:id/:id/(both|onlyFirst|onlySecond|neither|kappa|low|high|positiveAgreement|prevalence|fleissKappa|krippendorffAlpha)',
    'round/:id/(invited|responded|responseRate|authority|grounds|familiarity)',
    `round/:id/${CRITERIA}/(items|passing|sCviAve|sCviUa|meanCv|meanCvr|kendallW|chiSquare|df|p)`,
    `round/:id/${CRITERIA}/:id/(n|mean|sd|cv|median|iqr|fullScoreRate|iCvi|modifiedKappa|aikenV|low|high|cvr|passes)`,
    'pair/:id/:id/judgment',
    'set/:id/(expertsUsed|lambdaMax|consistencyIndex|consistencyRatio|geometricConsistencyIndex|consensus)',
    'level/(category|dimension|facet)/consistencyRatio',
    'node/:id/(localWeight|globalWeight|low|high|rank|bestRank|worstRank)',
  ].join('|')})$`,
);

/** Those of `figures` that the release must hold. */
export function frozenBy(
  release: Pick<Release, 'methods' | 'figures'>,
  figures: readonly FigureGroup[],
): FigureGroup[] {
  const own = new Set(release.methods && [...release.methods.kinds, ...kindsIn(release.figures)]);
  const isFrozen = (kind: string): boolean => own.has(kind) || FIRST_KINDS.test(kind);
  return figures.map((group) => {
    const kept = Object.entries(group.values).filter(([name]) => isFrozen(kindOf(group.key, name)));
    return { ...group, values: Object.fromEntries(kept) };
  });
}
