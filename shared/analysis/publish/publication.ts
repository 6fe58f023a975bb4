import { procedureNames } from '../../messages/agreement/agreement';
import { withOwnWords } from '../../messages/levels';
import type { Language, Message } from '../../messages/message';
import type { Resampling } from '../../stats/resampling';
import { defaultComparison, pinCoding } from '../../study/agreement/pin';
import { aliasTranslator } from '../../study/privacy/alias-language';
import { withTexts } from '../../study/privacy/study-texts';
import type { Rewrite } from '../../study/privacy/texts';
import { withoutIdentities } from '../../study/publish/deidentify';
import { studyOfRelease } from '../../study/publish/releases';
import type { About } from '../../study/records/about';
import type { AgreementRun } from '../../study/records/agreement';
import type { AgreementRunId } from '../../study/records/ids';
import type { Corpus, Release } from '../../study/records/releases';
import type { Study } from '../../study/study';
import { runResults, type RunResults } from '../agreement/run-results';
import { quotationsOf, type Quotation } from '../framework/quotations';
import { treeWeights, type TreeWeights } from '../weights/tree-weights';
import { corpusOf } from './corpus';
import { ratedRounds, type RatedRound } from './node-ratings';
import { readinessOf } from './readiness';

/** What is published, from the study as it stands or from a release. It names nobody. */
export interface Publication {
  study: Study;
  corpus: Corpus | null;
  quotations: readonly Quotation[];
  warnings: Message[];
  resampling: Resampling;
  engine: string;
  release: Pick<Release, 'name' | 'createdAt'> | null;
  /** Set by `publicationIn`, for the aliases that a report makes itself. */
  translateAlias?: Rewrite;
}

/** The study as it stands, or one of its releases. */
export type Source =
  | { study: Study; release?: never }
  | { study?: never; about: About; release: Release; quotations: readonly Quotation[] };

/** It sorts after every id made so far, and is the same in every release so that they can be compared. */
export const LIVE_RUN = 'ffffffff-ffff-7fff-bfff-ffffffffffff' as AgreementRunId;

/** Where no comparison of the coding was kept, the default codebook test stands for it. */
function runsOf(study: Study): readonly AgreementRun[] {
  const comparison = study.agreementRuns.every((run) => 'table' in run) && defaultComparison(study);
  if (!comparison) return study.agreementRuns;
  const run = { id: LIVE_RUN, name: procedureNames.codebook.en, createdAt: study.about.createdAt };
  return [...study.agreementRuns, { ...run, ...pinCoding(study, comparison) }];
}

export function publicationOf(identified: Study, resampling: Resampling, engine: string): Publication {
  const study = withoutIdentities(identified);
  // A study that records no evidence at all makes no claim to any.
  const hasEvidence = study.sources.length + study.codes.length > 0;
  const warnings = readinessOf(study).flatMap(({ id, warning }) =>
    id !== 'evidence' || hasEvidence ? (warning ?? []) : [],
  );
  const corpus = corpusOf(study);
  return {
    study: { ...study, agreementRuns: runsOf(study) },
    warnings: withOwnWords(warnings, study.about.levelNames),
    corpus,
    quotations: quotationsOf(identified, corpus?.grounding),
    resampling,
    engine,
    release: null,
  };
}

/** A release holds no words of the interviews: `quotationsOf` reads them from the study. */
export function publicationOfRelease(
  about: About,
  release: Release,
  quotations: readonly Quotation[] = [],
): Publication {
  const { name, createdAt, corpus, warnings, resampling, engine } = release;
  return {
    study: studyOfRelease(about, release),
    corpus,
    quotations,
    warnings,
    resampling,
    engine,
    release: { name, createdAt },
  };
}

/** The publication for a report in this language, in which "Case 3" is 评价对象 3. No figure changes. */
export function publicationIn(publication: Publication, language: Language): Publication {
  if (language === 'en') return publication;
  const translateAlias = aliasTranslator(publication.study, language);
  return { ...publication, study: withTexts(publication.study, () => translateAlias), translateAlias };
}

/** The analyses of a publication, computed once for its report, its exports and its release. */
export interface Findings {
  runs: { run: AgreementRun; results: RunResults }[];
  rounds: RatedRound[];
  weights: TreeWeights;
}

export function findingsOf({ study, resampling }: Pick<Publication, 'study' | 'resampling'>): Findings {
  const steps = study.agreementRuns.length + 1;
  const step = (index: number): Resampling => ({
    ...resampling,
    onProgress: (done) => resampling.onProgress?.((index + done) / steps),
  });
  return {
    runs: study.agreementRuns.map((run, index) => ({ run, results: runResults(study, run, step(index)) })),
    rounds: ratedRounds(study),
    weights: treeWeights(study, step(steps - 1)),
  };
}
