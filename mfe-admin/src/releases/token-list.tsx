import { DataTable, EmptyRow, NameCell, type Column, Section } from '@brandwright/admin-ui';
import { request, useAction } from '@brandwright/api-client';
import type { DeployToken, Remote } from '@brandwright/contracts';
import { Button, confirm, formatDateTime } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { NewTokenModal } from './new-token-modal';

export function TokenList({ remote: { name, tokens } }: { remote: Remote }): ReactElement {
  const [isCreating, setIsCreating] = useState(false);
  const revoke = useAction(async ({ id: tokenId, label }: DeployToken) => {
    const message = `Revoke “${label}”? Whatever uses it will be refused at once.`;
    if (!(await confirm({ message, confirmLabel: 'Revoke', danger: true }))) return;
    await request('POST /v1/remotes/:name/tokens/:tokenId/revoke', { params: { name, tokenId } });
  });

  const columns: Column<DeployToken>[] = [
    {
      heading: 'Token',
      cell: ({ label, can_promote }) => (
        <NameCell note={can_promote ? 'Publishes and promotes' : 'Publishes only'}>{label}</NameCell>
      ),
    },
    {
      heading: 'Last used',
      kind: 'detail',
      cell: ({ last_used_at }) => (last_used_at ? formatDateTime(last_used_at) : 'Never'),
    },
    {
      heading: 'Actions',
      kind: 'actions',
      cell: (token) => (
        <Button size="xs" variant="default" onClick={() => revoke.mutate(token)}>
          Revoke
        </Button>
      ),
    },
  ];

  return (
    <Section
      title="Deploy Tokens"
      note="A remote is fully trusted code, so treat its token as a production credential."
      action={
        <Button variant="default" onClick={() => setIsCreating(true)}>
          New Token
        </Button>
      }
    >
      {tokens.length > 0 ? (
        <DataTable label="Deploy tokens" columns={columns} rows={tokens} />
      ) : (
        <EmptyRow>{name} has no token.</EmptyRow>
      )}
      {isCreating && <NewTokenModal name={name} onClose={() => setIsCreating(false)} />}
    </Section>
  );
}
