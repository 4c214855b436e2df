import type { RouteObject } from '@brandwright/ui';
import type { ComponentType } from 'react';
import type { ModalName, ModalProps } from './modal-table';

/** All that a remote exposes. */
export interface RemoteDefinition {
  routes: RouteObject[];
  modals: { [Name in ModalName]?: ComponentType<ModalProps<Name>> };
}

/** Gives the components for the addresses and modals of a remote's `declaration.json`. */
export function defineRemote({
  routes,
  modals = {},
}: Pick<RemoteDefinition, 'routes'> & Partial<RemoteDefinition>): RemoteDefinition {
  return { routes, modals };
}
