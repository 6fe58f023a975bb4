import { readStudyFolder } from '@shared/formats/folder/study-folder';
import { fixedContext } from '@shared/study/context';
import { listFolder } from '../../src-main/cli/input';
import { fixture } from './paths';

export async function sampleStudy() {
  return (
    await readStudyFolder(listFolder(fixture('sample-study')), { name: 'sample-study' }, fixedContext())
  ).study;
}
