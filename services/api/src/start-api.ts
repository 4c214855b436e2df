import { StartupError } from '@brandwright/config';
import { nestLogger, platformModule, type Platform, type Service } from '@brandwright/runtime';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { ApiModule } from './api.module';
import { drain } from './http/drain';
import { applyMiddleware } from './http/middleware';
import { ensureSuperuser } from './identity/first-superuser';

export async function startApi(platform: Platform): Promise<Service> {
  const { config, logger } = platform;
  const { HOST, PORT } = config.settings;
  const app = await NestFactory.create<NestExpressApplication>(
    { module: ApiModule, imports: [platformModule(platform)] },
    // Bodies are read only after a caller is allowed in, by the call's own contract.
    { bodyParser: false, abortOnError: false, logger: nestLogger(logger), routeResolutionStrategy: 'specificity' },
  );
  applyMiddleware(app, platform);
  await app.init();

  // Longer than a proxy's or client's idle time, or they would reuse a connection just as it closes.
  app.getHttpServer().keepAliveTimeout = 75_000;
  await ensureSuperuser(platform);
  await app.listen(PORT, HOST).catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(`Cannot listen on ${HOST}:${PORT} (${error.code}). Set PORT or HOST to another value.`);
  });
  logger.info({ url: config.publicUrl }, 'The api is listening');
  return { close: () => drain(app) };
}
