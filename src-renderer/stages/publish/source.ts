import { quotationsOf } from '@shared/analysis/framework/quotations';
import type { Source } from '@shared/analysis/publish/publication';
import { releaseWords } from '@shared/messages/publish/publish-stage';
import { hasFindings } from '@shared/study/publish/has-findings';
import type { Study } from '@shared/study/study';
import type { Option } from '../../ui/choice';

export const CURRENT = 'current';

/** The study as it stands, then its releases from the newest. */
export function sourceOptions(study: Study): Option<string>[] {
  return [
    ...(hasFindings(study) ? [{ value: CURRENT, label: releaseWords.current }] : []),
    ...study.releases.toReversed().map(({ id, name }) => ({ value: id, label: name })),
  ];
}

/** What the worker is sent. A release goes without the study around it, and the study without its releases. */
export function sourceOf(study: Study, chosen: string): Source {
  const release = study.releases.find(({ id }) => id === chosen);
  return release
    ? { about: study.about, release, quotations: quotationsOf(study, release.corpus?.grounding) }
    : { study: { ...study, releases: [] } };
}
