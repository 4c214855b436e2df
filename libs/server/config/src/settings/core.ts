import { resolve } from 'node:path';
import { z } from 'zod';
import { flag, link, positiveNumber, webAddress, wholeNumber } from '../setting-types';

export const coreSettings = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: wholeNumber(1, 65535).default(4200),
  PUBLIC_URL: webAddress
    .refine((address) => URL.parse(address)?.pathname === '/', 'must be an address without a path')
    .optional(),
  DATA_DIR: z
    .string()
    .default('.data')
    .transform((folder) => resolve(folder)),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  DATABASE_POOL_SIZE: wholeNumber(2, 200).default(10),
  SECURE_COOKIES: flag.optional(),
  TRUSTED_PROXIES: wholeNumber(0, 10).optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
  METRICS_PORT: wholeNumber(1, 65535).optional(),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),

  ADMIN_EMAIL: z.string().trim().toLowerCase().pipe(z.email('must be an email address')).default('admin@example.com'),
  ADMIN_PASSWORD: z.string().min(10, 'must have at least 10 characters').max(256).optional(),
  SESSION_DAYS: positiveNumber.max(365).default(30),
  INVITE_DAYS: positiveNumber.max(365).default(14),
  RESET_MINUTES: positiveNumber.max(1440).default(60),

  PROVIDER_NAME: z.string().default('Brandwright'),
  SUPPORT_URL: link.optional(),
  TERMS_URL: link.optional(),
  PRIVACY_URL: link.optional(),
  CONTACT_URL: link.optional(),
});
