import { useCall } from '@brandwright/api-client';
import type { OutboxMessage } from '@brandwright/contracts';
import { Alert, Anchor, CardModal, formatDateTime, QueryState, Stack, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import classes from './mail.module.css';
import { MessageView } from './message-view';

function Body({ message: { id, has_link: hasLink } }: { message: OutboxMessage }): ReactElement {
  // Each asking is a showing of its link, and the text never changes.
  const query = useCall('GET /v1/outbox/:message', { params: { message: id } }, { staleTime: Infinity, gcTime: 0 });
  return (
    <QueryState query={query} errorTitle="The message could not be loaded">
      {({ text }) => (
        <>
          {hasLink && (
            <Text size="sm" c="dimmed">
              The audit log records that you were shown this link. Pass it on only to its recipient.
            </Text>
          )}
          <MessageView url={`/v1/outbox/${id}/html`} text={text} />
        </>
      )}
    </QueryState>
  );
}

export function MessageModal({ message, onClose }: { message: OutboxMessage; onClose: () => void }): ReactElement {
  const { delivery, failure } = message;
  return (
    <CardModal title={message.subject} size={760} onClose={onClose}>
      <Stack gap="sm">
        <Text size="sm" c="dimmed" className={classes.recipient}>
          To {message.to} · {formatDateTime(message.created_at)}
        </Text>
        {failure && (
          <Alert color="red" className={classes.recipient}>
            {delivery === 'queued' ? 'It has not been sent yet, and will be tried again' : 'It was not sent'}: {failure}
          </Alert>
        )}
        {message.attachments.map(({ filename, url }) => (
          <Anchor key={url} href={url} size="sm" w="fit-content" download>
            Attachment: {filename}
          </Anchor>
        ))}
        {delivery === 'sent' ? (
          <Alert role="note">This message was sent. Its text is not kept, because its links may still work.</Alert>
        ) : (
          <Body message={message} />
        )}
      </Stack>
    </CardModal>
  );
}
