import { Config } from '@brandwright/config';
import type { MailSample } from '@brandwright/contracts';
import { renderHtml, renderText, sampleMessages, type Message } from '@brandwright/mail';
import { Storage } from '@brandwright/storage';
import { Controller } from '@nestjs/common';
import type { Response } from 'express';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import { notFound } from '../http/api-error';
import { sendFile } from '../http/send-file';
import { OutboxService } from './outbox.service';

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
    private readonly outbox: OutboxService,
    private readonly storage: Storage,
    private readonly config: Config,
  ) {}

  @Endpoint('GET /v1/outbox', { ability: 'readOutbox' })
  list({ caller, query }: Input<'GET /v1/outbox'>): Reply<'GET /v1/outbox'> {
    return this.outbox.list(caller, query);
  }

  @Endpoint('GET /v1/outbox/:message', { ability: 'readOutbox' })
  open({ caller, params }: Input<'GET /v1/outbox/:message'>): Reply<'GET /v1/outbox/:message'> {
    return this.outbox.open(caller, params.message);
  }

  @Endpoint('POST /v1/outbox/:message/send', { ability: 'readOutbox' })
  sendAgain({ caller, params }: Input<'POST /v1/outbox/:message/send'>): Reply<'POST /v1/outbox/:message/send'> {
    return this.outbox.sendAgain(caller, params.message);
  }

  @Endpoint('POST /v1/outbox/send-failed', { ability: 'readOutbox' })
  async sendFailedAgain({ caller }: Input<'POST /v1/outbox/send-failed'>): Reply<'POST /v1/outbox/send-failed'> {
    return { queued: await this.outbox.sendFailedAgain(caller) };
  }

  @Endpoint('GET /v1/outbox/:message/html', { ability: 'readOutbox' })
  async html({ caller, params, response }: Input<'GET /v1/outbox/:message/html'>): Promise<void> {
    const { delivery, html } = await this.outbox.open(caller, params.message);
    if (delivery === 'sent') throw notFound();
    sendFramed(response, html);
  }

  @Endpoint('GET /v1/outbox/:message/attachments/:position', { ability: 'readOutbox' })
  async attachment({ params, response }: Input<'GET /v1/outbox/:message/attachments/:position'>): Promise<void> {
    const file = (await this.outbox.find(params.message)).attachments[Number(params.position)];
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
}

function sendFramed(response: Response, html: string): void {
  response.set('Content-Security-Policy', FRAMED_POLICY).type('html').send(html);
}
