import { execFile, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const REPOSITORY_ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

/** Within a test, as against a suite's global setup or a benchmark. What a test starts lives for seconds. */
export const IS_IN_TEST = Boolean(process.env.JEST_WORKER_ID ?? process.env.TEST_WORKER_INDEX);

/** Optimizing the embedded database's WebAssembly takes a short-lived process longer than it saves. */
const UNOPTIMIZED = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering'];

/** Settings by name. An undefined value leaves that setting out. */
export type Environment = Record<string, string | undefined>;

export interface ServiceProcess {
  readonly pid: number | undefined;
  /** Standard output and standard error so far. */
  readonly output: string;
  readonly running: boolean;
  /** The exit code, or null after a fatal signal. */
  readonly exited: Promise<number | null>;
  /** Signals the process and waits for its end. */
  end(signal: NodeJS.Signals): Promise<number | null>;
}

/** Runs a built service with only the given settings, so that a developer's own keys and database stay out of tests. */
export function spawnService(service: string, env: Environment, entry = 'main', ...words: string[]): ServiceProcess {
  const bundle = join(REPOSITORY_ROOT, 'services', service, `dist/${entry}.js`);
  if (!existsSync(bundle)) throw new Error(`${bundle} is missing. Run \`npm run build\` first.`);
  if (!IS_IN_TEST) return spawnProgram(bundle, env, words);
  return spawnCommand(process.execPath, [...UNOPTIMIZED, bundle, ...words], { WARM_UP: 'false', ...env });
}

/** Runs one of the repository's Node programs with only the given settings. */
export function spawnProgram(program: string, env: Environment, words: string[] = []): ServiceProcess {
  return spawnCommand(process.execPath, [program, ...words], env);
}

/** Runs any program with only the given settings. It is killed if this process ends first. */
export function spawnCommand(
  command: string,
  words: string[],
  env: Environment = {},
  options: Pick<SpawnOptions, 'cwd' | 'uid' | 'gid'> = {},
): ServiceProcess {
  const { PATH, HOME, TMPDIR } = process.env;
  const child = spawn(command, words, {
    cwd: REPOSITORY_ROOT,
    ...options,
    env: { PATH, HOME, TMPDIR, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });

  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  const abandon = (): boolean => child.kill('SIGKILL');
  process.once('exit', abandon);
  const exited = once(child, 'close').then(() => {
    process.off('exit', abandon);
    return child.exitCode;
  });

  return {
    pid: child.pid,
    get output() {
      return output;
    },
    get running() {
      return child.exitCode === null && child.signalCode === null;
    },
    exited,
    end(signal) {
      child.kill(signal);
      return exited;
    },
  };
}

/** Builds the named projects, or all of them, unless they are up to date. */
export async function build(...projects: string[]): Promise<void> {
  await promisify(execFile)(process.execPath, ['tools/build.mjs', ...projects], { cwd: REPOSITORY_ROOT }).catch(
    (error: { stdout: string; stderr: string }) => {
      throw new Error(`The build failed:\n${error.stdout}${error.stderr}`);
    },
  );
}
