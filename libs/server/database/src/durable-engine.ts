import { fstatSync, fsyncSync, writeSync } from 'node:fs';
import { cannotSyncFolders } from '@brandwright/storage';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** Emscripten's bridge to the real disk. `nfd` is an open file's real descriptor. */
interface Bridge {
  stream_ops: { fsync?(stream: { nfd: number }): number };
}

/**
 * PGlite, made to sync each commit. As shipped it syncs nothing: `-F` turns syncing off, its `fdatasync` is empty, and
 * its bridge to the disk has no `fsync`.
 */
export function openDurableEngine(folder: string): Promise<PGlite> {
  const fs = new SyncingFolder(folder);
  return PGlite.create({
    fs,
    startParams: [...PGlite.defaultStartParams.filter((word) => word !== '-F'), '-c', 'wal_sync_method=fsync'],
    extensions: { pg_trgm },
    onStderr(line) {
      fs.panic = /^\d.* PANIC: +(.*)/.exec(line)?.[1] ?? fs.panic;
      return true;
    },
  });
}

class SyncingFolder extends NodeFS {
  /** The reason that PostgreSQL prints before it aborts, as it does when it cannot write its log. */
  panic = 'it gave no reason';

  override async init(...given: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...given);
    emscriptenOpts.preRun?.push(({ NODEFS }) => {
      (NODEFS as unknown as Bridge).stream_ops.fsync = ({ nfd }) => this.sync(nfd);
    });
    return { emscriptenOpts: { ...emscriptenOpts, onAbort: () => halt(this.rootDir, this.panic) } };
  }

  private sync(descriptor: number): number {
    try {
      fsyncSync(descriptor);
    } catch (error) {
      const isHarmless = cannotSyncFolders(error) && fstatSync(descriptor).isDirectory();
      if (!isHarmless) halt(this.rootDir, (error as Error).message);
    }
    return 0;
  }
}

/**
 * After a failed write or sync nobody knows what the disk holds, and PGlite would hang on its next query. The next
 * start recovers every acknowledged commit from the log.
 */
function halt(folder: string, cause: string): never {
  writeSync(
    process.stderr.fd,
    `The embedded database in ${folder} cannot go on (${cause}). Check the disk and its free space, and start again.\n`,
  );
  process.exit(1);
}
