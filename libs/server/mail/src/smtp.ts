import type { Config } from '@brandwright/config';
import type { MailMessageRow } from '@brandwright/database';
import type { Transporter } from 'nodemailer';

export interface AttachedFile {
  filename: string;
  contentType: string;
  content: Buffer;
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/i;

// Nodemailer would wait ten minutes on a silent connection. Connecting includes the greeting, which some servers delay.
const TIMEOUTS = { connectionTimeout: 25_000, greetingTimeout: 20_000, socketTimeout: 30_000 };

/** For a server that keeps a connection alive and never finishes. Well within the time that the job is given. */
const LONGEST_SEND_MILLISECONDS = 120_000;

/** Nodemailer lets the address's own query, such as `?requireTLS=false`, override each of these. */
export function connectionOptions(url: string): typeof TIMEOUTS & { url: string; requireTLS: boolean } {
  return { url, requireTLS: !LOOPBACK.test(new URL(url).hostname), ...TIMEOUTS };
}

async function openTransport(url: string): Promise<Transporter> {
  // Loaded on first use, so that it adds nothing to the start of an installation that sends no mail.
  const { createTransport } = await import('nodemailer');
  return createTransport(connectionOptions(url));
}

/** Whether the server answers and accepts our sign-in. Nothing is sent. */
export async function isServerUp(url: string): Promise<boolean> {
  return (await openTransport(url)).verify().catch(() => false);
}

/** Hands one message to the server that SMTP_URL names. */
export async function sendOverSmtp(config: Config, mail: MailMessageRow, attachments: AttachedFile[]): Promise<void> {
  const { SMTP_URL, MAIL_FROM, PROVIDER_NAME } = config.settings;
  if (!SMTP_URL || !MAIL_FROM) throw new Error('The worker has no SMTP_URL.');
  const transport = await openTransport(SMTP_URL);
  await transport.sendMail({
    // The same on every try, so that a mailbox can drop the copy that a lost acknowledgement causes.
    messageId: `<${mail.id}@${MAIL_FROM.split('@')[1]}>`,
    from: { name: PROVIDER_NAME, address: MAIL_FROM },
    to: { name: '', address: mail.recipient },
    subject: mail.subject,
    html: mail.html,
    text: mail.text,
    attachments,
    signal: AbortSignal.timeout(LONGEST_SEND_MILLISECONDS),
  });
}

/** Why a try failed, for the operator. */
export function describeFailure(error: unknown): string {
  const { message, code, command } = error as Error & { code?: string; command?: string };
  return code === 'ETLS' && command === 'STARTTLS'
    ? `The server would not encrypt the connection, so nothing was sent to it. ${message}`
    : message;
}
