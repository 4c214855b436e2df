import { describeMissing, restore } from '@brandwright/backup';
import { withPlatform } from '@brandwright/runtime';
import { readCommandLine } from './command-line';

const { file, partial } = readCommandLine('restore');

await withPlatform({ defaults: { LOG_LEVEL: 'warn' }, purpose: 'restore' }, async (platform) => {
  const { rows, files, missing } = await restore(platform, file, { partial });
  if (missing.size > 0) console.warn(describeMissing(missing));
  console.log(`Restored ${rows} rows and ${files} files from ${file}`);
});
