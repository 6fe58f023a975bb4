export { readTranscripts } from '@shared/formats/transcripts/read-transcripts';
