import { Button, Group, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useEffect, type ReactElement } from 'react';
import { useLocation } from 'react-router';
import { question } from '../state/question';
import { useStore } from '../state/store';
import { CardModal } from './card-modal';

const decline = (): void => question.get()?.answer(false);

export function ConfirmHost(): ReactElement | null {
  const current = useStore(question);
  // A question belongs to the page that asked it. Back may also move within one address, as between slides.
  const { pathname } = useLocation();
  useEffect(() => decline, [pathname]);
  useWindowEvent('popstate', decline);

  if (!current) return null;
  const {
    title = 'Please confirm',
    message,
    confirmLabel = 'Confirm',
    cancelLabel = 'Cancel',
    danger,
    answer,
  } = current;
  return (
    <CardModal title={title} size={440} zIndex={280} onClose={() => answer(false)}>
      <Text c="var(--bw-text-soft)">{message}</Text>
      <Group justify="flex-end" gap="sm" mt="xl">
        <Button variant="default" data-autofocus onClick={() => answer(false)}>
          {cancelLabel}
        </Button>
        <Button color={danger ? 'red' : undefined} onClick={() => answer(true)}>
          {confirmLabel}
        </Button>
      </Group>
    </CardModal>
  );
}
