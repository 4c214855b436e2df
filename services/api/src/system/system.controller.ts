import { Config } from '@brandwright/config';
import { buildOpenApiDocument, type PublicConfig } from '@brandwright/contracts';
import { Database } from '@brandwright/database';
import { Controller } from '@nestjs/common';
import { Endpoint, type PublicInput, type Reply } from '../access/endpoint';
import { ApiError } from '../http/api-error';

@Controller()
export class SystemController {
  private openApiDocument: object | undefined;

  constructor(
    private readonly config: Config,
    private readonly database: Database,
  ) {}

  @Endpoint('GET /health/live', 'public')
  live(): null {
    return null;
  }

  @Endpoint('GET /health/ready', 'public')
  ready(): Reply<'GET /health/ready'> {
    return this.database.query('select 1').catch(() => {
      throw new ApiError(503, 'not_ready', 'The database does not answer.');
    });
  }

  @Endpoint('GET /openapi.json', 'public')
  openApi({ response }: PublicInput<'GET /openapi.json'>): void {
    response.json((this.openApiDocument ??= buildOpenApiDocument()));
  }

  @Endpoint('GET /v1/config', 'public')
  publicConfig(): PublicConfig {
    const { settings } = this.config;
    return {
      providerName: settings.PROVIDER_NAME,
      tenants: [{ slug: 'platform' }],
      links: {
        support: settings.SUPPORT_URL ?? null,
        terms: settings.TERMS_URL ?? null,
        privacy: settings.PRIVACY_URL ?? null,
        contact: settings.CONTACT_URL ?? null,
      },
      sendsMail: settings.SMTP_URL !== undefined,
      stripePublishableKey: settings.STRIPE_PUBLISHABLE_KEY ?? null,
    };
  }
}
