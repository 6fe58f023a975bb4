import '../platform/zod-setup';
import { reasonOf } from '@shared/messages/refusal';
import { expose } from 'comlink';
import { listenToProgress } from './progress';
import { taskModules, type RunTask } from './protocol';

const runTask: RunTask = async (area, task, args, onProgress) => {
  listenToProgress(onProgress);
  try {
    const tasks = (await taskModules[area]()) as Record<string, unknown>;
    return { value: await (tasks[task] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return { reason: reasonOf(error) };
  }
};

expose(runTask);
