import { ListTools, NameCell, PagedTable, Section, useListFilter, type Column } from '@brandwright/admin-ui';
import { request, useAction, usePagedCall } from '@brandwright/api-client';
import { useBrandPath, useCan } from '@brandwright/auth';
import type { BrandSummary, Org } from '@brandwright/contracts';
import { toast } from '@brandwright/toast';
import { BrandStatusBadge, Button, confirm, formatDate, Link } from '@brandwright/ui';
import type { ReactElement } from 'react';

function BrandName({ brand }: { brand: BrandSummary }): ReactElement {
  const brandPath = useBrandPath();
  return (
    <NameCell note={brand.preview?.tagline}>
      <Link to={brandPath(`/brands/${brand.id}`)}>{brand.name}</Link>
    </NameCell>
  );
}

const COLUMNS: Column<BrandSummary>[] = [
  { heading: 'Brand', cell: (brand) => <BrandName brand={brand} /> },
  { heading: 'Status', cell: (brand) => <BrandStatusBadge status={brand.status} /> },
  { heading: 'Started', kind: 'detail', cell: (brand) => formatDate(brand.created_at) },
  {
    heading: 'Submitted',
    kind: 'detail',
    cell: ({ submitted_at }) => (submitted_at ? formatDate(submitted_at) : 'Not yet'),
  },
];

function NewBrandButton({ firm }: { firm: Org }): ReactElement {
  const creation = useAction(async () => {
    await request('POST /v1/brands/create', { body: { org_id: firm.id } });
    toast.success(`${firm.name} can now answer the questionnaire for a new brand.`);
  });

  async function create(): Promise<void> {
    const message = `This becomes the active brand of ${firm.name}. Any earlier brands are kept.`;
    if (await confirm({ title: 'Start a new brand?', message, confirmLabel: 'Start Brand' })) creation.mutate();
  }

  return (
    <Button variant="default" loading={creation.isPending} onClick={() => void create()}>
      New Brand
    </Button>
  );
}

export function BrandsSection({ firm }: { firm: Org }): ReactElement {
  const filter = useListFilter(['newest', 'oldest'], 'brands_');
  const list = usePagedCall('GET /v1/brands/list', { query: { ...filter.query, org_id: firm.id } });
  const mayCreate = useCan()('createBrands') && !firm.brands.at(-1)?.acts.includes('answer');
  return (
    <Section title="Brands" note="The newest is the active one." action={mayCreate && <NewBrandButton firm={firm} />}>
      {firm.brands.length > 1 && <ListTools noun="brands" filter={filter} />}
      <PagedTable
        label="Brands"
        list={list}
        columns={COLUMNS}
        q={filter.query.q}
        empty="No brand yet. The first starts when someone at the firm opens the questionnaire."
      />
    </Section>
  );
}
