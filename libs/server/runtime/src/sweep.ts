import type { OnApplicationBootstrap, OnModuleDestroy, Provider, Type } from '@nestjs/common';
import { LOGGER, type Logger } from './log';

export const DAY = 86_400_000;

/** Removes what nobody needs any more. It must be safe to run in several processes at once. */
export interface Sweep {
  sweep(): Promise<void>;
}

/** Has a provider sweep when its service starts, and daily from then on. */
export function sweptDaily(provider: Type<Sweep>): Provider {
  return {
    provide: `daily ${provider.name}`,
    inject: [provider, LOGGER],
    useFactory(sweeper: Sweep, logger: Logger): OnApplicationBootstrap & OnModuleDestroy {
      let running = Promise.resolve();
      let timer: NodeJS.Timeout | undefined;
      const run = (): void => {
        running = sweeper.sweep().catch((error: unknown) => logger.error({ err: error }, `${provider.name} failed`));
        timer = setTimeout(run, DAY).unref();
      };
      return {
        onApplicationBootstrap: run,
        onModuleDestroy() {
          clearTimeout(timer);
          return running;
        },
      };
    },
  };
}
