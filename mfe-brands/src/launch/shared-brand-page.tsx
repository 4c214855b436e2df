import { useCall } from '@brandwright/api-client';
import { isApproved, type SharedBrand } from '@brandwright/contracts';
import { Alert, Button, formatDate, PageHeader, Text, useParams } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { LinkPage } from '../components/link-page';
import { StyleGuide } from '../guide/style-guide';

const POLL_MILLISECONDS = 5000;

function Standing({ standing, version, is_draft }: SharedBrand): ReactElement {
  if (standing === 'returned') {
    return (
      <Alert role="note" color="red" title="Not approved: returned by compliance">
        The firm’s compliance officer returned this kit, so it has no files for now. Do not use any that you downloaded
        earlier. This link gives the files again once the kit is mended or approved.
      </Alert>
    );
  }
  if (!isApproved(standing)) {
    return (
      <Alert role="note" color="orange" title={is_draft ? 'Draft, not approved' : 'Unapproved'}>
        {is_draft ? 'This brand is still a draft.' : 'The firm’s compliance officer has not approved this kit.'} Check
        with the firm before you print anything.
      </Alert>
    );
  }
  return (
    <Alert role="note" color="green" title={standing === 'approved' ? 'Approved' : 'Self-approved'}>
      {standing === 'approved' ? 'The firm’s compliance officer' : 'The firm itself'} approved this kit, of version{' '}
      {version}
      {is_draft && ', before the brand’s experts had finalized it'}.
    </Alert>
  );
}

/** A brand as its vendors see it. */
export function SharedBrandPage(): ReactElement {
  const { token = '' } = useParams();
  const query = useCall(
    'GET /v1/share/:token',
    { params: { token } },
    { poll: (view) => view.is_updating && POLL_MILLISECONDS },
  );
  return (
    <LinkPage query={query}>
      {(view) => (
        <>
          <Standing {...view} />
          <PageHeader
            eyebrow="Brand guide"
            title={view.styleguide.about.firm_name}
            description={`This link works until ${formatDate(view.expires_at)}.`}
            actions={
              view.bundle && (
                <Button component="a" href={view.bundle} download>
                  Download All Files
                </Button>
              )
            }
          />
          {view.is_updating && view.bundle && (
            <Text role="status" c="var(--bw-warning)">
              The firm has a newer version, whose files are not ready yet.
            </Text>
          )}
          {view.withheld.length > 0 && (
            <Text size="sm">
              The firm uses its own version of these, so ask it for them: {view.withheld.join('; ')}.
            </Text>
          )}
          {view.standing !== 'returned' && <StyleGuide {...view} />}
        </>
      )}
    </LinkPage>
  );
}
