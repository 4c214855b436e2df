import { UsersSection } from '@brandwright/admin-ui';
import { PLANS, type Org } from '@brandwright/contracts';
import { openModal } from '@brandwright/remote-sdk';
import { Button, Group } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { SettingsCard } from '../components/settings-card';

export function TeamPage({ firm }: { firm: Org }): ReactElement {
  const { tier, teamMembers, maxTeamMembers } = firm.subscription;
  const seats = PLANS.professional.maxTeamMembers;
  const wouldGainSeat = tier === 'essential' && teamMembers >= maxTeamMembers && teamMembers < seats;
  return (
    <>
      <UsersSection firm={firm} />
      {wouldGainSeat && (
        <SettingsCard
          title="Need another seat?"
          description={`The Professional plan has room for ${seats} team members.`}
        >
          <Group justify="flex-end">
            <Button onClick={() => openModal('upgrade', { orgId: firm.id })}>Upgrade</Button>
          </Group>
        </SettingsCard>
      )}
    </>
  );
}
