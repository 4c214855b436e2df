import { createLoader, request } from '@brandwright/api-client';
import { useAuth, useBrandPath, useCan } from '@brandwright/auth';
import { EmptyState, lazyPart, Navigate, Page, QueryState, useSearchParams } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { useBrandAnswers } from '../autosave/use-brand-answers';
import { Flow } from './flow';

const STATE_LABELS = { loadingLabel: 'Opening your questionnaire…', errorTitle: 'We could not open the questionnaire' };

function BrandFlow({ brandId }: { brandId: string }): ReactElement {
  const brandPath = useBrandPath();
  return (
    <QueryState query={useBrandAnswers(brandId)} {...STATE_LABELS}>
      {({ brand, store }) =>
        brand.acts.includes('answer') ? (
          <Flow key={brand.id} brand={brand} store={store} />
        ) : (
          <Navigate to={brandPath(`/brands/${brand.id}`)} replace />
        )
      }
    </QueryState>
  );
}

const StaffFlow = lazyPart(async () => (await import('./staff-flow')).StaffFlow);

const firstBrand = createLoader(() => request('POST /v1/brands/start'));

function FirstBrand(): ReactElement {
  const started = firstBrand.useData(null);
  return (
    <QueryState query={started} {...STATE_LABELS}>
      {({ id }) => <BrandFlow brandId={id} />}
    </QueryState>
  );
}

/** The questionnaire of the firm's active brand, or of the brand that `?brand=` names. */
export function BuildPage(): ReactElement {
  const can = useCan();
  const { activeBrand, firm } = useAuth();
  const brandPath = useBrandPath();
  const [search] = useSearchParams();
  const brandId = search.get('brand') || activeBrand?.id;

  // Decided on arrival, so that the page stays as it is when a first answer starts the brand.
  const [isOnlyLooking] = useState(!brandId && firm?.is_provider);

  if (isOnlyLooking && !search.has('brand') && can('changeBrands')) return <StaffFlow />;
  if (can('changeBrands')) return brandId ? <BrandFlow brandId={brandId} /> : <FirstBrand />;
  if (activeBrand?.acts.includes('viewKit')) return <Navigate to={brandPath(`/brands/${activeBrand.id}`)} replace />;
  return (
    <Page width="narrow">
      <EmptyState
        title="Your firm’s brand is on its way"
        message="You will find it here once a colleague has finished the questionnaire and chosen a style board."
      />
    </Page>
  );
}
