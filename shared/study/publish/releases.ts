import { releaseMessages } from '../../messages/publish/publish';
import { refuse } from '../../messages/refusal';
import { nameKey } from '../../text/names';
import { requireName } from '../create';
import type { Edit } from '../edit';
import type { About } from '../records/about';
import type { PersonId, ReleaseId } from '../records/ids';
import type { Release, ReleaseInputs } from '../records/releases';
import { emptyStudy, type Study } from '../study';
import { withComments } from './deidentify';

/** What a release freezes of a de-identified study. Items and audits build on a release and are no part of it. */
export function inputsOf(study: Study): ReleaseInputs {
  const isKept = ({ kind }: { kind: string }): boolean => kind === 'rating' || kind === 'pairwise';
  return {
    people: study.people.filter(({ roles }) => roles.some((role) => role !== 'respondent')),
    eligibilityRules: [...study.eligibilityRules],
    transcripts: study.transcripts.map((transcript) => ({
      ...transcript,
      // A transcript cannot be empty.
      text: '…',
      revision: 0,
      edits: [],
      turns: [],
      interviewers: [],
    })),
    agreementRuns: [...study.agreementRuns],
    nodes: [...study.nodes],
    sources: [...study.sources],
    rounds: study.rounds.filter(isKept),
    responses: study.responses.filter(isKept).map((response) => withComments(response, () => '')),
    meetings: [...study.meetings],
    decisions: [...study.decisions],
    weightSettings: [...study.weightSettings],
    exclusions: [...study.exclusions],
    setChoices: [...study.setChoices],
  };
}

/** Everyone who gave something to the inputs. Being on the roster, or invited, is not that. */
export function contributorsTo(inputs: ReleaseInputs): PersonId[] {
  const tableCoders = new Set(
    inputs.agreementRuns.flatMap((run) => ('table' in run ? run.table.coders.map(nameKey) : [])),
  );
  const ids = new Set([
    ...inputs.responses.map(({ personId }) => personId),
    ...inputs.meetings.flatMap(({ attendeeIds }) => attendeeIds),
    ...inputs.transcripts.map(({ intervieweeId }) => intervieweeId),
    ...inputs.agreementRuns.flatMap((run) => ('coderIds' in run ? run.coderIds : [])),
  ]);
  return inputs.people
    .filter(({ id, pseudonym }) => ids.has(id) || tableCoders.has(nameKey(pseudonym)))
    .map(({ id }) => id);
}

/** The study as the release froze it, for the same analyses and reports as any other. */
export function studyOfRelease(about: About, release: Pick<Release, 'about' | 'inputs'>): Study {
  return { ...emptyStudy({ ...about, ...release.about }), ...release.inputs };
}

export function releaseNamed({ releases }: Study, name: string): Release {
  const names = releases.map((release) => release.name);
  return (
    releases.find((release) => nameKey(release.name) === nameKey(name)) ??
    refuse(releaseMessages.unknown(name, names))
  );
}

export type ReleaseDraft = Omit<Release, 'id' | 'name' | 'createdAt' | 'supersededAt'>;

export function addRelease(edit: Edit, givenName: string, draft: ReleaseDraft): ReleaseId {
  const name = requireName(givenName);
  if (edit.study.releases.some((release) => nameKey(release.name) === nameKey(name)))
    refuse(releaseMessages.nameTaken(name));
  return edit.add('releases', { name, createdAt: edit.now, supersededAt: null, ...draft });
}

export function removeRelease(edit: Edit, id: ReleaseId): void {
  edit.remove('releases', id);
}
