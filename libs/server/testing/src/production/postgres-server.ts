import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { chown, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findFreePort } from '../ports';
import { spawnCommand } from '../service-process';
import { findProgram, makeFolder, startServer, type Server } from './server';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65534;

/** A PostgreSQL server of its own, with PostgreSQL's default durability. */
export async function startPostgres(): Promise<Server & { url: string }> {
  const folders = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const folder = await makeFolder('postgres');
  const password = randomUUID();
  const port = String(await findFreePort());
  await writeFile(join(folder, 'password'), password);
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) await chown(folder, NOBODY, NOBODY);
  const options = { cwd: folder, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };

  const setup = '-D data -U postgres -A scram-sha-256 --pwfile password -E UTF8 --no-locale --no-sync'.split(' ');
  const initdb = spawnCommand(findProgram('initdb', folders), setup, {}, options);
  if ((await initdb.exited) !== 0) throw new Error(`initdb failed:\n${initdb.output}`);

  const server = await startServer({
    name: 'PostgreSQL',
    folder,
    quit: 'SIGQUIT',
    launch: () =>
      spawnCommand(
        findProgram('postgres', folders),
        ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', ''],
        {},
        options,
      ),
    isReady: async ({ output }) => output.includes('ready to accept connections'),
  });
  return Object.assign(server, { url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres` });
}
