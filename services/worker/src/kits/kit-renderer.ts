import { availableParallelism } from 'node:os';
import type { Outcome } from '@brandwright/brand-kit/plan';
import { RENDER_KIT } from '@brandwright/jobs';
import { ProcessPool, TaskError, TaskTimeoutError } from '@brandwright/runtime';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { KitTasks } from './kit.process';
import { MACHINE_FAULT, RenderError } from './render-errors';

/** Throws a RenderError when the brand is the cause. Anything else, such as a killed process, is worth another try. */
function blame(error: unknown): never {
  const lasting = error instanceof TaskTimeoutError || (error instanceof TaskError && error.kind !== MACHINE_FAULT);
  throw lasting ? Object.assign(new RenderError(error.message), { stack: error.stack }) : error;
}

/** Renders kits in child processes, because typesetting blocks its thread. */
@Injectable()
export class KitRenderer implements OnApplicationShutdown {
  /** Half the cores, since the api may share the machine, and few enough to bound the memory. */
  readonly processes = Math.min(4, Math.ceil(availableParallelism() / 2));
  private readonly pool = new ProcessPool<KitTasks>('kit', {
    processes: this.processes,
    // The other half of the job's time is for fetching the sources and storing the files.
    timeoutSeconds: RENDER_KIT.timeoutSeconds / 2,
  });

  /** `onBegin` hears each task's place in the list. */
  run(work: Parameters<KitTasks['run']>[0], onBegin: (index: number) => void): Promise<Outcome[]> {
    return this.pool.run('run', work, onBegin).catch(blame);
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.close();
  }
}
