import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';

/** These and their twins lie below the ports that the system hands out, so no other program is given one. */
const FIRST_PORT = 11_000;
const PORTS = 10_000;

function listen(port: number): Promise<Server | undefined> {
  const server = createServer().listen(port, '127.0.0.1').unref();
  return once(server, 'listening').then(
    () => server,
    () => undefined,
  );
}

/**
 * A port that stays free until it is used, and across a restart. Test processes run side by side, so each reserves its
 * ports by listening on their twins for as long as it lives.
 */
export async function findFreePort(): Promise<number> {
  for (let attempt = 0; attempt < 100; attempt++) {
    const port = FIRST_PORT + randomInt(PORTS);
    const trial = (await listen(port + PORTS)) && (await listen(port));
    if (!trial) continue;
    await once(trial.ref().close(), 'close');
    return port;
  }
  throw new Error('Found no free port on 127.0.0.1.');
}
