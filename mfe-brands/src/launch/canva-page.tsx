import { useAuth, useUser } from '@brandwright/auth';
import { Button, EmptyState, LoadingState, Page, PageHeader, QueryState, Text, useSearchParams } from '@brandwright/ui';
import { PlugsIcon } from '@phosphor-icons/react/Plugs';
import type { ReactElement } from 'react';
import { BackLink } from '../brand/back-link';
import { useMayChangeBrands } from '../brand/brand-access';
import { Panel } from '../components/panel';
import { Problem } from '../components/problem';
import { CanvaUpload } from './canva-upload';
import { useCanva, type Canva } from './use-canva';

function Account({ canva, brandId }: { canva: Canva; brandId: string | undefined }): ReactElement {
  const { status, departure, arrival, disconnection } = canva;
  const [search] = useSearchParams();
  const { impersonating } = useUser();
  const mayUse = useMayChangeBrands() && !impersonating;
  const isConnected = status.data?.connected === true;
  return (
    <>
      <Panel title={isConnected ? 'Your Canva account is connected' : 'Connect your Canva account'}>
        <Text size="sm" c="dimmed">
          Canva asks you to let us see and add uploads. We only add your logos, and cannot open your designs.
          {!mayUse && (impersonating ? ' This cannot be done while impersonating.' : ' Your role does not allow this.')}
        </Text>
        {search.has('error') && !isConnected && (
          <Problem error={new Error('Canva did not give access, so nothing was connected.')} />
        )}
        <Problem error={departure.error ?? disconnection.error ?? arrival.error} />
        {isConnected ? (
          <Button
            variant="default"
            mr="auto"
            disabled={impersonating}
            loading={disconnection.isPending}
            onClick={() => disconnection.mutate()}
          >
            Disconnect
          </Button>
        ) : (
          <Button mr="auto" disabled={!mayUse} loading={departure.isPending} onClick={() => departure.mutate(brandId)}>
            Connect Canva
          </Button>
        )}
      </Panel>
      <Panel title="Logos">
        {brandId ? (
          <CanvaUpload brandId={brandId} disabled={!mayUse || !isConnected} />
        ) : (
          <Text size="sm">Open a submitted brand and choose Canva there to send its logos.</Text>
        )}
      </Panel>
    </>
  );
}

/** Where connecting Canva begins, and where Canva's consent screen leads back to. */
export function CanvaPage(): ReactElement {
  const canva = useCanva();
  const [search] = useSearchParams();
  const { activeBrand } = useAuth();
  const brandId = search.get('brand') ?? (activeBrand?.acts.includes('viewKit') ? activeBrand.id : undefined);
  return (
    <Page width="narrow">
      <PageHeader
        title="Canva"
        eyebrow={
          <BackLink to={brandId ? `/brands/${brandId}` : '/brands'} label={brandId ? 'The brand' : 'All brands'} />
        }
        description="Have your logos at hand for whatever you design in Canva."
      />
      <QueryState query={canva.status}>
        {({ available }) => {
          if (canva.arrival.isPending) return <LoadingState label="Connecting to Canva…" />;
          if (available) return <Account canva={canva} brandId={brandId} />;
          const message =
            'The provider has not connected this installation to Canva. You can upload the PNG logos from your kit by hand.';
          return <EmptyState icon={<PlugsIcon />} title="Canva is not set up here" message={message} />;
        }}
      </QueryState>
    </Page>
  );
}
