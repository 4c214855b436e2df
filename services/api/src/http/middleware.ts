import { randomBytes } from 'node:crypto';
import type { Platform } from '@brandwright/runtime';
import type { NestExpressApplication } from '@nestjs/platform-express';
import compression from 'compression';
import cookieParser from 'cookie-parser';
import type { NextFunction, Request, Response } from 'express';
import helmet from 'helmet';
import { ApiError } from './api-error';
import { observeRequests } from './observe-requests';

export function applyMiddleware(app: NestExpressApplication, { config, logger }: Platform): void {
  const secure = config.publicUrl.startsWith('https:');
  const { STRIPE_PUBLISHABLE_KEY, WEBSITE_FORM_URL } = config.settings;
  const stripe = STRIPE_PUBLISHABLE_KEY ? ['https://js.stripe.com'] : [];
  const websiteForm = WEBSITE_FORM_URL ? [new URL(WEBSITE_FORM_URL).origin] : [];
  app.set('etag', false);
  // Behind an untrusted proxy everyone has its address, and one stranger's wrong passwords would lock them all out.
  app.set('trust proxy', config.settings.TRUSTED_PROXIES ?? 'loopback');
  app.use(
    observeRequests(logger),
    helmet({
      strictTransportSecurity: secure,
      referrerPolicy: { policy: 'same-origin' },
      contentSecurityPolicy: {
        useDefaults: false,
        directives: {
          defaultSrc: ["'self'"],
          scriptSrc: ["'self'", ...stripe],
          styleSrc: ["'self'", (_request, response) => `'nonce-${styleNonce(response as Response)}'`],
          imgSrc: ["'self'", 'data:', 'blob:', 'https://images.pexels.com'],
          frameSrc: ["'self'", ...stripe, ...websiteForm],
          objectSrc: ["'none'"],
          baseUri: ["'none'"],
          formAction: ["'self'"],
          frameAncestors: ["'none'"],
        },
      },
    }),
    (request: Request, response: Response, next: NextFunction) => {
      const { origin } = request.headers;
      response.setHeader('Cache-Control', 'no-store');
      if (origin === undefined || config.origins.has(origin)) return next();
      const message = `This installation answers at ${config.publicUrl}. To use another address, set PUBLIC_URL.`;
      next(new ApiError(403, 'foreign_origin', message));
    },
    cookieParser(),
    compression(),
  );
}

/** The response's nonce for style elements. */
export function styleNonce(response: Response): string {
  return (response.locals.styleNonce ??= randomBytes(16).toString('base64url'));
}
