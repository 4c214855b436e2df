import { Config } from '@brandwright/config';
import { LOGGER, type Logger } from '@brandwright/runtime';
import { Inject, Injectable } from '@nestjs/common';
import type { z } from 'zod';
import { ModelError } from './model-error';

/** One request for a structured reply. */
export interface Generation<Result> {
  /** Strict servers need an object at the root, and nullable rather than optional fields. */
  schema: z.ZodType<Result>;
  /** Ours or a superuser's. What a customer typed goes into `data`. */
  instructions: string;
  data: unknown;
  /** In place of `MODEL_NAME`. */
  model?: string;
  /** The most that the reply needs. `MODEL_THINKING_TOKENS` come on top, since a model's thinking counts too. */
  replyTokens?: number;
  /** A shorter wait than `MODEL_TIMEOUT_SECONDS`, for a caller who keeps someone waiting. */
  timeoutSeconds?: number;
}

/** The language model that the settings name, if any. */
@Injectable()
export class LanguageModel {
  constructor(
    private readonly config: Config,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  get available(): boolean {
    return this.config.settings.MODEL_PROVIDER !== undefined;
  }

  get name(): string | null {
    return this.config.settings.MODEL_NAME ?? null;
  }

  /** Resolves to a reply that fits the schema, or rejects with a `ModelError`. */
  async generate<Result>(generation: Generation<Result>): Promise<Result> {
    if (!this.available) throw new ModelError('unavailable');
    // Most installations have no model, and need not load three SDKs to start.
    const { askModel } = await import('./ask-model');
    return askModel(this.config.settings, generation).catch((error: unknown) => {
      if (error instanceof ModelError) {
        this.logger.warn({ failure: error.failure, reason: error.reason }, 'The language model gave no usable reply');
      }
      throw error;
    });
  }
}
