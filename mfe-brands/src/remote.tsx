import { defineRemote } from '@brandwright/remote-sdk';
import { lazy } from 'react';
import { ComplianceModal } from './compliance/compliance-modal';
import { OfficerPage } from './compliance/officer-page';
import { RecordsPage } from './compliance/records-page';
import { HistoryPage } from './history/history-page';
import { AddAssetsPage, AssetsListPage, AssetsModal, AssetsPage, VistaTestPage } from './kit';
import { CanvaPage } from './launch/canva-page';
import { LaunchModal } from './launch/launch-modal';
import { SharedBrandPage } from './launch/shared-brand-page';
import { WebsiteFormModal } from './launch/website-form-modal';
import { WebsiteModal } from './launch/website-modal';
import { WebsiteShareModal } from './launch/website-share-modal';
import { BrandListPage, ReviewPage } from './list/list-pages';
import { BrandPage } from './overview/brand-page';

// The editors are large, and seldom needed.
const StudioPage = lazy(async () => ({ default: (await import('./studio/studio-page')).StudioPage }));
const DetailsPage = lazy(async () => ({ default: (await import('./details/details-page')).DetailsPage }));

const BRAND = '/:brand_prefix/brands/:brand';

export default defineRemote({
  routes: [
    { path: '/:brand_prefix/brands', Component: BrandListPage },
    { path: '/:brand_prefix/review', Component: ReviewPage },
    { path: BRAND, Component: BrandPage },
    { path: `${BRAND}/assets`, Component: AssetsPage },
    { path: `${BRAND}/assets-list`, Component: AssetsListPage },
    { path: `${BRAND}/add`, Component: AddAssetsPage },
    { path: `${BRAND}/vistatest`, Component: VistaTestPage },
    { path: `${BRAND}/studio`, Component: StudioPage },
    { path: `${BRAND}/details`, Component: DetailsPage },
    { path: `${BRAND}/history`, Component: HistoryPage },
    { path: `${BRAND}/compliance`, Component: RecordsPage },
    { path: '/approve/:token', Component: OfficerPage },
    { path: '/share/:token', Component: SharedBrandPage },
    { path: '/canva-auth', Component: CanvaPage },
  ],
  modals: {
    assets: AssetsModal,
    compliance: ComplianceModal,
    website: WebsiteModal,
    websiteShare: WebsiteShareModal,
    websiteForm: WebsiteFormModal,
    launch: LaunchModal,
  },
});
