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
 * Routes are the router's route objects, with whole paths from the root and no loaders. `src/declaration.json` says
 * which addresses are the remote's, and one of them that no route matches goes to the home page. A page may be `lazy()`.
 * The shell supplies the providers, the header, the `main` element, an error boundary and a signed-in user with a firm.
 *
 * A modal is a component that takes `ModalProps<'name'>` and renders a `CardModal`. Anyone opens it with `openModal`.
 */
export { defineRemote, type RemoteDefinition } from './definition';
export { useFlowControls, usePublishFlow, type FlowControls } from './flow';
export type { ModalName, ModalProps, ModalTable } from './modal-table';
export { closeAllModals, openModal, useOpenModals, type OpenModal } from './open-modals';
