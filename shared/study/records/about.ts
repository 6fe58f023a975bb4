import { z } from 'zod';
import { studyId, timestamp } from './ids';

export const aboutSchema = z.object({
  /** Names this working copy and its backups. */
  id: studyId,
  /** The same in every copy of a study, so that forms and packs still match a copy. */
  originId: studyId,
  name: z.string(),
  description: z.string(),
  /** Made-up material, which every screen and report must say. */
  synthetic: z.boolean(),
  createdAt: timestamp,
});
export type About = z.infer<typeof aboutSchema>;
