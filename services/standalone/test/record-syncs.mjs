// Loaded into the product with --import. It lets every sync and rename through, and notes each once it has succeeded.
// While the file SYNC_RECORD.sync or SYNC_RECORD.write exists, the database's calls of that kind fail as on a broken disk.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const record = process.env.SYNC_RECORD;
const note = (act, { ino }) => fs.appendFileSync(record, `${act} ${ino}\n`);

function failIfAsked(act) {
  if (fs.existsSync(`${record}.${act}`)) throw Object.assign(new Error('i/o error'), { code: 'EIO' });
}

const handle = await fs.promises.open(record, 'a');
const handles = Object.getPrototypeOf(handle);
await handle.close();
const real = { fsyncSync: fs.fsyncSync, writeSync: fs.writeSync, sync: handles.sync, rename: fs.promises.rename };

fs.fsyncSync = (descriptor) => {
  failIfAsked('sync');
  real.fsyncSync(descriptor);
  note('sync', fs.fstatSync(descriptor));
};
fs.writeSync = (descriptor, bytes, offset, length, position) => {
  if (typeof position === 'number') failIfAsked('write');
  return real.writeSync(descriptor, bytes, offset, length, position);
};
handles.sync = async function () {
  await real.sync.call(this);
  note('sync', fs.fstatSync(this.fd));
};
fs.promises.rename = async (from, to) => {
  await real.rename(from, to);
  note('rename', fs.statSync(to));
};
syncBuiltinESMExports();
