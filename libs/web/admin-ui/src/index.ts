/** What the admin area and the settings have in common. It is bundled into each. */
export { ClientFileButtons } from './clients/client-file-buttons';
export { DataTable, EmptyRow, NameCell, type Column } from './components/data-table';
export { ListTools, useListFilter, type ListFilter } from './components/list-tools';
export { PagedTable } from './components/paged-table';
export { SearchField } from './components/search-field';
export { Section } from './components/section';
export { StatusBadge, type Status } from './components/status-badge';
export { useSearchParameter } from './components/use-search-parameter';
export { countOf } from './count-of';
export { describeRequest, REQUEST_STATES } from './requests';
export { InviteLinkModal, type Invite } from './team/invite-link-modal';
export { addressLock, grantableRoles } from './team/permissions';
export { seatsInUse } from './team/seats';
export { UsersSection } from './team/users-section';
export { useFirm } from './use-firm';
