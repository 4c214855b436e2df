import { request, useCall } from '@brandwright/api-client';
import { useCan } from '@brandwright/auth';
import type { ResultOf, Subscription, User } from '@brandwright/contracts';

export type Invite = ResultOf<'POST /v1/orgs/:orgId/users'>;

export interface Team {
  orgId: string;
  members: User[];
  subscription: Subscription;
}

/** The members and seats of a brand's firm. There are none in the demo. */
export function useTeam(brandId: string | null): {
  data: Team | undefined;
  error: Error | null;
  refetch: () => unknown;
} {
  const brand = useCall('GET /v1/brands/:brandId', brandId ? { params: { brandId } } : null);
  const orgId = brand.data?.org_id;
  const seats = useCall('GET /v1/orgs/:orgId/subscription', orgId ? { params: { orgId } } : null);
  const data = brand.data &&
    seats.data && { orgId: brand.data.org_id, members: brand.data.team, subscription: seats.data };
  const { error, refetch } = brand.error ? brand : seats;
  return { data, error, refetch };
}

/** Whether the user may invite into this firm. An editor, or a parent firm's owner, adds people without accounts. */
export function useMayInvite(team: Team | null): boolean {
  const can = useCan();
  return team !== null && can('manageFirm', team.orgId);
}

export function inviteViewer({ orgId }: Team, { name, email }: { name: string; email: string }): Promise<Invite> {
  return request('POST /v1/orgs/:orgId/users', { params: { orgId }, body: { type: 'viewer', name, email } });
}

export function withdrawInvite({ id }: User): Promise<unknown> {
  return request('POST /v1/users/:userId/revoke', { params: { userId: id } });
}

/** A corrected address gets a new invite, and the one that went astray stops working. */
export async function correctInvite(
  { id }: User,
  { name, email }: { name: string; email: string },
): Promise<Invite | null> {
  const { invite_id: token, ...user } = await request('POST /v1/users/:userId', {
    params: { userId: id },
    body: { name, email },
  });
  return token === null ? null : { ...user, invite_id: token };
}
