import { useBrandPath } from '@brandwright/auth';
import { LogoFault } from '@brandwright/firm-forms';
import { openModal } from '@brandwright/remote-sdk';
import { BrandStatusBadge, Button, formatDate, Group, Link, PageHeader, useDisclosure } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { BackLink } from '../brand/back-link';
import { SubmittedBrand, type BrandProps } from '../brand/submitted-brand';
import { Panel, Words } from '../components/panel';
import { StyleGuide } from '../guide/style-guide';
import { KitPanel, useKit } from '../kit';
import { NextSteps } from './next-steps';
import { OffersNotice } from './offers-notice';
import { RequestChangesModal } from './request-changes-modal';

function Actions({ brand }: BrandProps): ReactElement {
  const brandPath = useBrandPath();
  const [isAsking, asking] = useDisclosure();
  return (
    <>
      <Button component={Link} to={brandPath(`/brands/${brand.id}/history`)} variant="default">
        Version History
      </Button>
      {brand.acts.includes('changeDetails') && (
        <Button component={Link} to={brandPath(`/brands/${brand.id}/details`)} variant="default">
          Firm Details
        </Button>
      )}
      {brand.acts.includes('requestChanges') && (
        <Button variant="default" onClick={asking.open}>
          Request Changes
        </Button>
      )}
      {brand.acts.includes('publish') && (
        <Button component={Link} to={brandPath(`/brands/${brand.id}/studio`)}>
          Open Studio
        </Button>
      )}
      {isAsking && <RequestChangesModal brandId={brand.id} onClose={asking.close} />}
    </>
  );
}

function BrandOverview({ brand }: BrandProps): ReactElement {
  const brandPath = useBrandPath();
  const kit = useKit(brand.id);
  const remark = brand.revision_status;
  const [logo] = brand.styleguide.logos;
  return (
    <>
      <PageHeader
        title={brand.name}
        eyebrow={<BackLink to="/brands" label="All brands" />}
        description={
          <Group gap="sm">
            <BrandStatusBadge status={brand.status} />
            {brand.submitted_at && `Submitted ${formatDate(brand.submitted_at)}`}
          </Group>
        }
        actions={<Actions brand={brand} />}
      />
      {remark?.comments && (remark.type === 'expert' || remark.cycle > 1) && (
        <Panel title={remark.type === 'expert' ? 'A note from the experts' : 'Changes requested'}>
          <Words>{remark.comments}</Words>
        </Panel>
      )}
      {brand.acts.includes('changeDetails') && <OffersNotice brandId={brand.id} />}
      {logo?.original && (
        <LogoFault url={logo.original.url} remedy="put it under Add Files, and tell the experts with Request Changes" />
      )}
      <KitPanel brand={brand} kit={kit}>
        <Button variant="default" size="md" onClick={() => openModal('assets', { brandId: brand.id })}>
          Brand Assets
        </Button>
        <Button component={Link} to={brandPath(`/brands/${brand.id}/assets`)} variant="default" size="md">
          Browse Assets
        </Button>
      </KitPanel>
      <NextSteps brand={brand} />
      <StyleGuide styleguide={brand.styleguide} messaging={brand.messaging} />
    </>
  );
}

export function BrandPage(): ReactElement {
  return <SubmittedBrand view={BrandOverview} />;
}
