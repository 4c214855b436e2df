import type { ShareLink } from '@brandwright/contracts';
import { Button, confirm, formatDate, Group, QueryState, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { Panel } from '../components/panel';
import { Problem } from '../components/problem';
import type { Shares } from './use-shares';

export function ShareList({ shares: { links, revocation } }: { shares: Shares }): ReactElement {
  const revoke = async ({ id, label, is_expired }: ShareLink): Promise<void> => {
    if (is_expired) return revocation.mutate(id);
    const message = `The link for ${label} will stop working at once. Files that they have downloaded stay with them.`;
    if (await confirm({ message, confirmLabel: 'Revoke', danger: true })) revocation.mutate(id);
  };
  return (
    <Panel title="Links">
      <QueryState query={links}>
        {(data) =>
          data.length === 0 ? (
            <Text size="sm" c="dimmed">
              Nobody has a link to this brand.
            </Text>
          ) : (
            data.map((link) => (
              <Group key={link.id} justify="space-between" wrap="nowrap">
                <div>
                  <Text size="sm">{link.label}</Text>
                  <Text size="xs" c="dimmed">
                    Made {formatDate(link.created_at)},{' '}
                    {link.opened_at ? `last opened ${formatDate(link.opened_at)}` : 'not opened yet'}
                    {link.own_files.length > 0 && `. Holds ${link.own_files.length} of your own files`}
                  </Text>
                  <Text size="xs" c={link.is_expired ? 'var(--bw-warning)' : 'dimmed'}>
                    {link.is_expired ? 'Expired on' : 'Works until'} {formatDate(link.expires_at)}
                  </Text>
                </div>
                <Button
                  variant="default"
                  size="xs"
                  flex="none"
                  aria-label={`${link.is_expired ? 'Remove' : 'Revoke'} the link for ${link.label}`}
                  onClick={() => void revoke(link)}
                >
                  {link.is_expired ? 'Remove' : 'Revoke'}
                </Button>
              </Group>
            ))
          )
        }
      </QueryState>
      <Problem error={revocation.error} />
    </Panel>
  );
}
