import { useCall } from '@brandwright/api-client';
import type { OfficerView } from '@brandwright/contracts';
import { Button, formatDate, PageHeader, SimpleGrid, Stack, Text, useParams } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { LinkPage } from '../components/link-page';
import { Panel, Words } from '../components/panel';
import { StyleGuide } from '../guide/style-guide';
import { ApprovalRecord } from './approval-record';
import { DecisionForm } from './decision-form';
import { FindingList } from './finding-list';

function Request({ approval, files }: OfficerView): ReactElement {
  return (
    <Panel title="The request">
      <Text size="sm">
        {approval.sent_by} asks you to review version {approval.version}: {files.length} files, with all the copy shown
        below. This link works until {formatDate(approval.expires_at)}.
      </Text>
      <Words>{approval.message}</Words>
      {approval.is_draft && (
        <Text size="sm" c="var(--bw-warning)">
          This kit is a draft that the experts had not finalized when it was sent.
        </Text>
      )}
      {!approval.is_current && (
        <Text size="sm" c="var(--bw-warning)">
          The firm has a newer kit. Your decision covers only the files on this page.
        </Text>
      )}
    </Panel>
  );
}

function OpenReturns({ open_returns, approval }: OfficerView): ReactElement[] | null {
  if (approval.outcome) return null;
  return open_returns.map(({ version, name, comments, created_at, may_lift }) => (
    <Panel key={created_at} title={`${name} returned version ${version}`}>
      <Words>{comments}</Words>
      <Text size="sm">
        That was on {formatDate(created_at)}.{' '}
        {may_lift ? 'Your approval lifts this return.' : 'This return still stands.'}
      </Text>
    </Panel>
  ));
}

/** Where a compliance officer, with no account, approves or returns one kit. */
export function OfficerPage(): ReactElement {
  const { token = '' } = useParams();
  const query = useCall('GET /v1/approve/:token', { params: { token } });
  return (
    <LinkPage query={query}>
      {(view) => (
        <>
          <PageHeader
            eyebrow="Compliance review"
            title={view.approval.firm_name}
            actions={
              <>
                <Button component="a" href={view.bundle ?? undefined} download variant="default">
                  Download All Files
                </Button>
                <Button component="a" href={view.packet} download>
                  Download Packet (PDF)
                </Button>
              </>
            }
          />
          <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
            <Stack gap="lg">
              <Request {...view} />
              <OpenReturns {...view} />
              <Panel title="What the automated check found">
                <FindingList findings={view.findings} />
              </Panel>
            </Stack>
            <div aria-live="polite">
              {view.approval.outcome ? (
                <ApprovalRecord approval={view.approval}>
                  <Button component="a" href={view.record} download variant="default">
                    Export Record and Files
                  </Button>
                </ApprovalRecord>
              ) : (
                <DecisionForm token={token} view={view} />
              )}
            </div>
          </SimpleGrid>
          <StyleGuide {...view} firstTab="messaging" />
        </>
      )}
    </LinkPage>
  );
}
