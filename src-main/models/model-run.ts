import type { ModelRequest } from '@shared/host/models';
import type { Message } from '@shared/messages/message';
import { endpointMessages } from '@shared/messages/models/endpoint';
import { setMaxListeners } from 'node:events';
import { Endpoint, type EndpointOptions, type Reply } from './endpoint';
import type { Failure } from './failures';

/** After this many requests in a row have been rejected or used up their retries, the rest would fare no better. */
const MOST_FAILURES_IN_A_ROW = 5;

/** Many requests to one endpoint: a few at a time, counted, and given up when they are hopeless. */
export class ModelRun {
  readonly replies: Reply[] = [];
  readonly failures: Failure[] = [];
  /** The failure that ended the run early. */
  stoppedBy: Failure | undefined;
  private failuresInARow = 0;
  private readonly control = new AbortController();
  private readonly endpoint: Endpoint;

  constructor(private readonly options: Omit<EndpointOptions, 'signal'> & { concurrency: number }) {
    setMaxListeners(0, this.control.signal);
    this.endpoint = new Endpoint({ ...options, signal: this.control.signal });
  }

  /** Abandons the requests under way, and starts no more. */
  stop(): void {
    this.control.abort();
  }

  get isStopped(): boolean {
    return this.control.signal.aborted;
  }

  /** The names under which the endpoint says that it answered. */
  get reportedModels(): string[] {
    return [...new Set(this.replies.flatMap(({ reportedModel }) => reportedModel ?? []))];
  }

  /** A result with an `error` is missing, never wrong. */
  async ask(request: ModelRequest): ReturnType<Endpoint['ask']> {
    const result = await this.endpoint.ask(request);
    if ('error' in result) this.failures.push(result);
    else this.replies.push(result);
    if (!('error' in result) || result.kind === 'incomplete') this.failuresInARow = 0;
    else if (result.kind === 'fatal' || ++this.failuresInARow >= MOST_FAILURES_IN_A_ROW) {
      this.stoppedBy ??= result;
      this.stop();
    }
    return result;
  }

  /** Does `work`, which may ask several times, for each job until all are done or the run is stopped. */
  async each<Job>(
    jobs: readonly Job[],
    work: (job: Job) => Promise<void>,
    onProgress?: (done: number) => void,
  ): Promise<void> {
    const waiting = jobs.values();
    let done = 0;
    const worker = async (): Promise<void> => {
      try {
        for (const job of waiting) {
          if (this.isStopped) return;
          await work(job);
          onProgress?.(++done / jobs.length);
        }
      } catch (error) {
        if (error instanceof Error && error.name === 'AbortError') return;
        this.stop();
        throw error;
      }
    };
    await Promise.all(Array.from({ length: this.options.concurrency }, worker));
    onProgress?.(1);
  }

  /** What a reader of the results should know about how the endpoint behaved. */
  notes(): Message[] {
    const incomplete = this.failures.filter(({ kind }) => kind === 'incomplete').length;
    const failed = this.failures.filter(({ kind }) => kind !== 'incomplete');
    return [
      this.replies.some(({ temperature }) => temperature === null) && endpointMessages.noTemperature,
      this.reportedModels.length > 1 && endpointMessages.severalModels(this.reportedModels),
      incomplete > 0 && endpointMessages.incomplete(incomplete),
      failed[0] && endpointMessages.failed(failed.length, failed[0].error),
    ].filter((note) => !!note);
  }
}
