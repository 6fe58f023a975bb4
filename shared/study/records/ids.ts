import { z } from 'zod';

// Each id is tied to its record type, so a code's id passed as a node's fails to compile.
const id = z.string().regex(/^[\w-]{1,64}$/);

export const studyId = id.brand('study');
export const personId = id.brand('person');
export const transcriptId = id.brand('transcript');
export const codeId = id.brand('code');
export const sheetId = id.brand('sheet');
export const memoId = id.brand('memo');
export const assignmentId = id.brand('assignment');
export const agreementRunId = id.brand('agreementRun');
export const sourceId = id.brand('source');
export const nodeId = id.brand('node');
export const roundId = id.brand('round');
export const responseId = id.brand('response');
export const meetingId = id.brand('meeting');
export const decisionId = id.brand('decision');
export const releaseId = id.brand('release');

export type StudyId = z.infer<typeof studyId>;
export type PersonId = z.infer<typeof personId>;
export type TranscriptId = z.infer<typeof transcriptId>;
export type CodeId = z.infer<typeof codeId>;
export type SheetId = z.infer<typeof sheetId>;
export type MemoId = z.infer<typeof memoId>;
export type AgreementRunId = z.infer<typeof agreementRunId>;
export type SourceId = z.infer<typeof sourceId>;
export type NodeId = z.infer<typeof nodeId>;
export type RoundId = z.infer<typeof roundId>;
export type ResponseId = z.infer<typeof responseId>;
export type MeetingId = z.infer<typeof meetingId>;
export type DecisionId = z.infer<typeof decisionId>;
export type ReleaseId = z.infer<typeof releaseId>;

/** For records that only their own part of the study refers to. */
export const plainId = id;

/** A moment in ISO 8601, UTC. */
export const timestamp = z.string();
