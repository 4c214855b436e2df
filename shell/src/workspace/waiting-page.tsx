import { useAction } from '@brandwright/api-client';
import { getAuth, refreshFirm } from '@brandwright/auth';
import { toast } from '@brandwright/toast';
import { Button, EmptyState, usePageTitle } from '@brandwright/ui';
import { HourglassIcon } from '@phosphor-icons/react/Hourglass';
import type { ReactElement } from 'react';

export function WaitingPage({ firmName }: { firmName: string }): ReactElement {
  const title = 'Your brand is on its way';
  usePageTitle(title);

  const check = useAction(async () => {
    await refreshFirm();
    if (!getAuth().activeBrand) toast.info('There is no brand to show yet.');
  });

  return (
    <EmptyState
      icon={<HourglassIcon />}
      title={title}
      message={`${firmName} has not started its brand yet. Once a colleague does, you can follow it here.`}
      action={
        <Button variant="default" loading={check.isPending} onClick={() => check.mutate()}>
          Check Again
        </Button>
      }
    />
  );
}
