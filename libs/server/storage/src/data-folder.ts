import { existsSync } from 'node:fs';
import { access, chmod, constants, readdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { StartupError, type Settings } from '@brandwright/config';
import { makePrivateFolder, syncWayTo } from './disk';

const PRIVATE_PARTS = ['database', 'files'];
const OWN_FOLDER = /^(database|files|models|lost\+found)/;
const STICKY = 0o1000;

/** Makes DATA_DIR if the settings need it, and closes it to other users, however it was made or copied. */
export async function prepareDataFolder({ DATA_DIR, DATABASE_URL, S3_BUCKET }: Settings): Promise<void> {
  const isNeeded = !DATABASE_URL || !S3_BUCKET;
  if (isNeeded) await make(DATA_DIR).catch(refuse(`${DATA_DIR} is not a folder that can be written to`));
  if (existsSync(DATA_DIR)) await close(DATA_DIR).catch(refuse(`${DATA_DIR} cannot be closed to other users`));
}

async function make(folder: string): Promise<void> {
  const topmost = await makePrivateFolder(folder);
  if (topmost) await syncWayTo(folder, dirname(topmost));
  await access(folder, constants.W_OK);
}

/** PGlite leaves its files open to everyone whatever the umask, so only the folders above them protect them. */
async function close(folder: string): Promise<void> {
  const parts = PRIVATE_PARTS.map((name) => join(folder, name)).filter((part) => existsSync(part));
  for (const path of (await isOursAlone(folder)) ? [folder, ...parts] : parts) {
    if ((await stat(path)).mode & 0o077) await chmod(path, 0o700);
  }
}

/** A mounted volume may be another user's, and closing a folder such as /srv or /tmp would break other programs. */
async function isOursAlone(folder: string): Promise<boolean> {
  const { uid, mode } = await stat(folder);
  if (![0, uid].includes(process.getuid?.() ?? uid) || mode & STICKY) return false;
  const entries = await readdir(folder, { withFileTypes: true });
  return entries.every((entry) => !entry.isDirectory() || OWN_FOLDER.test(entry.name));
}

function refuse(cause: string): (error: NodeJS.ErrnoException) => never {
  return ({ code }) => {
    throw new StartupError(`The setting DATA_DIR is wrong: ${cause} (${code})`);
  };
}
