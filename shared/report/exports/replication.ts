import { textFile, type NamedFile } from '../../formats/file';
import type { Disclosure } from '../../formats/folder/folder';
import { writeStudyFolder } from '../../formats/folder/study-folder';
import { replicationReadme } from '../../messages/publish/report';
import { withoutIdentities } from '../../study/publish/deidentify';
import type { Release } from '../../study/records/releases';
import type { Study } from '../../study/study';

/** What stays out of a package unless it is chosen. */
export const DISCLOSURES = ['identities', 'comments', 'transcripts'] as const;
export type Disclosed = (typeof DISCLOSURES)[number];

/** The study's inputs as a folder from which `build` computes the same figures. */
export function replicationFiles(
  study: Study,
  { resamples, seed }: Release['resampling'],
  included: readonly Disclosed[],
  language: Disclosure['language'],
): NamedFile[] {
  const [identities = false, comments = false, transcripts = false] = DISCLOSURES.map((part) =>
    included.includes(part),
  );
  const shared = identities ? study : withoutIdentities(study);
  const command = `facetwork build . --resamples ${resamples} --seed ${seed} --lang ${language} --out ../results`;
  return [
    textFile('README.md', replicationReadme(study.about.name, command, study.about.synthetic)[language]),
    ...writeStudyFolder(shared, { identities, comments, transcripts, language }),
  ];
}
