import { ProcessPool, TaskError, TaskTimeoutError } from '@brandwright/runtime';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { invalid } from '../../http/api-error';
import type { PrefillTasks } from './prefill.process';

const SECONDS = 30;

/** Reads what a firm supplies in a process that can be killed, because a small file can unpack without end. */
@Injectable()
export class SourceReader implements OnApplicationShutdown {
  private readonly pool = new ProcessPool<PrefillTasks>('prefill', { processes: 2, timeoutSeconds: SECONDS });

  /** A refusal is laid at `field`. */
  run<Name extends keyof PrefillTasks>(
    field: string,
    task: Name,
    input: Parameters<PrefillTasks[Name]>[0],
  ): Promise<Awaited<ReturnType<PrefillTasks[Name]>>> {
    return this.pool.run(task, input).catch((error: unknown) => {
      if (error instanceof TaskTimeoutError) throw invalid(field, `takes more than ${SECONDS} seconds to read`);
      throw error instanceof TaskError && error.kind === 'UnreadableSource' ? invalid(field, error.message) : error;
    });
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.close();
  }
}
