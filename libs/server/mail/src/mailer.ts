import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from '@brandwright/config';
import type { MailOutlook } from '@brandwright/contracts';
import type { Database } from '@brandwright/database';
import { SEND_MAIL, type Jobs } from '@brandwright/jobs';
import { renderHtml, renderText } from './layout';
import { LINK_IS_DEAD, linkHashOf } from './links';
import type { Message } from './messages';
import { isServerUp } from './smtp';

export interface Letter {
  recipient: string;
  message: Message;
}

const INSERT = `
  insert into mail_messages (id, recipient, template, subject, html, text, attachments, link_hash, delivery)
  select *, $2 from json_to_recordset($1)
    as letter (id uuid, recipient text, template text, subject text, html text, text text, attachments json, link_hash text)`;

const REQUEUE = `
  update mail_messages mail set delivery = 'queued', failure = null
  where (id = $1 and delivery in ('failed', 'kept') or $1 is null and delivery = 'failed') and not ${LINK_IS_DEAD}
  returning id`;

/** How long someone is kept waiting to hear whether the mail server is up, and how long that answer serves. */
const OUTLOOK_MILLISECONDS = 5000;

// PostgreSQL refuses both of these, which pasted text can hold.
const storable = (_key: string, value: unknown): unknown =>
  typeof value === 'string' ? value.replaceAll(/[\0\p{Cs}]/gu, '') : value;

/** Records mail within the transaction that causes it. A job sends it over SMTP; without that, it stays in the outbox. */
export class Mailer {
  private lastCheck: { at: number; isUp: Promise<boolean> } | undefined;

  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly config: Config,
  ) {}

  get hasServer(): boolean {
    return this.config.settings.SMTP_URL !== undefined;
  }

  /** What awaits a message that is written now. It looks at no message, and so tells nothing about any recipient. */
  async outlook(): Promise<MailOutlook> {
    const { SMTP_URL } = this.config.settings;
    if (!SMTP_URL) return 'kept';
    if (!this.lastCheck || Date.now() - this.lastCheck.at > OUTLOOK_MILLISECONDS) {
      const silence = sleep(OUTLOOK_MILLISECONDS, false, { ref: false });
      this.lastCheck = { at: Date.now(), isUp: Promise.race([isServerUp(SMTP_URL), silence]) };
    }
    return (await this.lastCheck.isUp) ? 'queued' : 'delayed';
  }

  send(recipient: string, message: Message): Promise<{ viaOutbox: boolean }> {
    return this.sendAll([{ recipient, message }]);
  }

  /** A priority below zero waits behind mail that someone is waiting for, such as a reset link. */
  async sendAll(letters: Letter[], priority = 0): Promise<{ viaOutbox: boolean }> {
    const { PROVIDER_NAME } = this.config.settings;
    const rows = letters.map(({ recipient, message }) => ({
      id: randomUUID(),
      recipient,
      template: message.template,
      subject: message.subject.replaceAll(/\s+/g, ' '),
      html: renderHtml(message, PROVIDER_NAME),
      text: renderText(message),
      attachments: message.attachments ?? [],
      link_hash: linkHashOf(message),
    }));
    await this.database.transaction(async () => {
      await this.database.query(INSERT, [JSON.stringify(rows, storable), this.hasServer ? 'queued' : 'kept']);
      if (this.hasServer) await this.enqueue(rows, priority);
    });
    return { viaOutbox: !this.hasServer };
  }

  /** Queues one failed or kept message, or every failed one, unless its link is dead. Gives how many it queued. */
  sendAgain(which: { id: string } | 'failed'): Promise<number> {
    return this.database.transaction(async () => {
      const { rows } = await this.database.query<{ id: string }>(REQUEUE, [which === 'failed' ? null : which.id]);
      await this.enqueue(rows, rows.length > 1 ? -1 : 0);
      return rows.length;
    });
  }

  async hasDeadLink(id: string): Promise<boolean> {
    const { rows } = await this.database.query(`select from mail_messages mail where id = $1 and ${LINK_IS_DEAD}`, [
      id,
    ]);
    return rows.length > 0;
  }

  private async enqueue(messages: { id: string }[], priority: number): Promise<void> {
    const job = { ...SEND_MAIL, retries: this.config.settings.MAIL_RETRIES };
    for (const { id } of messages) await this.jobs.enqueue(job, { messageId: id }, priority);
  }
}
