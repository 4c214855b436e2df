import type { JobDefinition } from '../job-definition';

/**
 * One step of a draft, which enqueues the next. The model's own failures are retried within the job, so these retries
 * are for a lost worker or database.
 */
export const WRITE_COPY: JobDefinition<{ brandId: string; key: string; step: number }> = {
  queue: 'write-copy',
  retries: 2,
  longestPauseSeconds: 30,
  // A step asks twice at most, and `MODEL_TIMEOUT_SECONDS` can be an hour.
  timeoutSeconds: 3 * 3600,
};

/** Gives a Professional firm's submitted brands the website pages that they lack. */
export const ADD_WEBSITE_COPY: JobDefinition<{ orgId: string }> = {
  queue: 'add-website-copy',
  retries: 10,
  longestPauseSeconds: 60,
  timeoutSeconds: 300,
};
