import { request } from '@brandwright/api-client';
import { refreshFirm, useCan } from '@brandwright/auth';
import type { Subscription, User } from '@brandwright/contracts';
import { skipToken, useQuery, type UseQueryResult } from '@brandwright/ui';

export interface Team {
  orgId: string;
  members: User[];
  subscription: Subscription;
}

/** The members and seats of a brand's firm. There are none in the demo. */
export function useTeam(brandId: string | null): UseQueryResult<Team> {
  return useQuery({
    queryKey: ['flow', 'team', brandId],
    queryFn: brandId
      ? async () => {
          const { org_id: orgId, team } = await request('GET /v1/brands/:brandId', { params: { brandId } });
          const subscription = await request('GET /v1/orgs/:orgId/subscription', { params: { orgId } });
          return { orgId, members: team, subscription };
        }
      : skipToken,
  });
}

/** Whether the user may invite into this firm. An editor, or a parent firm's owner, adds people without accounts. */
export function useMayInvite(team: Team | null): boolean {
  const can = useCan();
  return team !== null && can('manageFirm', team.orgId);
}

export async function inviteViewer({ orgId }: Team, { name, email }: { name: string; email: string }): Promise<void> {
  await request('POST /v1/orgs/:orgId/users', { params: { orgId }, body: { type: 'viewer', name, email } });
  void refreshFirm();
}
