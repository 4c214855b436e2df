import { StatusBadge, type Status } from '@brandwright/admin-ui';
import { request, useAction } from '@brandwright/api-client';
import { useAuth } from '@brandwright/auth';
import type { Delivery, OutboxMessage } from '@brandwright/contracts';
import { Anchor } from '@brandwright/ui';
import type { ReactElement } from 'react';

const DELIVERIES: Record<Delivery, Status & { action?: string }> = {
  kept: { label: 'Kept here', tone: 'quiet', action: 'Send Now' },
  queued: { label: 'Sending', tone: 'waiting' },
  sent: { label: 'Sent', tone: 'good' },
  failed: { label: 'Failed', tone: 'bad', action: 'Send Again' },
};

/** Sending needs no opening of the message, which would show its link. */
export function DeliveryCell({ message }: { message: OutboxMessage }): ReactElement {
  const { action, ...status } = DELIVERIES[message.delivery];
  const sendsMail = useAuth().config?.sendsMail;
  const sending = useAction(() => request('POST /v1/outbox/:message/send', { params: { message: message.id } }));
  return (
    <>
      <StatusBadge {...status} />
      {sendsMail && action && (
        <Anchor
          component="button"
          type="button"
          size="xs"
          display="block"
          py={4}
          aria-label={`${action} to ${message.to}`}
          disabled={sending.isPending}
          onClick={() => sending.mutate()}
        >
          {action}
        </Anchor>
      )}
    </>
  );
}
