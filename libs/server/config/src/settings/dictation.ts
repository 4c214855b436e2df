import { z } from 'zod';
import { flag, webAddress, wholeNumber } from '../setting-types';

export const dictationSettings = z
  .object({
    DICTATION: flag.default(true),
    /** A name on the model hub or, with DICTATION_URL, the service's name for a model. */
    DICTATION_MODEL: z.string().optional(),
    DICTATION_MODEL_DIR: z.string().optional(),
    DICTATION_LANGUAGE: z
      .string()
      .regex(/^[a-z]{2,3}$/, 'must be a language code, such as es')
      .optional(),
    DICTATION_HUB_URL: webAddress.default('https://huggingface.co'),
    DICTATION_URL: webAddress.optional(),
    DICTATION_API_KEY: z.string().optional(),
    DICTATION_SECONDS: wholeNumber(5, 3600).default(300),
    DICTATION_RECORDINGS: wholeNumber(1, 1000).default(4),
  })
  .refine((settings) => !(settings.DICTATION_URL && settings.DICTATION_MODEL_DIR), {
    path: ['DICTATION_MODEL_DIR'],
    error: 'cannot be set together with DICTATION_URL',
  })
  .refine((settings) => settings.DICTATION_URL || !settings.DICTATION_API_KEY, {
    path: ['DICTATION_URL'],
    error: 'is required with DICTATION_API_KEY, such as https://api.openai.com/v1',
  });
