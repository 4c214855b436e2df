import { useAuth } from '@brandwright/auth';
import { Button, CardModal, CopyLinkField, Group, Stack, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';

export interface Invite {
  invite_id: string;
  name: string;
  email: string;
  /** Whether the inviter chose to mail nothing. */
  isUnmailed?: boolean;
}

interface InviteLinkModalProps {
  title: string;
  invite: Invite;
  onClose: () => void;
}

/** The one showing of an invite's link, so a stray click outside does not close it. */
export function InviteLinkModal({ title, invite, onClose }: InviteLinkModalProps): ReactElement {
  const sendsMail = useAuth().config?.sendsMail;
  const passOn = `Nothing was mailed${sendsMail ? '' : ', because this site has no mail server'}. Pass the link on yourself.`;
  return (
    <CardModal title={title} closeOnClickOutside={false} onClose={onClose}>
      <Stack gap="lg">
        <Text c="var(--bw-text-soft)" style={{ overflowWrap: 'anywhere' }}>
          With this link, {invite.name} chooses a password and signs in as {invite.email}.{' '}
          {sendsMail && !invite.isUnmailed ? 'We are mailing it to that address.' : passOn}
        </Text>
        <CopyLinkField
          label="Invite link"
          url={`/register/${invite.invite_id}`}
          description="It works once. If it is lost or expires, resend the invite to get a new one."
        />
        <Group justify="flex-end">
          <Button onClick={onClose}>Done</Button>
        </Group>
      </Stack>
    </CardModal>
  );
}
