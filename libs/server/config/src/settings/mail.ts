import { z } from 'zod';
import { wholeNumber } from '../setting-types';

export const mailSettings = z
  .object({
    SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must start with smtp:// or smtps://' }).optional(),
    MAIL_FROM: z.string().trim().pipe(z.email('must be an email address')).optional(),
    MAIL_RETRIES: wholeNumber(0, 100).default(48),
  })
  .refine(({ SMTP_URL, MAIL_FROM }) => !SMTP_URL || MAIL_FROM, {
    path: ['MAIL_FROM'],
    error: 'is required with SMTP_URL',
  });
