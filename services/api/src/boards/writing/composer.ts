import { hash } from 'node:crypto';
import { Config } from '@brandwright/config';
import type { Brief, FactSheet, Passage, Style } from '@brandwright/contracts';
import type { Assignment } from '@brandwright/copywriter';
import { LOGGER, ProcessPool, type Logger } from '@brandwright/runtime';
import { Inject, Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { ComposeTasks } from './compose.process';

const WARM_AFTER = 3000;

/** Reads, composes and checks a model's sentences in a process of its own, so that writing never stalls another request. */
@Injectable()
export class Composer implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly pool = new ProcessPool<ComposeTasks>('compose', { processes: 1, timeoutSeconds: 60 });
  private timer?: NodeJS.Timeout;

  /** The same answers give the same copy, so the three boards, and each new set of them, share one composition. */
  private readonly drafts = new LRUCache<string, Record<Style, Passage[]>, Parameters<ComposeTasks['compose']>[0]>({
    max: 100,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => this.pool.run('compose', context),
  });

  constructor(
    private readonly config: Config,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async compose(brief: Brief, style: Style, websiteCopy = false): Promise<Passage[]> {
    const context = { brief, websiteCopy };
    const drafts = await this.drafts.forceFetch(hash('sha256', JSON.stringify(context)), { context });
    return structuredClone(drafts[style]);
  }

  facts(brief: Brief): Promise<FactSheet> {
    return this.run('readFacts', brief);
  }

  /** Checks a model's sentences. Bound, since it is handed to `writePassages`. */
  readonly review: Assignment['review'] = (order) => this.run('review', order);

  run<Name extends keyof ComposeTasks>(
    name: Name,
    input: Parameters<ComposeTasks[Name]>[0],
  ): Promise<Awaited<ReturnType<ComposeTasks[Name]>>> {
    return this.pool.run(name, input);
  }

  onApplicationBootstrap(): void {
    if (!this.config.settings.WARM_UP) return;
    const warm = (): Promise<void> =>
      this.pool.run('warm', undefined).catch((error: unknown) => {
        // A shutdown ends the task too, and is no fault.
        if (this.timer) this.logger.warn({ err: error }, 'The composer’s process could not be warmed');
      });
    this.timer = setTimeout(() => void warm(), WARM_AFTER).unref();
  }

  onApplicationShutdown(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.pool.close();
  }
}
