import { StripeGateway } from '@brandwright/billing';
import { BillingAccountRow, Database } from '@brandwright/database';
import { Jobs, SYNC_BILLING } from '@brandwright/jobs';
import { Controller } from '@nestjs/common';
import { Endpoint, type PublicInput } from '../access/endpoint';
import { invalid } from '../http/api-error';
import { noStripe } from './payments.service';

@Controller()
export class WebhookController {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly stripe: StripeGateway,
  ) {}

  /** Nothing that an event says is believed but whose it is: a job then asks Stripe how that customer stands. */
  @Endpoint('POST /stripe/webhook', 'public')
  async receive({ request, readBytes }: PublicInput<'POST /stripe/webhook'>): Promise<void> {
    if (!this.stripe.available) throw noStripe();
    const event = await this.stripe.readEvent(await readBytes(), request.get('stripe-signature') ?? '');
    if (!event) throw invalid('Stripe-Signature', 'does not match this event');
    const { id, customerId } = event;
    const account = customerId && (await this.database.repository(BillingAccountRow).findOneBy({ customerId }));
    if (!account) return;

    await this.database.transaction(async () => {
      const { rowCount } = await this.database.query('insert into stripe_events values ($1) on conflict do nothing', [
        id,
      ]);
      if (rowCount) await this.jobs.enqueue(SYNC_BILLING, { orgId: account.orgId });
    });
  }
}
