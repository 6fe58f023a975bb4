import { studyMessages } from '../messages/study';
import { refuse } from '../messages/refusal';
import { tidyName } from '../text/names';
import type { Context } from './context';
import type { Edit } from './edit';
import type { StudyId } from './records/ids';
import { emptyStudy, type Study } from './study';

/** A tidied name; a blank one is refused. */
export function requireName(name: string): string {
  return tidyName(name) || refuse(studyMessages.blankName);
}

export function createStudy(name: string, context: Context): Study {
  const id = context.newId() as StudyId;
  return emptyStudy({
    id,
    originId: id,
    name: requireName(name),
    description: '',
    synthetic: false,
    createdAt: context.now(),
  });
}

export function renameStudy(edit: Edit, name: string): void {
  edit.updateAbout({ name: requireName(name) });
}
