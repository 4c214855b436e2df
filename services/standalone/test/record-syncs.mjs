// Loaded into the product with --import. It lets every sync and rename through, and notes each once it has succeeded.
// While the file SYNC_RECORD.fail exists, syncs fail as they do on a broken disk.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const record = process.env.SYNC_RECORD;
const note = (act, { ino }) => fs.appendFileSync(record, `${act} ${ino}\n`);

function failIfAsked() {
  if (fs.existsSync(`${record}.fail`)) throw Object.assign(new Error('EIO: i/o error, fsync'), { code: 'EIO' });
}

const handle = await fs.promises.open(record, 'a');
const handles = Object.getPrototypeOf(handle);
await handle.close();
const real = { fsyncSync: fs.fsyncSync, sync: handles.sync, rename: fs.promises.rename };

fs.fsyncSync = (descriptor) => {
  failIfAsked();
  real.fsyncSync(descriptor);
  note('sync', fs.fstatSync(descriptor));
};
handles.sync = async function () {
  failIfAsked();
  await real.sync.call(this);
  note('sync', fs.fstatSync(this.fd));
};
fs.promises.rename = async (from, to) => {
  await real.rename(from, to);
  note('rename', fs.statSync(to));
};
syncBuiltinESMExports();
