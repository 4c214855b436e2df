import { usePagedCall } from '@brandwright/api-client';
import type { BrandVersion } from '@brandwright/contracts';
import { Anchor, formatDateTime, LoadMore, PageHeader, QueryState, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { BackLink } from '../brand/back-link';
import { SubmittedBrand, type BrandProps } from '../brand/submitted-brand';
import { Panel, Words } from '../components/panel';
import { ChangeList } from './change-list';

const PAGE_SIZE = 10;

function describeOrigin({ origin, author, cycle }: BrandVersion): string {
  if (origin === 'submit') return `Submitted by ${author}`;
  if (origin === 'details') return `Details changed by ${author}`;
  return origin === 'publish' ? `Published by ${author} in round ${cycle}` : 'Updated outside a review';
}

function Version({ version }: { version: BrandVersion }): ReactElement {
  const { number, origin, changes, download } = version;
  const kit = download && (
    <Anchor href={download} download size="sm">
      Download the kit of version {number}
    </Anchor>
  );
  return (
    <Panel title={`Version ${number}`} aside={kit}>
      <Text size="sm" c="dimmed">
        {describeOrigin(version)}, {formatDateTime(version.created_at)}
      </Text>
      <Words>{version.comments}</Words>
      {changes.length > 0 && <ChangeList changes={changes} />}
      {changes.length === 0 && origin !== 'submit' && <Text size="sm">The same as version {number - 1}.</Text>}
      {origin === 'publish' &&
        version.overrides.map(({ rule, quote, reason }, index) => (
          <Text key={index} size="sm" c="var(--bw-warning)">
            Published despite the rule “{rule}”{quote && ` on “${quote}”`}. Reason: {reason}
          </Text>
        ))}
    </Panel>
  );
}

function History({ brand }: BrandProps): ReactElement {
  const params = { brandId: brand.id };
  const list = usePagedCall('GET /v1/brands/:brandId/versions', { params, query: { limit: PAGE_SIZE } });
  return (
    <>
      <PageHeader
        title="Version History"
        eyebrow={<BackLink to={`/brands/${brand.id}`} label={brand.name} />}
        description="A version never changes. Each shows how it differs from the one before."
      />
      <QueryState query={list} loadingLabel="Loading versions…" errorTitle="We could not load the versions">
        {(versions) => versions.map((version) => <Version key={version.id} version={version} />)}
      </QueryState>
      <LoadMore list={list} />
    </>
  );
}

export function HistoryPage(): ReactElement {
  return <SubmittedBrand view={History} width="narrow" />;
}
