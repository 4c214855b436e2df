import { refresh, request, useAction, useCall } from '@brandwright/api-client';
import type { CanvaUpload as Upload } from '@brandwright/contracts';
import { Button, Progress, Text } from '@brandwright/ui';
import { useEffect, type ReactElement } from 'react';
import { Problem } from '../components/problem';
import { OutgoingKitNote } from './outgoing-kit';

const POLL_MILLISECONDS = 1000;

function describe({ state, uploaded, total, message }: Upload): string {
  if (state === 'done') return `${total} logo files are in your Canva uploads.`;
  const progress = `${uploaded} of ${total} logo files have arrived.`;
  return state === 'running' ? `Uploading. ${progress}` : `${progress} ${message}`;
}

/** Sends a brand's logos to the connected account, and follows them there. */
export function CanvaUpload({ brandId, disabled }: { brandId: string; disabled: boolean }): ReactElement {
  const params = { brandId };
  const last = useCall(
    'GET /v1/brands/:brandId/canva',
    { params },
    { poll: (upload) => upload?.state === 'running' && POLL_MILLISECONDS },
  );
  const start = useAction(() => request('POST /v1/brands/:brandId/canva', { params }), { inline: true });
  const upload = last.data;
  const hasFailed = upload?.state === 'failed';
  // The cause may be that Canva ended the connection.
  useEffect(() => {
    if (hasFailed) void refresh('GET /v1/canva');
  }, [hasFailed]);

  return (
    <>
      <OutgoingKitNote brandId={brandId} receiver="Canva" />
      {upload?.state === 'running' && <Progress aria-label="Upload" value={(upload.uploaded / upload.total) * 100} />}
      <Text role="status" size="sm" c={hasFailed ? 'var(--bw-danger)' : undefined}>
        {upload ? describe(upload) : 'Every arrangement and coloring of the logo is sent as a PNG.'}
      </Text>
      <Problem error={start.error ?? last.error} />
      <Button
        mr="auto"
        disabled={disabled}
        loading={start.isPending || upload?.state === 'running'}
        onClick={() => start.mutate()}
      >
        Send Logos to Canva
      </Button>
    </>
  );
}
