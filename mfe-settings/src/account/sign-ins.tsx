import { request, useAction, useCall } from '@brandwright/api-client';
import type { SignIn } from '@brandwright/contracts';
import { Button, formatDateTime, Group, QueryState, Text } from '@brandwright/ui';
import Bowser from 'bowser';
import type { ReactElement } from 'react';
import { SettingsCard } from '../components/settings-card';

function describeDevice({ user_agent: agent }: SignIn): string {
  const device = agent ? Bowser.parse(agent) : undefined;
  return [device?.browser.name, device?.os.name].filter(Boolean).join(' on ') || 'An unknown program';
}

export function SignIns(): ReactElement {
  const query = useCall('GET /auth/sessions', {});
  const ending = useAction((id: string | undefined) =>
    request('POST /auth/sessions/end', { body: { session_id: id } }),
  );
  return (
    <SettingsCard title="Sessions" description="Where you are signed in. Sign out any that you do not recognize.">
      <QueryState query={query} errorTitle="The sessions could not be loaded">
        {(signIns) => (
          <>
            {signIns.map((signIn) => (
              <Group key={signIn.id} justify="space-between" wrap="nowrap">
                <div>
                  <Text id={signIn.id}>{describeDevice(signIn)}</Text>
                  <Text size="xs" c="dimmed">
                    Since {formatDateTime(signIn.created_at)}
                  </Text>
                </div>
                {signIn.current ? (
                  <Text size="sm" c="var(--bw-success)" flex="none">
                    This browser
                  </Text>
                ) : (
                  <Button
                    variant="default"
                    size="xs"
                    flex="none"
                    aria-describedby={signIn.id}
                    onClick={() => ending.mutate(signIn.id)}
                  >
                    Sign Out
                  </Button>
                )}
              </Group>
            ))}
            <Group justify="flex-end" mt="xs">
              <Button
                variant="default"
                disabled={signIns.length < 2}
                loading={ending.isPending}
                onClick={() => ending.mutate(undefined)}
              >
                Sign Out Everywhere Else
              </Button>
            </Group>
          </>
        )}
      </QueryState>
    </SettingsCard>
  );
}
