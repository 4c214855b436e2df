import { chmodSync, mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Config } from '@brandwright/config';
import { expect, test } from '@jest/globals';
import { prepareDataFolder } from './data-folder';

const MOVED = { DATABASE_URL: 'postgres://db', S3_BUCKET: 'brands' };

test.each([
  ['made by mkdir is closed', {}, [], 0o755, 0o700],
  ['left behind by a move is closed', MOVED, [], 0o755, 0o700],
  ['shared with other programs has only its own parts closed', {}, ['www'], 0o755, 0o755],
  ['shared with all users has only its own parts closed', {}, [], 0o1777, 0o1777],
])('a data folder %s', async (_case, settings, others, before, after) => {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'bw-open-'));
  const parts = ['database', 'files', ...others].map((name) => join(DATA_DIR, name));
  for (const part of parts) {
    mkdirSync(part);
    chmodSync(part, 0o755);
  }
  chmodSync(DATA_DIR, before);

  await prepareDataFolder(new Config({ ...settings, DATA_DIR }).settings);
  const modes = [DATA_DIR, ...parts].map((path) => statSync(path).mode & 0o7777);
  rmSync(DATA_DIR, { recursive: true });
  expect(modes).toEqual([after, 0o700, 0o700, ...others.map(() => 0o755)]);
});
