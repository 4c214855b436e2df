import type { Approval } from './calls/approvals';
import type { Delivery } from './calls/mail';

const DELIVERIES: Record<Delivery, string> = {
  kept: 'Not mailed: the installation had no mail server.',
  queued: 'Not mailed yet: the mail server has not taken the message.',
  sent: 'The link was handed to a mail server.',
  failed: 'Not mailed: the message could not be handed to a mail server.',
};

/** How an officer's link travelled, in the same words on the screen and in the exported record. */
export function describeDelivery({ delivery, via_outbox }: Pick<Approval, 'delivery' | 'via_outbox'>): string {
  const outbox = via_outbox ? ' The link lay in the outbox, where the provider’s superusers could read it.' : '';
  return DELIVERIES[delivery] + outbox;
}
