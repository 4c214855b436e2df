import { z } from 'zod';
import { link, positiveNumber, webAddress } from '../setting-types';

export const launchSettings = z
  .object({
    APPROVAL_DAYS: positiveNumber.max(365).default(14),
    SHARE_DAYS: positiveNumber.max(3650).default(90),

    WEBSITE_PARTNER_1_NAME: z.string().default('Website Partner A'),
    WEBSITE_PARTNER_1_EMAIL: z.email('must be an email address').optional(),
    WEBSITE_PARTNER_2_NAME: z.string().default('Website Partner B'),
    WEBSITE_FORM_URL: webAddress.optional(),
    LAUNCH_PARTNER_NAME: z.string().default('our launch partner'),
    LAUNCH_PARTNER_URL: link.optional(),

    CANVA_CLIENT_ID: z.string().optional(),
    CANVA_CLIENT_SECRET: z.string().optional(),
    CANVA_AUTHORIZE_URL: webAddress.default('https://www.canva.com/api/oauth/authorize'),
    CANVA_API_URL: webAddress.default('https://api.canva.com/rest'),
    SECRETS_KEY: z.string().min(32, 'must have at least 32 characters').optional(),
  })
  .refine((settings) => !settings.CANVA_CLIENT_ID === !settings.CANVA_CLIENT_SECRET, {
    path: ['CANVA_CLIENT_SECRET'],
    error: 'must be set together with CANVA_CLIENT_ID',
  });
