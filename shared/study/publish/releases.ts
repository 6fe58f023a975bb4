import { correctionsSince } from '../../measures/corrections';
import { releaseMessages } from '../../messages/publish/publish';
import { refuse } from '../../messages/refusal';
import { nameKey } from '../../text/names';
import { requireName } from '../create';
import type { Edit } from '../edit';
import { withoutComments } from '../privacy/comments';
import type { About } from '../records/about';
import type { PersonId, ReleaseId } from '../records/ids';
import { inputsSchema, type Release, type ReleaseInputs } from '../records/releases';
import { withoutCaseWords } from '../scorers/forget-scoring';
import { emptyStudy, type Study } from '../study';

/** What a release freezes of a de-identified study: the collections of its schema, less what no figure needs. */
export function inputsOf(study: Study): ReleaseInputs {
  const trimmed: Study = {
    ...study,
    ...withoutCaseWords(study),
    audits: study.audits.map((audit) => ({
      ...audit,
      cases: audit.cases.map((each) => ({ ...each, text: '' })),
    })),
    transcripts: study.transcripts.map((transcript) => ({
      ...transcript,
      // A transcript cannot be empty.
      text: '…',
      revision: 0,
      edits: [],
      turns: [],
      interviewers: [],
    })),
    responses: study.responses.map(withoutComments),
  };
  return Object.fromEntries(
    inputsSchema.keyof().options.map((name) => [name, trimmed[name]]),
  ) as ReleaseInputs;
}

/** Everyone who gave something to the inputs. Being on the roster, or invited, is not that. */
export function contributorsTo(inputs: ReleaseInputs): PersonId[] {
  const named = new Set(
    [
      ...inputs.agreementRuns.flatMap((run) => ('table' in run ? run.table.coders : [])),
      ...(inputs.answerSheets ?? []).map(({ respondent }) => respondent),
      ...(inputs.pilotSamples ?? []).flatMap(({ rows }) =>
        rows.flatMap(({ respondent }) => respondent || []),
      ),
      ...(inputs.audits ?? []).flatMap(({ raters }) => raters),
      ...(inputs.cases ?? []).flatMap(({ person }) => person || []),
      ...(inputs.caseValues?.[0]?.rows ?? []).flatMap(({ name, rater }) => (rater ? [name, rater] : name)),
    ].map(nameKey),
  );
  const ids = new Set([
    ...inputs.responses.map(({ personId }) => personId),
    ...inputs.meetings.flatMap(({ attendeeIds }) => attendeeIds),
    ...[...inputs.transcripts, ...(inputs.cases ?? [])].map(({ intervieweeId }) => intervieweeId),
    ...inputs.agreementRuns.flatMap((run) => ('coderIds' in run ? run.coderIds : [])),
  ]);
  return inputs.people
    .filter(({ id, pseudonym }) => ids.has(id) || named.has(nameKey(pseudonym)))
    .map(({ id }) => id);
}

export const editionOf = ({ methods }: Pick<Release, 'methods'>): number => methods?.edition ?? 1;

/** The study as the release froze it. Any analysis or report of it uses the methods of its day. */
export function studyOfRelease(about: About, release: Pick<Release, 'about' | 'inputs' | 'methods'>): Study {
  const uncorrected = correctionsSince(editionOf(release));
  return { ...emptyStudy({ ...about, ...release.about }), ...release.inputs, uncorrected };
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
