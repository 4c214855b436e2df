import { request, useAction } from '@brandwright/api-client';
import { useCan } from '@brandwright/auth';
import type { Approval } from '@brandwright/contracts';
import { openModal } from '@brandwright/remote-sdk';
import { Button, confirm, EmptyState, PageHeader, QueryState } from '@brandwright/ui';
import { SealCheckIcon } from '@phosphor-icons/react/SealCheck';
import { useState, type ReactElement } from 'react';
import { BackLink } from '../brand/back-link';
import { useMayChangeBrands } from '../brand/brand-access';
import { SubmittedBrand, type BrandProps } from '../brand/submitted-brand';
import { ApprovalRecord } from './approval-record';
import { LiftModal } from './lift-modal';
import { openReturns } from './standing';
import { useApprovals } from './use-approvals';

function Records({ brand: { id: brandId, org_id: orgId, name } }: BrandProps): ReactElement {
  const query = useApprovals(brandId);
  const mayChange = useMayChangeBrands();
  const mayLift = useCan()('liftReturns', orgId);
  const [liftingId, setLiftingId] = useState<string>();
  const returns = openReturns(query.data);
  const lifting = returns.find(({ id }) => id === liftingId);
  const withdrawal = useAction((requestId: string) =>
    request('POST /v1/compliance/:brandId/requests/:requestId/withdraw', { params: { brandId, requestId } }),
  );
  const resending = useAction(({ sent_to: email, message }: Approval) =>
    request('POST /v1/compliance/:brandId', { params: { brandId }, body: { email, message } }),
  );
  const withdraw = async (requestId: string, address: string): Promise<void> => {
    const message = `The link for ${address} will stop working. Its record stays.`;
    if (await confirm({ message, confirmLabel: 'Withdraw', danger: true })) withdrawal.mutate(requestId);
  };

  return (
    <>
      <PageHeader
        title="Compliance Records"
        eyebrow={<BackLink to={`/brands/${brandId}`} label={name} />}
        description="Each record covers the exact files that were sent, and is never altered."
        actions={
          mayChange && <Button onClick={() => openModal('compliance', { brandId })}>Send Compliance Email</Button>
        }
      />
      <QueryState query={query} loadingLabel="Loading records…" errorTitle="We could not load the records">
        {({ requests }) =>
          requests.length === 0 ? (
            <EmptyState
              icon={<SealCheckIcon />}
              title="Nothing has been sent yet"
              message="A record begins when the kit is sent to a compliance officer."
            />
          ) : (
            requests.map((approval) => (
              <ApprovalRecord key={approval.id} approval={approval}>
                <Button
                  component="a"
                  href={`/v1/compliance/${brandId}/requests/${approval.id}/record`}
                  download
                  variant="default"
                >
                  Export Record and Files
                </Button>
                {mayChange && approval.state === 'waiting' && approval.delivery === 'failed' && (
                  <Button loading={resending.isPending} onClick={() => resending.mutate(approval)}>
                    Send Again
                  </Button>
                )}
                {mayChange && approval.state === 'waiting' && (
                  <Button variant="default" onClick={() => void withdraw(approval.id, approval.sent_to)}>
                    Withdraw Link
                  </Button>
                )}
                {mayLift && returns.includes(approval) && (
                  <Button variant="default" onClick={() => setLiftingId(approval.id)}>
                    Lift Return…
                  </Button>
                )}
              </ApprovalRecord>
            ))
          )
        }
      </QueryState>
      {lifting && <LiftModal brandId={brandId} approval={lifting} onClose={() => setLiftingId(undefined)} />}
    </>
  );
}

export function RecordsPage(): ReactElement {
  return <SubmittedBrand view={Records} width="narrow" />;
}
