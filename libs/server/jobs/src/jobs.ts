import type { Database } from '@brandwright/database';
import { PgBoss } from 'pg-boss';
import type { Logger } from 'pino';
import type { JobDefinition, JobHandler } from './job-definition';
import { measure } from './measure';
import * as queues from './queues';
import { Workers } from './workers';

const DEFINITIONS: JobDefinition<object>[] = Object.values(queues);

/** pg-boss's shortest heartbeat: a killed worker's job returns to the queue about this long afterwards. */
const HEARTBEAT_SECONDS = 10;

const abandoned = (queue: string): string => `${queue}-abandoned`;

/** A job as a backup holds it. */
export interface SavedJob {
  queue: string;
  payload: object;
  priority: number;
}

const UNFINISHED = "from pgboss.job where state < 'completed'";

/** The job queue. It lives in the database, so a job is enqueued in the transaction that causes it. */
export class Jobs {
  private readonly boss: PgBoss;
  private readonly workers: Workers;

  constructor(
    private readonly database: Database,
    logger: Logger,
  ) {
    this.boss = new PgBoss({
      db: { executeSql: (text, values) => database.query(text, values) },
      backend: database.embedded ? 'pglite' : 'postgres',
      schedule: false,
      superviseIntervalSeconds: HEARTBEAT_SECONDS,
      monitorIntervalSeconds: HEARTBEAT_SECONDS,
    });
    this.boss.on('error', (error) => logger.error({ err: error }, 'The job queue failed'));
    this.workers = new Workers(this.boss, database, logger);
  }

  async start(): Promise<void> {
    await this.boss.start();
    for (const { queue } of DEFINITIONS) {
      await this.boss.createQueue(abandoned(queue));
      await this.boss.createQueue(queue, { deadLetter: abandoned(queue), heartbeatSeconds: HEARTBEAT_SECONDS });
    }
  }

  /** A higher priority runs first. */
  async enqueue<Payload extends object>(job: JobDefinition<Payload>, payload: Payload, priority = 0): Promise<void> {
    await this.boss.send(job.queue, payload, {
      priority,
      retryLimit: job.retries,
      retryDelay: 1,
      retryBackoff: true,
      retryDelayMax: job.longestPauseSeconds,
      expireInSeconds: job.timeoutSeconds,
    });
    this.database.afterCommit(() => this.workers.wake(job.queue));
  }

  async handle<Payload extends object>(job: JobDefinition<Payload>, handler: JobHandler<Payload>): Promise<void> {
    await this.workers.add<Payload>(job.queue, handler.concurrency ?? 1, (payload) =>
      measure(job.queue, () => handler.run(payload)),
    );
    await this.workers.add<Payload>(abandoned(job.queue), 1, (payload) => handler.giveUp(payload));
  }

  async countUnfinished(): Promise<Map<string, number>> {
    const { rows } = await this.database.query<{ name: string; count: number }>(
      `select name, count(*)::int ${UNFINISHED} group by name`,
    );
    return new Map(DEFINITIONS.map(({ queue }) => [queue, rows.find(({ name }) => name === queue)?.count ?? 0]));
  }

  async saveUnfinished(): Promise<SavedJob[]> {
    return (
      await this.database.query<SavedJob>(
        `select name as queue, data as payload, priority ${UNFINISHED} order by created_on`,
      )
    ).rows;
  }

  /** Each starts again with all its tries, a job that had been given up on included. */
  async restore(saved: SavedJob[]): Promise<void> {
    for (const { queue, payload, priority } of saved) {
      const job = DEFINITIONS.find((known) => [known.queue, abandoned(known.queue)].includes(queue));
      if (!job) throw new Error(`There is no job queue ${queue}.`);
      await this.enqueue(job, payload, priority);
    }
  }

  /** Lets running jobs finish first. */
  stop(): Promise<void> {
    this.workers.stopWatching();
    return this.boss.stop({ graceful: true, close: false, timeout: 25_000 });
  }
}
