/**
 * What a remote and the shell know of each other. A remote default-exports its definition from `src/remote.tsx`:
 *
 * ```tsx
 * export default defineRemote({
 *   routes: [
 *     { path: '/:brand_prefix/brands', Component: BrandListPage },
 *     { path: '/settings', Component: SettingsLayout, children: [{ path: 'account', Component: AccountPage }] },
 *   ],
 *   modals: { assets: AssetsModal },
 * });
 * ```
 *
 * Routes are the router's route objects, with whole paths from the root and no loaders. The shell's route table says
 * which remote owns an address, and one that the owner does not match goes to `/platform`. A page may be `lazy()`.
 * The shell supplies the providers, the header, the `main` element, an error boundary and a signed-in user with a firm.
 *
 * A modal is a component that takes `ModalProps<'name'>` and renders a `CardModal`. Anyone opens it with `openModal`.
 */
export { defineRemote, type RemoteDefinition, type RemoteName } from './definition';
export { hasUnsavedWork, resetFlow, saveWork, useFlowControls, usePublishFlow, type FlowControls } from './flow';
export { MODAL_OWNERS, type ModalName, type ModalProps, type ModalTable } from './modal-table';
export { closeAllModals, openModal, useOpenModals, type OpenModal } from './open-modals';
