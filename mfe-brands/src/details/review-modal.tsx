import { ApiError, request, useAction, useCall } from '@brandwright/api-client';
import { useBrandPath } from '@brandwright/auth';
import type { ResultOf } from '@brandwright/contracts';
import { describeRefusal } from '@brandwright/form';
import { toast } from '@brandwright/toast';
import { Alert, Button, CardModal, Group, LoadingState, Stack, Text, Title, useNavigate } from '@brandwright/ui';
import { useEffect, type ReactElement } from 'react';
import { groupBy } from '../guide/group-by';
import { ChangeList } from '../history/change-list';
import classes from './details.module.css';
import type { SentDetails } from './use-details-draft';

type Preview = ResultOf<'POST /v1/brands/:brandId/details/preview'>;

const MARKS = { added: ' (new)', changed: '', removed: ' (removed)' };
const COLLEAGUE =
  'A colleague has just changed this brand. Your changes are kept on top of theirs: look them over again.';

const isStale = (error: Error | null): boolean => error instanceof ApiError && error.code === 'stale_version';

function Files({ files }: Pick<Preview, 'files'>): ReactElement {
  return (
    <section aria-label="Files that will change">
      <Title order={3} mb="xs">
        {files.length === 1 ? '1 file' : `${files.length} files`} will change
      </Title>
      {groupBy(files, ({ folder }) => folder).map(([folder, inside]) => (
        <details key={folder}>
          <summary>
            {folder} ({inside.length})
          </summary>
          <ul className={classes.files}>
            {inside.map(({ id, label, change }) => (
              <li key={id}>{label + MARKS[change]}</li>
            ))}
          </ul>
        </details>
      ))}
    </section>
  );
}

interface ReviewProps {
  brandId: string;
  change: SentDetails;
  onSaved: () => void;
  /** Loads the details again. */
  onStale: () => unknown;
  onClose: () => void;
}

/** What a change would alter, and the button that makes it. */
export function ReviewModal({ brandId, change, onSaved, onStale, onClose }: ReviewProps): ReactElement {
  const [navigate, brandPath] = [useNavigate(), useBrandPath()];
  const params = { brandId };
  const saving = useAction(
    async () => {
      await request('POST /v1/brands/:brandId/details', { params, body: change });
      onSaved();
      toast.success('Your details were saved, and your new kit is being made.');
    },
    { inline: true },
  );
  const isSent = saving.isPending || saving.isSuccess;
  const preview = useCall('POST /v1/brands/:brandId/details/preview', isSent ? null : { params, body: change }, {
    gcTime: 0,
    retry: false,
  });
  // Only now is nothing unsaved any more.
  useEffect(() => {
    if (saving.isSuccess) void navigate(brandPath(`/brands/${brandId}`));
  }, [saving.isSuccess, navigate, brandPath, brandId]);

  const error = preview.error ?? saving.error;
  const isBehind = isStale(preview.error);
  useEffect(() => void (isBehind && onStale()), [isBehind, onStale]);
  const { data } = preview;
  return (
    <CardModal title="Review Changes" size={680} onClose={onClose}>
      <Stack>
        {error && (
          <Alert color={isStale(error) ? 'orange' : 'red'}>
            {isStale(error)
              ? COLLEAGUE
              : describeRefusal(error, { about: 'The firm’s details', people: 'People' }).map(
                  ({ message }) => `${message} `,
                )}
          </Alert>
        )}
        {!data && !preview.error && <LoadingState label={isSent ? 'Saving…' : 'Working out what will change…'} />}
        {data?.notices.map((notice) => (
          <Alert key={notice} color="orange">
            {notice}
          </Alert>
        ))}
        {data && (
          <>
            <Files files={data.files} />
            <Text size="sm" c="dimmed">
              Your present kit and any approval of it are kept. The new kit needs an approval of its own.
            </Text>
            <ChangeList changes={data.changes} />
          </>
        )}
        <Group justify="flex-end" gap="sm" className={classes.save}>
          <Button variant="default" onClick={onClose}>
            Back
          </Button>
          <Button disabled={!data} loading={isSent} onClick={() => saving.mutate()}>
            Save and Update Kit
          </Button>
        </Group>
      </Stack>
    </CardModal>
  );
}
