import { useAction } from '@brandwright/api-client';
import { Button, confirm, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { makeNewBoards, restoreBoards } from './use-boards';

const START_OVER = {
  title: 'Show three new boards?',
  message:
    'Three new looks replace these, and you can come back to them. Your copy and comments stay, and so do the colors, fonts, logos and photos that anyone chose by hand.',
  confirmLabel: 'Show New Boards',
};

/** The way to three new boards, and back to the three before. */
export function OtherBoards({ brandId, hasPrevious }: { brandId: string; hasPrevious: boolean }): ReactElement {
  const other = useAction((way: 'new' | 'back') => (way === 'new' ? makeNewBoards : restoreBoards)(brandId), {
    inline: true,
  });
  const stateOf = (way: 'new' | 'back'): { loading: boolean; disabled: boolean } => ({
    loading: other.isPending && other.variables === way,
    disabled: other.isPending && other.variables !== way,
  });
  async function startOver(): Promise<void> {
    if (await confirm(START_OVER)) other.mutate('new');
  }
  return (
    <>
      {hasPrevious && (
        <Button variant="default" {...stateOf('back')} onClick={() => other.mutate('back')}>
          Back to the Previous Three
        </Button>
      )}
      <Button variant="default" {...stateOf('new')} onClick={() => void startOver()}>
        Show Me Three New Boards
      </Button>
      {other.error && (
        <Text role="alert" c="var(--bw-danger)" w="100%" ta="center">
          {other.error.message}
        </Text>
      )}
    </>
  );
}
