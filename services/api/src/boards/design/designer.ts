import { Config } from '@brandwright/config';
import { LOGGER, ProcessPool, TaskError, type Logger } from '@brandwright/runtime';
import { Inject, Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { ApiError } from '../../http/api-error';
import type { DesignTasks } from './design.process';

/** Seconds after start-up at which each process loads its fonts. The second is only needed under load. */
const WARM_AFTER = [0.2, 30];

/** The brand engine, in processes of its own so that drawing never stalls another request. */
@Injectable()
export class Designer implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly pool = new ProcessPool<DesignTasks>('design', { processes: WARM_AFTER.length, timeoutSeconds: 60 });
  private timers: NodeJS.Timeout[] = [];

  constructor(
    private readonly config: Config,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  readonly run: ProcessPool<DesignTasks>['run'] = (task, input) =>
    this.pool.run(task, input).catch((error: unknown) => {
      const isRefusal = error instanceof TaskError && error.kind === 'DesignError';
      throw isRefusal ? new ApiError(400, 'cannot_design', error.message) : error;
    });

  onApplicationBootstrap(): void {
    if (!this.config.settings.WARM_UP) return;
    this.timers = WARM_AFTER.map((seconds, index) => setTimeout(() => this.warm(index + 1), seconds * 1000).unref());
  }

  onApplicationShutdown(): Promise<void> {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    return this.pool.close();
  }

  /** The pool starts a process for each task that finds the others busy. */
  private warm(processes: number): void {
    Promise.all(Array.from({ length: processes }, () => this.pool.run('warm', undefined))).catch((error: unknown) => {
      // A shutdown ends the task too, and is no fault.
      if (this.timers.length > 0) this.logger.warn({ err: error }, 'The design process could not be warmed');
    });
  }
}
