import { resolve } from 'node:path';

/** The words of a backup or a restore, with the file found from where they were typed. Exits with the usage if wrong. */
export function readCommandLine(command: string): { file: string; partial: boolean } {
  const words = process.argv.slice(2);
  const [file, ...rest] = words.filter((word) => word !== '--partial');
  if (file && !file.startsWith('--') && rest.length === 0) {
    return { file: resolve(process.env.INIT_CWD ?? '.', file), partial: words.includes('--partial') };
  }
  console.error(`Usage: npm run ${command} -- FILE.zip [--partial]`);
  process.exit(1);
}
