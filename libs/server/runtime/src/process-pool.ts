import { fileURLToPath } from 'node:url';
import workerpool, { type Pool } from 'workerpool';

type Tasks = Record<string, (input: never) => unknown>;

/** Longer than the second after which the pool kills a process that will not exit. */
const EXIT_WAIT = 1500;

/** The task ran to its end and threw, so running it again would not help. `kind` is the thrown error's name. */
export class TaskError extends Error {
  constructor(
    readonly kind: string,
    message: string,
  ) {
    super(message);
  }
}

export class TaskTimeoutError extends Error {}

type Outcome = { value: unknown } | { error: { name: string; message: string; stack?: string } };

/** The last line of a `NAME.process.ts` file, which the build turns into a program of its own. */
export function serveTasks(tasks: Tasks): void {
  // Ctrl-C reaches the whole process group, but the parent decides when a task may stop.
  process.on('SIGINT', () => undefined);
  workerpool.worker({
    async run(name: string, input: never): Promise<Outcome> {
      try {
        return { value: await tasks[name]?.(input) };
      } catch (thrown) {
        const { name, message, stack } = thrown instanceof Error ? thrown : new Error(String(thrown));
        return { error: { name, message, stack } };
      }
    },
  });
}

/** Tells the caller of the running task how far it has come. */
export function reportProgress(progress: unknown): void {
  workerpool.workerEmit(progress);
}

/**
 * Has the running task killed once `work` has used this much of a processor. Unlike the clock, that does not count a
 * start or a busy machine against it. Its caller gets a `TaskError` of the kind `Overrun`.
 */
export async function withinProcessorTime<Result>(seconds: number, work: Promise<Result>): Promise<Result> {
  const start = process.cpuUsage();
  const watch = setInterval(() => {
    const { user, system } = process.cpuUsage(start);
    if (user + system > seconds * 1e6) workerpool.workerEmit({ overranSeconds: seconds });
  }, 250);
  try {
    return await work;
  } finally {
    clearInterval(watch);
  }
}

/** The pool drops a process that died while idle only when it has failed to give it the next task. */
function wasNeverSent(error: unknown): boolean {
  return error instanceof workerpool.TerminateError && error.message === 'Worker is terminated';
}

/** Runs heavy work in child processes: off the event loop, and killed when it overruns, which a thread cannot be. */
export class ProcessPool<Served extends Tasks> {
  private readonly pool: Pool;

  constructor(
    name: string,
    private readonly options: { processes: number; timeoutSeconds: number; heapMegabytes?: number },
  ) {
    this.pool = workerpool.pool(fileURLToPath(new URL(`./${name}.process.js`, import.meta.url)), {
      workerType: 'process',
      maxWorkers: options.processes,
      forkOpts: {
        serialization: 'advanced',
        ...(options.heapMegabytes && { execArgv: [`--max-old-space-size=${options.heapMegabytes}`] }),
      },
    });
  }

  async run<Name extends keyof Served & string>(
    name: Name,
    input: Parameters<Served[Name]>[0],
    onProgress?: (progress: never) => void,
  ): Promise<Awaited<ReturnType<Served[Name]>>> {
    let outcome: Outcome;
    let overrun: TaskError | undefined;
    const task = this.pool.exec('run', [name, input], {
      on(event?: { overranSeconds?: number }) {
        if (!event?.overranSeconds) return onProgress?.(event as never);
        overrun = new TaskError('Overrun', `takes more than ${event.overranSeconds} seconds`);
        task.cancel();
      },
    });
    try {
      outcome = await task.timeout(this.options.timeoutSeconds * 1000);
    } catch (error) {
      if (overrun) throw overrun;
      if (wasNeverSent(error)) return this.run(name, input, onProgress);
      throw error instanceof workerpool.Promise.TimeoutError ? new TaskTimeoutError(`${name} took too long`) : error;
    }
    if ('value' in outcome) return outcome.value as Awaited<ReturnType<Served[Name]>>;
    throw Object.assign(new TaskError(outcome.error.name, outcome.error.message), { stack: outcome.error.stack });
  }

  async close(): Promise<void> {
    try {
      await this.pool.terminate(true, EXIT_WAIT);
    } catch (error) {
      // The pool waits for each process to exit, even one that already has.
      if (!(error instanceof workerpool.Promise.TimeoutError)) throw error;
    }
  }
}
