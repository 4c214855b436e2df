import { Alert, CopyLinkField, Stack, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import type { Invite } from './use-team';

/** The links of those just invited, where there is no mail server to bring them. */
export function UnmailedInvites({ invites }: { invites: Invite[] }): ReactElement {
  return (
    <Alert role="status" mb="md">
      <Stack gap="xs">
        <Text size="sm">
          Nothing was mailed, because this site has no mail server. Pass each link on yourself, or get a new one later
          with Resend Invite in your team’s settings.
        </Text>
        {invites.map(({ id, name, invite_id: token }) => (
          <CopyLinkField key={id} label={`Invite link for ${name}`} url={`/register/${token}`} />
        ))}
      </Stack>
    </Alert>
  );
}
