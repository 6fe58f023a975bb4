import { readOutline } from '@shared/formats/framework/outline';
import { fixedContext } from '@shared/study/context';
import { createStudy } from '@shared/study/create';
import { runCommand, type Command } from '@shared/study/edit';
import { graftBranches } from '@shared/study/framework/graft';
import type { Study } from '@shared/study/study';

/** A study to run commands on, with counted ids and a stopped clock. */
export function testStudy(start?: Study) {
  const context = fixedContext('2026-01-01T00:00:00.000Z');
  // A study that was given already holds counted ids; new ones must come after them.
  const newId = start ? () => context.newId().replace(/^0{8}/, 'ffffffff') : context.newId;
  const state = {
    study: start ?? createStudy('Test study', context),
    run<Result>(command: Command<Result>): Result {
      const outcome = runCommand(state.study, command, { ...context, newId });
      state.study = outcome.study;
      return outcome.result;
    },
  };
  return state;
}

export function studyWithTree(outline: string) {
  const state = testStudy();
  state.run((edit) => graftBranches(edit, readOutline(outline, 'outline'), 'outline'));
  return state;
}
