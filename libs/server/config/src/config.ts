import type { z } from 'zod';
import { settingsSchema } from './settings';
import { StartupError } from './startup-error';

export type Settings = z.output<typeof settingsSchema>;

const EVERY_INTERFACE = ['0.0.0.0', '[::]'];

/** The validated settings, and what follows from them. */
export class Config {
  readonly settings: Settings;
  /** Links are built from this, never from a request's Host header. */
  readonly publicUrl: string;
  /** The origins from which a browser may call. */
  readonly origins: ReadonlySet<string>;
  /** Whether cookies are sent over HTTPS only. */
  readonly secureCookies: boolean;

  constructor(environment: Record<string, string | undefined>) {
    // Compose files and .env templates leave unused settings empty.
    const given = Object.entries(environment).filter(([, value]) => value !== '');
    const result = settingsSchema.safeParse(Object.fromEntries(given));
    if (!result.success) {
      const lines = result.error.issues.map(
        (issue) => `The setting ${issue.path.join('.')} is wrong: ${issue.message}`,
      );
      throw new StartupError(lines.join('\n'));
    }
    this.settings = result.data;

    const { PUBLIC_URL, HOST, PORT } = this.settings;
    const local = (host: string): string => new URL(`http://${host.includes(':') ? `[${host}]` : host}:${PORT}`).origin;
    this.publicUrl = PUBLIC_URL ? new URL(PUBLIC_URL).origin : local(HOST);
    if (!PUBLIC_URL && EVERY_INTERFACE.includes(new URL(this.publicUrl).hostname)) {
      throw new StartupError(
        `The setting PUBLIC_URL is required with HOST=${HOST}, or links in mail would lead nowhere. ` +
          'Set it to the address that users type.',
      );
    }
    this.secureCookies = this.settings.SECURE_COOKIES ?? this.publicUrl.startsWith('https:');
    this.origins = new Set(PUBLIC_URL ? [this.publicUrl] : [this.publicUrl, local('localhost'), local('127.0.0.1')]);
  }
}
