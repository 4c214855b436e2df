import type { Database } from '@brandwright/database';
import type { PgBoss } from 'pg-boss';
import type { Logger } from 'pino';

const WATCH_MILLISECONDS = 1000;

/** A worker's own polling matters only if the watch has failed. */
const POLLING = { pollingIntervalSeconds: 60 };

const DUE = "select distinct name from pgboss.job where name = any($1) and state < 'active' and start_after <= now()";

/**
 * This process's workers. One query a second finds the retries that are due and the jobs from other processes,
 * where each worker would otherwise poll for its own.
 */
export class Workers {
  private readonly idsOf = new Map<string, string[]>();
  private watch?: NodeJS.Timeout;

  constructor(
    private readonly boss: PgBoss,
    private readonly database: Database,
    private readonly logger: Logger,
  ) {}

  async add<Payload extends object>(
    queue: string,
    count: number,
    run: (payload: Payload) => Promise<void>,
  ): Promise<void> {
    const work = async (batch: { data: Payload }[]): Promise<void> => {
      try {
        for (const { data } of batch) await run(data);
      } catch (error) {
        this.logger.warn({ err: error, queue }, 'A job failed');
        throw error;
      }
      // More may be waiting, and should not each wait for the watch.
      this.wake(queue);
    };
    // One by one, because pg-boss can wake only the first of those that it starts together.
    const started = Array.from({ length: count }, () => this.boss.work<Payload>(queue, POLLING, work));
    this.idsOf.set(queue, await Promise.all(started));
    this.watch ??= setTimeout(() => void this.wakeDue(), WATCH_MILLISECONDS);
  }

  wake(queue: string): void {
    for (const id of this.idsOf.get(queue) ?? []) this.boss.notifyWorker(id);
  }

  stopWatching(): void {
    clearTimeout(this.watch);
    this.watch = undefined;
  }

  private async wakeDue(): Promise<void> {
    try {
      const { rows } = await this.database.query<{ name: string }>(DUE, [[...this.idsOf.keys()]]);
      for (const { name } of rows) this.wake(name);
    } catch (error) {
      this.logger.error({ err: error }, 'The job queue failed');
    }
    this.watch?.refresh();
  }
}
