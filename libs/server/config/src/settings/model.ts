import { z } from 'zod';
import { webAddress, wholeNumber } from '../setting-types';

export const modelSettings = z
  .object({
    MODEL_PROVIDER: z
      .enum(['anthropic', 'openai', 'compatible'], { error: 'must be anthropic, openai or compatible' })
      .optional(),
    MODEL_NAME: z.string().trim().optional(),
    MODEL_API_KEY: z.string().trim().optional(),
    MODEL_URL: webAddress.optional(),
    MODEL_TIMEOUT_SECONDS: wholeNumber(1, 3600).default(300),
    MODEL_THINKING_TOKENS: wholeNumber(0, 200_000).default(16_000),
    MODEL_RETRIES: wholeNumber(0, 5).default(2),
    MODEL_DRAFTS_PER_HOUR: wholeNumber(1, 100_000).default(10),
    MODEL_REWRITES_PER_HOUR: wholeNumber(1, 100_000).default(100),
  })
  .superRefine((settings, context) => {
    const need = (name: keyof typeof settings, reason: string): void => {
      if (!settings[name]) context.addIssue({ code: 'custom', path: [name], message: `is needed ${reason}` });
    };
    const provider = settings.MODEL_PROVIDER;
    if (!provider) {
      if (settings.MODEL_NAME || settings.MODEL_URL || settings.MODEL_API_KEY) need('MODEL_PROVIDER', 'to use a model');
      return;
    }
    need('MODEL_NAME', 'with MODEL_PROVIDER');
    need(provider === 'compatible' ? 'MODEL_URL' : 'MODEL_API_KEY', `with MODEL_PROVIDER=${provider}`);
  });
