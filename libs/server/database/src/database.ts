import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import DataLoader from 'dataloader';
import type { Pool, PoolClient, QueryResult, QueryResultRow } from 'pg';
import {
  QueryFailedError,
  type DataSource,
  type EntityManager,
  type EntityTarget,
  type ObjectLiteral,
  type Repository,
} from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';

/** So that one query that hangs does not hold up every later lookup. */
const LONGEST_GATHERING = 50;
const STREAMED_AT_ONCE = 200;

interface Transaction {
  manager: EntityManager;
  open: boolean;
  afterCommit: (() => void)[];
}

/**
 * The way to the database. A transaction is ambient: whatever runs inside `transaction` joins it. The embedded
 * database has one connection, so asking for a second inside a transaction would freeze everything.
 */
export class Database {
  private readonly transactions = new AsyncLocalStorage<Transaction>();

  constructor(
    readonly source: DataSource,
    readonly embedded: boolean,
    readonly close: () => Promise<void>,
  ) {}

  get manager(): EntityManager {
    return this.current?.manager ?? this.source.manager;
  }

  repository<Entity extends ObjectLiteral>(entity: EntityTarget<Entity>): Repository<Entity> {
    return this.manager.getRepository(entity);
  }

  /** Plain SQL, for hot paths and for libraries that bring their own. */
  async query<Row extends QueryResultRow>(text: string, values?: unknown[]): Promise<QueryResult<Row>> {
    const runner = this.current?.manager.queryRunner;
    const connection: Pool | PoolClient = runner
      ? await runner.connect()
      : (this.source.driver as PostgresDriver).master;
    return connection.query<Row>(text, values);
  }

  /** The rows of a query that may be too many to hold. It needs a transaction, which has one such stream at a time. */
  async *stream<Row extends QueryResultRow>(text: string): AsyncIterable<Row> {
    await this.query(`declare streamed cursor for ${text}`);
    for (let count = STREAMED_AT_ONCE; count === STREAMED_AT_ONCE;) {
      const { rows } = await this.query<Row>(`fetch ${STREAMED_AT_ONCE} from streamed`);
      count = rows.length;
      yield* rows;
    }
    await this.query('close streamed');
  }

  /**
   * Finds one row by its key. Keys that are asked for while an earlier query is under way share the next, so the busier
   * the server, the less each lookup costs. The SQL takes them as the array `$1`, and gives each back as `key`.
   */
  lookup<Row extends QueryResultRow>(text: string): (key: string) => Promise<Row | undefined> {
    const find = async (keys: readonly string[]): Promise<(Row | undefined)[]> => {
      const { rows } = await this.query(text, [keys]);
      const byKey = new Map(rows.map(({ key, ...row }) => [key, row as Row]));
      return keys.map((key) => byKey.get(key));
    };
    let earlier: Promise<unknown> = Promise.resolve();
    const loader = new DataLoader((keys: readonly string[]) => (earlier = find(keys)), {
      cache: false,
      batchScheduleFn: (send) =>
        void Promise.race([earlier.catch(() => undefined), sleep(LONGEST_GATHERING)]).then(send),
    });
    // A transaction must read through its own connection, and share it with nobody.
    return async (key) => (this.current ? (await find([key]))[0] : loader.load(key));
  }

  async transaction<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.current) return work();
    const afterCommit: Transaction['afterCommit'] = [];
    const result = await this.source.transaction(async (manager) => {
      const transaction = { manager, open: true, afterCommit };
      try {
        return await this.transactions.run(transaction, work);
      } finally {
        transaction.open = false;
      }
    });
    for (const callback of afterCommit) callback();
    return result;
  }

  /** Runs once the current transaction has committed, or at once outside one. */
  afterCommit(callback: () => void): void {
    if (this.current) this.current.afterCommit.push(callback);
    else callback();
  }

  /** Makes transactions that ask for the same name take turns, across processes. */
  async lock(name: string): Promise<void> {
    await this.query('select pg_advisory_xact_lock(hashtext($1))', [name]);
  }

  // A timer started inside a transaction outlives it, and must not reuse its connection.
  private get current(): Transaction | undefined {
    const transaction = this.transactions.getStore();
    return transaction?.open ? transaction : undefined;
  }
}

/** Whether a write failed because it broke the named constraint. */
export function violates(error: unknown, constraint: string): boolean {
  const cause: unknown = error instanceof QueryFailedError ? error.driverError : error;
  return cause instanceof Error && 'constraint' in cause && cause.constraint === constraint;
}

/** Whether something failed because the database or another service is away, so that it is worth trying again. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error ? String(error.code) : '';
  return (
    /^(08|57P|ECONN|EPIPE|ETIMEDOUT)/.test(code) || /^(Connection terminated|timeout exceeded)/.test(error.message)
  );
}
