import type { Suggestion } from '@brandwright/contracts';
import { ProcessPool } from '@brandwright/runtime';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { SpellingTasks } from './spelling.process';

/** Holds the dictionary in a process of its own, started at first use, so that typing never delays a board. */
@Injectable()
export class Proofreader implements OnApplicationShutdown {
  private readonly pool = new ProcessPool<SpellingTasks>('spelling', { processes: 1, timeoutSeconds: 30 });

  suggest(text: string, names?: string[]): Promise<Suggestion[]> {
    return this.pool.run('suggest', { text, names });
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.close();
  }
}
