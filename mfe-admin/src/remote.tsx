import { defineRemote } from '@brandwright/remote-sdk';
import { Navigate } from '@brandwright/ui';
import { AuditPage } from './audit/audit-page';
import { AccountBrands, AccountPage, AccountUsers } from './firms/account-page';
import { FirmPage } from './firms/firm-page';
import { FirmsPage } from './firms/firms-page';
import { NewFirmModal } from './firms/new-firm-modal';
import { EmailPreviewPage } from './mail/email-preview-page';
import { ReleasesPage } from './releases/releases-page';
import { RequestsPage } from './requests/requests-page';
import { UserModal } from './users/user-modal';

/** The declaration keeps other roles off these pages. The user modal is for everyone, on themselves. */
export default defineRemote({
  routes: [
    { path: '/admin/firms', Component: FirmsPage },
    { path: '/admin/firms/:firm', Component: FirmPage },
    {
      path: '/admin/firms/:firm/:account',
      Component: AccountPage,
      children: [
        { index: true, element: <Navigate to="users" replace /> },
        { path: 'users', Component: AccountUsers },
        { path: 'brands', Component: AccountBrands },
      ],
    },
    { path: '/admin/requests', Component: RequestsPage },
    { path: '/admin/audit', Component: AuditPage },
    { path: '/admin/releases', Component: ReleasesPage },
    { path: '/email_preview', Component: EmailPreviewPage },
  ],
  modals: { newFirm: NewFirmModal, user: UserModal },
});
