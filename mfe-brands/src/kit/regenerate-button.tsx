import { Button, confirm } from '@brandwright/ui';
import { ArrowsClockwiseIcon } from '@phosphor-icons/react/ArrowsClockwise';
import type { ReactElement } from 'react';
import { useMayChangeBrands } from '../brand/brand-access';
import type { Kit } from './use-kit';

const QUESTION = {
  title: 'Regenerate the kit?',
  message:
    'Any file that is missing or out of date is made again. Files that you replaced or added are kept. ' +
    'A compliance approval stays with the kit that was approved, so the new one needs its own.',
  confirmLabel: 'Regenerate',
};

/** Not shown for a failed or incomplete kit, whose panel offers its own retry. */
export function RegenerateButton({ kit: { query, regeneration } }: { kit: Kit }): ReactElement | null {
  if (!useMayChangeBrands() || query.data?.state === 'failed' || query.data?.missing.length) return null;
  const regenerate = async (): Promise<void> => {
    if (await confirm(QUESTION)) regeneration.mutate();
  };
  return (
    <Button
      variant="default"
      size="md"
      leftSection={<ArrowsClockwiseIcon size={18} aria-hidden />}
      disabled={query.data?.state !== 'ready'}
      loading={regeneration.isPending}
      onClick={() => void regenerate()}
    >
      Regenerate
    </Button>
  );
}
