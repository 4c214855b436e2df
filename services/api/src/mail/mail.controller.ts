import { Config } from '@brandwright/config';
import { idSchema, type MailSample, type OutboxMessage } from '@brandwright/contracts';
import { Database, MailMessageRow } from '@brandwright/database';
import { renderHtml, renderText, sampleMessages, type Message } from '@brandwright/mail';
import { Storage } from '@brandwright/storage';
import { Controller } from '@nestjs/common';
import type { Response } from 'express';
import { notFound } from '../http/api-error';
import { Endpoint, type Input, type Reply } from '../http/endpoint';
import { findPage, mapPage } from '../http/paging';
import { sendFile } from '../http/send-file';

// Mail needs inline styles, which the product's own pages forbid. It gets no script and no origin in return.
const FRAMED_POLICY = [
  'sandbox allow-popups allow-popups-to-escape-sandbox',
  "default-src 'none'",
  "style-src 'unsafe-inline'",
  "frame-ancestors 'self'",
].join('; ');

/** For superusers only: the outbox holds live invite and reset links. */
@Controller()
export class MailController {
  constructor(
    private readonly database: Database,
    private readonly storage: Storage,
    private readonly config: Config,
  ) {}

  @Endpoint('GET /v1/outbox', { ability: 'readOutbox' })
  async outbox({ query }: Input<'GET /v1/outbox'>): Reply<'GET /v1/outbox'> {
    const builder = this.database.repository(MailMessageRow).createQueryBuilder('mail');
    const page = await findPage(builder, query, { search: ['mail.recipient', 'mail.subject'], direction: 'DESC' });
    return mapPage(page, toOutboxMessage);
  }

  @Endpoint('GET /v1/outbox/:message/html', { ability: 'readOutbox' })
  async html({ params, response }: Input<'GET /v1/outbox/:message/html'>): Promise<void> {
    sendFramed(response, (await this.find(params.message)).html);
  }

  @Endpoint('GET /v1/outbox/:message/attachments/:position', { ability: 'readOutbox' })
  async attachment({ params, response }: Input<'GET /v1/outbox/:message/attachments/:position'>): Promise<void> {
    const file = (await this.find(params.message)).attachments[Number(params.position)];
    if (!file) throw notFound();
    const options = { contentType: file.contentType, attachment: file.filename };
    await sendFile(response, await this.storage.open(file.key), options);
  }

  @Endpoint('GET /v1/mail-samples', { ability: 'readOutbox' })
  listSamples(): MailSample[] {
    return this.samples().map((message, position) => ({
      ...message,
      text: renderText(message),
      url: `/v1/mail-samples/${position}/html`,
    }));
  }

  @Endpoint('GET /v1/mail-samples/:position/html', { ability: 'readOutbox' })
  sampleHtml({ params, response }: Input<'GET /v1/mail-samples/:position/html'>): void {
    const message = this.samples()[Number(params.position)];
    if (!message) throw notFound();
    sendFramed(response, renderHtml(message, this.config.settings.PROVIDER_NAME));
  }

  private samples(): Message[] {
    return sampleMessages(this.config.settings.PROVIDER_NAME, this.config.publicUrl);
  }

  private async find(id: string): Promise<MailMessageRow> {
    const mail = idSchema.safeParse(id).success && (await this.database.repository(MailMessageRow).findOneBy({ id }));
    if (!mail || mail.delivery === 'sent') throw notFound();
    return mail;
  }
}

function sendFramed(response: Response, html: string): void {
  response.set('Content-Security-Policy', FRAMED_POLICY).type('html').send(html);
}

function toOutboxMessage(mail: MailMessageRow): OutboxMessage {
  return {
    ...mail,
    to: mail.recipient,
    attachments: mail.attachments.map(({ filename }, position) => ({
      filename,
      url: `/v1/outbox/${mail.id}/attachments/${position}`,
    })),
    created_at: mail.createdAt.toISOString(),
  };
}
