import { request, useAction, useCall } from '@brandwright/api-client';
import { Button, Group, Progress, Stack, Text } from '@brandwright/ui';
import { useEffect, useRef, type ReactElement } from 'react';

const POLL_MILLISECONDS = 1500;

interface WritingProgressProps {
  brandId: string;
  /** Boards with new copy may be on offer by now, and should be fetched. */
  onProgress(): void;
}

/** How far a language model is with a brand's copy. Without a model, and once all went well, it shows nothing. */
export function WritingProgress({ brandId, onProgress }: WritingProgressProps): ReactElement | null {
  const params = { brandId };
  const { data } = useCall(
    'GET /v1/brands/:brandId/writing',
    { params },
    { poll: ({ state }) => state === 'writing' && POLL_MILLISECONDS },
  );
  const askAgain = useAction(() => request('POST /v1/brands/:brandId/writing', { params }), { inline: true });
  const latest = useRef(onProgress);
  useEffect(() => {
    latest.current = onProgress;
  });
  const [state, done] = [data?.state, data?.done ?? 0];
  useEffect(() => {
    if (done > 0) latest.current();
  }, [state, done]);

  if (data?.state === 'writing') {
    return (
      <Stack gap={6} role="status">
        <Text size="sm">AI is writing your copy. What passes our checks replaces the passages you haven’t edited.</Text>
        <Progress aria-label="Copy written" value={data.total > 0 ? (100 * data.done) / data.total : 0} animated />
      </Stack>
    );
  }
  if (!data?.notice) return null;
  return (
    <Group gap="sm">
      <Text size="sm" role="status">
        {askAgain.error?.message ?? data.notice} Where AI wrote nothing, the draft written without it stands.
      </Text>
      <Button variant="default" size="xs" loading={askAgain.isPending} onClick={() => askAgain.mutate()}>
        Ask AI Again
      </Button>
    </Group>
  );
}
