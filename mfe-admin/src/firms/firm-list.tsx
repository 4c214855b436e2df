import { DataTable, NameCell, seatsInUse, type Column } from '@brandwright/admin-ui';
import { usePagedCall } from '@brandwright/api-client';
import { PLANS, type Org, type SentOf } from '@brandwright/contracts';
import { BrandStatusBadge, EmptyState, formatDate, Link, LoadMore, QueryState } from '@brandwright/ui';
import { MagnifyingGlassIcon } from '@phosphor-icons/react/MagnifyingGlass';
import type { ReactElement, ReactNode } from 'react';
import { firmKind, firmPath } from './firm-facts';

const COLUMNS: Column<Org>[] = [
  {
    heading: 'Firm',
    cell: (firm) => (
      <NameCell note={firmKind(firm)}>
        <Link to={firmPath(firm)}>{firm.name}</Link>
      </NameCell>
    ),
  },
  {
    heading: 'Brand',
    cell: ({ brands }) => {
      const active = brands.at(-1);
      return active ? <BrandStatusBadge status={active.status} /> : 'Not started';
    },
  },
  { heading: 'Plan', kind: 'detail', cell: (firm) => (firm.is_provider ? 'None' : PLANS[firm.subscription.tier].name) },
  { heading: 'Seats', kind: 'detail', cell: seatsInUse },
  { heading: 'Created', kind: 'detail', cell: (firm) => formatDate(firm.created_at) },
];

interface FirmListProps {
  label: string;
  filter: SentOf<'GET /v1/orgs', 'query'>;
  /** Shown when there is no such firm and nothing is being searched for. */
  empty: ReactNode;
}

export function FirmList({ label, filter, empty }: FirmListProps): ReactElement {
  const list = usePagedCall('GET /v1/orgs', { query: filter });
  const nothing = filter.q ? (
    <EmptyState icon={<MagnifyingGlassIcon />} title="No firm matches" message={`No name contains “${filter.q}”.`} />
  ) : (
    empty
  );
  return (
    <>
      <QueryState query={list} loadingLabel="Loading firms…" errorTitle="The firms could not be loaded">
        {(firms) => (firms.length > 0 ? <DataTable label={label} columns={COLUMNS} rows={firms} /> : nothing)}
      </QueryState>
      <LoadMore list={list} />
    </>
  );
}
