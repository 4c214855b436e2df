import { setTimeout as sleep } from 'node:timers/promises';
import pg, { type Pool, type PoolClient } from 'pg';

/** The driver keeps the id that the server gave its session, but does not declare it. */
const sessionOf = (client: object): number => (client as { processID: number }).processID;

/** Says whether a session is still there. */
type Census = (session: number) => boolean;

/** Null when no server answers. */
async function takeCensus(connectionString: string, patience: number): Promise<Census | null> {
  let client: pg.Client | undefined;
  try {
    client = new pg.Client({ connectionString, connectionTimeoutMillis: patience, query_timeout: patience });
    await client.on('error', () => undefined).connect();
    const { rows } = await client.query<{ pid: number; own: boolean }>(
      'select pid, pid = pg_backend_pid() as own from pg_stat_activity',
    );
    // A pooler hands out ids of its own, which say nothing of the server's sessions.
    if (rows.find(({ own }) => own)?.pid !== sessionOf(client)) return () => true;
    return (session) => rows.some(({ pid }) => pid === session);
  } catch (error) {
    // A refusal, such as "too many clients", is an answer too.
    return error instanceof pg.DatabaseError ? () => true : null;
  } finally {
    void client?.end();
  }
}

/**
 * Ends connections to a server that has gone silent or been replaced, so that their queries fail and the pool recovers.
 * A time limit could not tell that from a long migration, so the server is asked over a new connection. Gives a
 * function that stops the watch.
 */
export function watchConnections(pool: Pool, url: string, patience: number): () => void {
  const inUse = new Map<PoolClient, number>();
  pool.on('acquire', (client) => inUse.set(client, performance.now()));
  pool.on('release', (_, client) => inUse.delete(client));
  let isWatching = true;

  async function check(): Promise<void> {
    const suspects = [...inUse].filter(([, since]) => performance.now() - since > patience / 2);
    if (suspects.length === 0) return;
    // Twice, since one lost packet or a busy moment in this process must not end a restore.
    const isThere = (await takeCensus(url, patience)) ?? (await takeCensus(url, patience));
    for (const [client, since] of suspects) {
      if (inUse.get(client) !== since || isThere?.(sessionOf(client))) continue;
      client.connection.stream.destroy(Object.assign(new Error('The database went silent.'), { code: 'ETIMEDOUT' }));
    }
  }

  async function watch(): Promise<void> {
    while (isWatching) {
      await check();
      await sleep(patience / 2, undefined, { ref: false });
    }
  }
  void watch();
  return () => void (isWatching = false);
}
