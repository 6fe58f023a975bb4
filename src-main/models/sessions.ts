import type { ModelHost } from '@shared/host/models';
import type { ModelRun } from './model-run';

const LIMITS = { retries: 4, timeoutSeconds: 300, concurrency: 1 };

/** Makes the app's requests to models. A key lives in memory, from a run's first request until the run is ended. */
export function modelSessions(): ModelHost {
  const runs = new Map<string, Promise<ModelRun>>();
  return {
    async askModel({ id, ...connection }, request) {
      const started =
        runs.get(id) ??
        import('./model-run').then(({ ModelRun }) => new ModelRun({ ...connection, ...LIMITS }));
      runs.set(id, started);
      const run = await started;
      try {
        const result = await run.ask(request);
        if ('error' in result) return { error: result.error, givesUp: run.isStopped };
        return { text: result.text, reportedModel: result.reportedModel, temperature: result.temperature };
      } catch (error) {
        if (!run.isStopped) throw error;
        return { error: run.stoppedBy?.error ?? '', givesUp: true };
      }
    },
    async endModelRun(id) {
      const started = runs.get(id);
      runs.delete(id);
      await started?.then(
        (run) => run.stop(),
        () => undefined,
      );
    },
  };
}
