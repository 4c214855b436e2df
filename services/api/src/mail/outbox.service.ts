import { idSchema, type OutboxMessage, type Page, type ParsedOf } from '@brandwright/contracts';
import { Database, MailMessageRow } from '@brandwright/database';
import { Mailer } from '@brandwright/mail';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog, describePerson } from '../audit/audit-log';
import { conflict, notFound } from '../http/api-error';
import { findPage, mapPage } from '../http/paging';

// One person's looks within ten minutes are one showing: the page asks for a message's text and its HTML apart.
const MARK_SHOWN = `
  update mail_messages mail set shown_to = $2, shown_at = now()
  where id = any($1) and link_hash is not null and delivery <> 'sent'
    and (shown_to is distinct from $2 or shown_at < now() - interval '10 minutes')
  returning template, recipient, coalesce(
    (select org_id from approval_requests join brands on brands.id = brand_id where token_hash = mail.link_hash),
    (select org_id from users where email = mail.recipient)) as "orgId"`;

/** Whoever reads a link here can use it, so nothing leaves with its link before the audit log has the reader's name. */
@Injectable()
export class OutboxService {
  constructor(
    private readonly database: Database,
    private readonly mailer: Mailer,
    private readonly audit: AuditLog,
  ) {}

  async list(caller: Caller, query: ParsedOf<'GET /v1/outbox', 'query'>): Promise<Page<OutboxMessage>> {
    const builder = this.database.repository(MailMessageRow).createQueryBuilder('mail');
    // Never the text, from which a search could spell out a link letter by letter.
    const page = await findPage(builder, query, { search: ['mail.recipient', 'mail.subject'], direction: 'DESC' });
    if (query.headers_only) return mapPage(page, (mail) => ({ ...toOutboxMessage(mail), html: '', text: '' }));
    await this.recordShowing(caller, page.data);
    return mapPage(page, toOutboxMessage);
  }

  async open(caller: Caller, id: string): Promise<OutboxMessage> {
    const mail = await this.find(id);
    await this.recordShowing(caller, [mail]);
    return toOutboxMessage(mail);
  }

  async find(id: string): Promise<MailMessageRow> {
    const mail = idSchema.safeParse(id).success && (await this.database.repository(MailMessageRow).findOneBy({ id }));
    if (!mail) throw notFound();
    return mail;
  }

  async sendAgain(caller: Caller, id: string): Promise<void> {
    const { delivery, subject, recipient } = await this.find(id);
    if (delivery === 'sent' || delivery === 'queued') {
      throw conflict('not_failed', `This message ${delivery === 'sent' ? 'has been' : 'is being'} sent.`);
    }
    if ((await this.requeue(caller, { id }, () => `“${subject}” to ${recipient}`)) === 0) {
      throw conflict('dead_link', 'The link in this message no longer works. Its sender can ask for a new one.');
    }
  }

  sendFailedAgain(caller: Caller): Promise<number> {
    return this.requeue(caller, 'failed', (count) => `failed messages: ${count}`);
  }

  private requeue(caller: Caller, which: { id: string } | 'failed', name: (count: number) => string): Promise<number> {
    if (!this.mailer.hasServer) throw conflict('no_mail_server', 'No mail server is set, so nothing can be mailed.');
    return this.database.transaction(async () => {
      const count = await this.mailer.sendAgain(which);
      if (count > 0) await this.audit.record(caller, 'mail.send_again', null, `Asked to send again ${name(count)}`);
      return count;
    });
  }

  private recordShowing(caller: Caller, messages: MailMessageRow[]): Promise<void> {
    return this.database.transaction(async () => {
      const { rows } = await this.database.query<{ template: string; recipient: string; orgId: string | null }>(
        MARK_SHOWN,
        [messages.map(({ id }) => id), describePerson(caller)],
      );
      for (const { template, recipient, orgId } of rows) {
        await this.audit.record(caller, 'mail.show_link', orgId, `Was shown the ${template} link for ${recipient}`);
      }
    });
  }
}

function toOutboxMessage(mail: MailMessageRow): OutboxMessage {
  return {
    ...mail,
    to: mail.recipient,
    has_link: mail.linkHash !== null && mail.delivery !== 'sent',
    attachments: mail.attachments.map(({ filename }, position) => ({
      filename,
      url: `/v1/outbox/${mail.id}/attachments/${position}`,
    })),
    created_at: mail.createdAt.toISOString(),
  };
}
