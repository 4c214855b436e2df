import { useAuth } from '@brandwright/auth';
import type { Approval, Delivery } from '@brandwright/contracts';
import { Button, formatDate, Stack, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';

/** What has become of a compliance email. Its link is never shown here: whoever holds it can approve. */
export function MailOutcome({ approval, onClose }: { approval: Approval; onClose: () => void }): ReactElement {
  const provider = useAuth().config?.providerName;
  const to = approval.sent_to;
  const term = `Its link works until ${formatDate(approval.expires_at)}.`;
  const outcomes: Record<Delivery, string> = {
    kept: `Nothing was mailed, because this site has no mail server. Ask ${provider} support to pass the message on to ${to}; the record will say that it went this way. ${term}`,
    queued: `The message to ${to} is waiting for the mail server. We keep trying if you close this, and Records shows what becomes of it.`,
    sent: `The message to ${to} is on its way. ${term}`,
    failed: `The message to ${to} could not be mailed. Check the address and send it again, or ask ${provider} support.`,
  };
  return (
    <Stack>
      <Text role="status" style={{ overflowWrap: 'anywhere' }}>
        {outcomes[approval.delivery]}
      </Text>
      <Button autoFocus ml="auto" onClick={onClose}>
        Done
      </Button>
    </Stack>
  );
}
