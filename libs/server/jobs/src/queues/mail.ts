import type { JobDefinition } from '../job-definition';

/** The setting MAIL_RETRIES replaces `retries`. Forty-eight take a day and a half, and so outlast a daily quota. */
export const SEND_MAIL: JobDefinition<{ messageId: string }> = {
  queue: 'send-mail',
  retries: 48,
  longestPauseSeconds: 3600,
  timeoutSeconds: 300,
};
