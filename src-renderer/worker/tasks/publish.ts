import { compareReleases, type ReleaseComparison } from '@shared/analysis/publish/compare-releases';
import { ratedRounds } from '@shared/analysis/publish/node-ratings';
import {
  findingsOf,
  publicationIn,
  publicationOf,
  publicationOfRelease,
  type Publication,
  type Source,
} from '@shared/analysis/publish/publication';
import { draftRelease, verifyRelease, type Verification } from '@shared/analysis/publish/verify';
import { treeWeights, type TreeWeights } from '@shared/analysis/weights/tree-weights';
import type { WeightInputs } from '@shared/analysis/weights/weighted-sets';
import { writeZip } from '@shared/formats/zip';
import type { Language, Message } from '@shared/messages/message';
import { draftOf, type Draft } from '@shared/report/document/draft';
import { typesetTable, type SetTable } from '@shared/report/document/typeset';
import type { ExportName } from '@shared/report/exports/exporter';
import { finalTable } from '@shared/report/sections/final-table';
import { DEFAULT_RESAMPLING } from '@shared/stats/resampling';
import type { Disclosed } from '@shared/study/privacy/names-remaining';
import { studyOfRelease, type ReleaseDraft } from '@shared/study/publish/releases';
import type { About } from '@shared/study/records/about';
import type { Release } from '@shared/study/records/releases';
import type { Study } from '@shared/study/study';
import { version } from '../../../package.json';
import { reportProgress } from '../progress';

export { readinessOf } from '@shared/analysis/publish/readiness';
export { namesInCoding, namesPublished } from '@shared/study/privacy/names-remaining';

const resampling = { ...DEFAULT_RESAMPLING, onProgress: reportProgress };

function publicationFrom(source: Source): Publication {
  if (source.study) return publicationOf(source.study, resampling, version);
  const publication = publicationOfRelease(source.about, source.release, source.quotations);
  return { ...publication, resampling: { ...publication.resampling, onProgress: reportProgress } };
}

export function preview(
  source: Source,
  language: Language,
): { table: SetTable; weights: TreeWeights; warnings: Message[] } {
  const { study, warnings, resampling: own } = publicationFrom(source);
  const weights = treeWeights(study, own);
  const table = finalTable({ rounds: ratedRounds(study), weights });
  return { table: typesetTable(table, language, study.about.levelNames), weights, warnings };
}

export async function draftReport(study: Study, language: Language): Promise<Draft> {
  const { studyReport } = await import('@shared/report/study-report');
  const publication = publicationIn(publicationFrom({ study }), language);
  return draftOf(studyReport(publication, findingsOf(publication)), language);
}

export async function exportFile(source: Source, name: ExportName, language: Language): Promise<Uint8Array> {
  const { exporterOf } = await import('@shared/report/exports/exporter');
  return exporterOf(publicationFrom(source), language)(name);
}

export async function replicationPackage(
  source: Source,
  included: Disclosed[],
  language: Language,
): Promise<Uint8Array> {
  const { replicationFiles } = await import('@shared/report/exports/replication');
  if (source.study) return writeZip(replicationFiles(source.study, resampling, included, language));
  const { about, release } = source;
  return writeZip(replicationFiles(studyOfRelease(about, release), release.resampling, [], language));
}

export function weightsToTrace(inputs: WeightInputs): TreeWeights {
  return treeWeights(inputs, resampling);
}

export function draft(study: Study): ReleaseDraft {
  return draftRelease(study, resampling, version);
}

export function verify(about: About, release: Release): Verification {
  return verifyRelease(about, release, reportProgress);
}

/** The study as it stands is resampled as the release was, so that only real changes show. */
export function compare(earlier: Release, later: Source): ReleaseComparison {
  const own = { ...earlier.resampling, onProgress: reportProgress };
  return compareReleases(earlier, later.study ? draftRelease(later.study, own, version) : later.release);
}
