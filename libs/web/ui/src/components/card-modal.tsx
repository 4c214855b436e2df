import { Modal, Text, type ModalProps } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useEffect, useId, useState, type ReactElement, type ReactNode } from 'react';
import { createStore, useStore } from '../state/store';
import { WorkScope } from '../unsaved/use-unsaved-work';
import { leave } from '../unsaved/work';
import { LoadingState } from './states';

export interface CardModalProps extends Pick<ModalProps, 'size' | 'fullScreen' | 'zIndex' | 'closeOnClickOutside'> {
  title: string;
  /** Without it the modal has no close icon and cannot be dismissed. Unsaved work inside is asked about first. */
  onClose?: () => void;
  /** True unless given: a modal is usually mounted only while it is open. */
  opened?: boolean;
  /** Shows a spinner instead of the children. */
  loading?: boolean;
  /** When set, shown instead of the children. */
  emptyMessage?: string | false | null;
  children?: ReactNode;
}

/** The open modals, newest last. Escape closes the newest alone. */
const openModals = createStore<string[]>([]);

function OpenModal({
  title,
  onClose,
  loading,
  emptyMessage,
  children,
  ...rest
}: Omit<CardModalProps, 'opened'>): ReactElement {
  const id = useId();
  const [opener] = useState(() => document.activeElement);
  const isOnTop = useStore(openModals).at(-1) === id;

  useEffect(() => {
    openModals.set((ids) => [...ids, id]);
    return () => {
      openModals.set((ids) => ids.filter((other) => other !== id));
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [id, opener]);

  const dismiss = (): void => onClose && leave(onClose, { scope: id });
  useWindowEvent('keydown', (event) => {
    if (event.key === 'Escape' && isOnTop && !event.isComposing && !event.defaultPrevented) dismiss();
  });

  const content = emptyMessage ? (
    <Text c="dimmed" ta="center" py="xl">
      {emptyMessage}
    </Text>
  ) : (
    children
  );

  return (
    <Modal
      opened
      title={title}
      onClose={dismiss}
      withCloseButton={Boolean(onClose)}
      closeOnEscape={false}
      returnFocus={false}
      size={520}
      {...rest}
    >
      <WorkScope id={id}>{loading ? <LoadingState /> : content}</WorkScope>
    </Modal>
  );
}

/** The product's modal. Modals may be stacked, and focus returns to what opened each. */
export function CardModal({ opened = true, ...rest }: CardModalProps): ReactElement | null {
  return opened ? <OpenModal {...rest} /> : null;
}
