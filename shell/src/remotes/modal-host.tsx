import { useCan } from '@brandwright/auth';
import {
  closeAllModals,
  useOpenModals,
  type ModalName,
  type ModalProps,
  type OpenModal,
  type RemoteDefinition,
} from '@brandwright/remote-sdk';
import { CardModal, useStore, useWindowEvent } from '@brandwright/ui';
import type { ComponentType, ReactElement } from 'react';
import { pins } from './pinned-releases';
import { RemoteSlot } from './remote-slot';

interface OwnedModalProps<Name extends ModalName> {
  modal: OpenModal<Name>;
  definition: RemoteDefinition;
}

function OwnedModal<Name extends ModalName>({ modal, definition }: OwnedModalProps<Name>): ReactElement {
  const Modal: ComponentType<ModalProps<Name>> | undefined = definition.modals[modal.name];
  if (!Modal) throw new Error(`The release declares the modal "${modal.name}", but has no component for it.`);
  return <Modal key={modal.key} {...modal.props} />;
}

function HostedModal({ modal }: { modal: OpenModal }): ReactElement {
  const can = useCan();
  const [found] = (useStore(pins).remotes ?? []).flatMap((owner) =>
    owner.declaration.modals.filter(({ name }) => name === modal.name).map((declared) => ({ ...declared, owner })),
  );

  if (!found || !can(found.openTo ?? 'view')) {
    return (
      <CardModal title="Not Available" onClose={modal.props.onClose}>
        {found ? 'This is not part of your role.' : 'This is not available at the moment. Please try again later.'}
      </CardModal>
    );
  }
  return (
    <RemoteSlot
      remote={found.owner}
      frame={(shown) => (
        <CardModal title="One moment" onClose={modal.props.onClose}>
          {shown}
        </CardModal>
      )}
    >
      {(definition) => <OwnedModal modal={modal} definition={definition} />}
    </RemoteSlot>
  );
}

/** Shows each open modal, loading the remote that declares it. */
export function ModalHost(): ReactElement[] {
  useWindowEvent('popstate', closeAllModals);
  return useOpenModals().map((modal) => <HostedModal key={modal.key} modal={modal} />);
}
