import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { link, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Config } from '@brandwright/config';
import { sync } from '@brandwright/storage';
import { Injectable } from '@nestjs/common';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Written aside and then linked, so that processes that start together all read one whole key. */
async function readOrMakeKeyFile(path: string): Promise<string> {
  const draft = `${path}.${randomBytes(6).toString('hex')}`;
  await writeFile(draft, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
  await link(draft, path)
    .catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'EEXIST') throw error;
    })
    .finally(() => rm(draft));
  await sync(dirname(path));
  return (await readFile(path, 'utf8')).trim();
}

/** Encrypts secrets that must be read again, with a key that is never in the database. */
@Injectable()
export class Sealer {
  private key: Buffer | undefined;

  constructor(private readonly config: Config) {}

  /** `owner` is bound in, so that a value copied to another user's row does not open. */
  async seal(secret: string, owner: string): Promise<string> {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, await this.readKey(), nonce).setAAD(Buffer.from(owner));
    return Buffer.concat([nonce, cipher.update(secret), cipher.final(), cipher.getAuthTag()]).toString('base64url');
  }

  /** Null when the value was altered, or sealed with another key or for another owner. */
  async open(sealed: string, owner: string): Promise<string | null> {
    const [key, bytes] = [await this.readKey(), Buffer.from(sealed, 'base64url')];
    try {
      const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES })
        .setAAD(Buffer.from(owner))
        .setAuthTag(bytes.subarray(-TAG_BYTES));
      return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
    } catch {
      return null;
    }
  }

  private async readKey(): Promise<Buffer> {
    if (this.key) return this.key;
    const { SECRETS_KEY, DATA_DIR } = this.config.settings;
    const material = SECRETS_KEY ?? (await readOrMakeKeyFile(join(DATA_DIR, 'secrets.key')));
    return (this.key = Buffer.from(hkdfSync('sha256', material, '', 'brandwright secrets', 32)));
  }
}
