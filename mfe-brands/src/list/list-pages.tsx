import { useBrandPath, useCan } from '@brandwright/auth';
import { Button, EmptyState, Link, Page, PageHeader } from '@brandwright/ui';
import { CheckIcon } from '@phosphor-icons/react/Check';
import { HourglassIcon } from '@phosphor-icons/react/Hourglass';
import { SwatchesIcon } from '@phosphor-icons/react/Swatches';
import type { ReactElement } from 'react';
import { BrandBrowser } from './brand-browser';
import { Invitation } from './invitation';

function NoBrands(): ReactElement {
  const can = useCan();
  const mayChange = can('changeBrands');
  const brandPath = useBrandPath();
  if (can('administer')) {
    return (
      <EmptyState
        icon={<SwatchesIcon />}
        title="No firm has started a brand yet"
        message="Create a firm and invite its owner. Its brand appears here as soon as they begin the questionnaire."
        action={
          <Button component={Link} to="/admin/firms">
            Go to Firms
          </Button>
        }
      />
    );
  }
  if (mayChange) return <Invitation to={brandPath('/build')} />;
  return (
    <EmptyState
      icon={<HourglassIcon />}
      title="Your firm’s brand is on its way"
      message="Once a colleague has answered the questionnaire and chosen a style, you can view and download the brand here."
    />
  );
}

export function BrandListPage(): ReactElement {
  return (
    <Page>
      <PageHeader title="Brands" />
      <BrandBrowser empty={<NoBrands />} />
    </Page>
  );
}

export function ReviewPage(): ReactElement {
  return (
    <Page>
      <PageHeader
        title="Brands to Review"
        description="Submitted brands that are waiting to be finalized, longest wait first."
      />
      <BrandBrowser
        isQueue
        empty={
          <EmptyState
            icon={<CheckIcon />}
            title="Nothing to review"
            message="A brand appears here when its firm submits a style board."
          />
        }
      />
    </Page>
  );
}
