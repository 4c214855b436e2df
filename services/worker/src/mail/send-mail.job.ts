import { Config } from '@brandwright/config';
import { Database, MailMessageRow } from '@brandwright/database';
import { Jobs, SEND_MAIL } from '@brandwright/jobs';
import { describeFailure, isFinalRefusal, Mailer, sendOverSmtp } from '@brandwright/mail';
import { Storage } from '@brandwright/storage';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';

/** Takes a message from `queued` to `sent`, or to `failed`, where a superuser can still read it and pass it on. */
@Injectable()
export class SendMailJob implements OnApplicationBootstrap {
  constructor(
    private readonly jobs: Jobs,
    private readonly database: Database,
    private readonly storage: Storage,
    private readonly config: Config,
    private readonly mailer: Mailer,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.jobs.handle(SEND_MAIL, {
      run: ({ messageId }) => this.run(messageId),
      giveUp: ({ messageId }) => this.update(messageId, { delivery: 'failed' }),
      // As many connections as the strictest common servers allow one sender.
      concurrency: 3,
    });
  }

  private async run(id: string): Promise<void> {
    const mail = await this.database.repository(MailMessageRow).findOneBy({ id, delivery: 'queued' });
    if (!mail) return;
    // A withdrawn packet or a spent reset link must not arrive hours later. An invite may simply have been accepted.
    if (mail.failure && mail.template !== 'invite' && (await this.mailer.hasDeadLink(id))) {
      return this.update(id, {
        delivery: 'failed',
        failure: `Its link ended before it could be sent. ${mail.failure}`,
      });
    }
    try {
      const files = mail.attachments.map(async ({ key, ...file }) => ({
        ...file,
        content: await this.storage.read(key),
      }));
      await sendOverSmtp(this.config, mail, await Promise.all(files));
    } catch (error) {
      const failure = describeFailure(error);
      if (isFinalRefusal(error)) return this.update(id, { delivery: 'failed', failure });
      await this.update(id, { failure });
      throw error;
    }
    // Its links are live, and now the recipient's alone.
    await this.update(id, { delivery: 'sent', failure: null, html: '', text: '', attachments: [] });
  }

  private async update(id: string, changes: Partial<MailMessageRow>): Promise<void> {
    await this.database.repository(MailMessageRow).update({ id, delivery: 'queued' }, changes);
  }
}
