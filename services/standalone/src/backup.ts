import { backUp, describeMissing } from '@brandwright/backup';
import { withPlatform } from '@brandwright/runtime';
import { readCommandLine } from './command-line';

const { file, partial } = readCommandLine('backup');

// Unmigrated, so that a backup taken just before an upgrade is one of the old data.
await withPlatform({ defaults: { LOG_LEVEL: 'warn' }, purpose: 'backup' }, async (platform) => {
  const { rows, files, missing } = await backUp(platform, file, { partial });
  if (missing.size > 0) console.warn(describeMissing(missing));
  console.log(`Backed up ${rows} rows and ${files} files to ${file}`);
});
