import { ProcessPool } from '@brandwright/runtime';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { CopywriterTasks } from './copywriter.process';

/** Reads, composes and checks in a child process, because under `npm start` the worker's thread is the api's. */
@Injectable()
export class Copywriter extends ProcessPool<CopywriterTasks> implements OnApplicationShutdown {
  constructor() {
    super('copywriter', { processes: 1, timeoutSeconds: 60 });
  }

  onApplicationShutdown(): Promise<void> {
    return this.close();
  }
}
