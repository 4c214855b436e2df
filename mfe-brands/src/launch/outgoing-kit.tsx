import { useCall } from '@brandwright/api-client';
import { isApproved, type OutgoingKitSummary } from '@brandwright/contracts';
import { Alert } from '@brandwright/ui';
import type { ReactElement } from 'react';

export function useOutgoingKit(brandId: string): OutgoingKitSummary | undefined {
  return useCall('GET /v1/brands/:brandId/outgoing-kit', { params: { brandId } }).data;
}

function describe({ standing, version, is_draft, is_newest }: OutgoingKitSummary, receiver: string): string {
  if (standing === 'returned') {
    return `Your compliance officer returned this kit, so ${receiver} gets no files until it is mended or approved.`;
  }
  if (!isApproved(standing)) {
    return `No kit is approved, so ${receiver} gets the newest, marked as ${is_draft ? 'a draft' : 'unapproved'}.`;
  }
  return is_newest
    ? `This kit is ${standing}, so it is the one that ${receiver} gets.`
    : `Until your newest kit is approved, ${receiver} gets the ${standing} kit of version ${version}, without your changes since.`;
}

/** Tells the firm which kit would leave it now. `receiver` reads like "a vendor". */
export function OutgoingKitNote({ brandId, receiver }: { brandId: string; receiver: string }): ReactElement | null {
  const kit = useOutgoingKit(brandId);
  if (!kit) return null;
  return (
    <Alert role="note" color={isApproved(kit.standing) && kit.is_newest ? 'green' : 'orange'}>
      {describe(kit, receiver)}
    </Alert>
  );
}
