import { DataTable, EmptyRow, NameCell, type Column, Section } from '@brandwright/admin-ui';
import { ROLLBACK_THRESHOLD, type LoadFailureCause, type Release, type Remote } from '@brandwright/contracts';
import { formatDateTime, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { ReleaseActions } from './release-actions';

const CAUSES: Record<LoadFailureCause, string> = {
  failed: 'failed to load',
  'timed-out': 'timed out',
  crashed: 'crashed',
};

const { people, places, minutes } = ROLLBACK_THRESHOLD;
const NOTE = `Failures that browsers reported stand under their release. One that fails for ${people} people in ${places} places within ${minutes} minutes is rolled back automatically.`;

function Problems({ release: { failures, mismatches } }: { release: Release }): ReactElement {
  return (
    <>
      {mismatches.map((mismatch) => (
        <Text key={mismatch} size="xs" c="var(--bw-danger)">
          {mismatch}
        </Text>
      ))}
      {failures.map(({ cause, count, message, last_at }) => (
        <Text key={cause} size="xs" c="var(--bw-danger)" maw={420} lineClamp={3} title={message}>
          {`${count} × ${CAUSES[cause]}, last on ${formatDateTime(last_at)}: ${message}`}
        </Text>
      ))}
    </>
  );
}

export function ReleaseList({ remote }: { remote: Remote }): ReactElement {
  const columns: Column<Release>[] = [
    {
      heading: 'Release',
      cell: (release) => (
        <>
          <NameCell note={formatDateTime(release.created_at)}>{release.id}</NameCell>
          <Problems release={release} />
        </>
      ),
    },
    { heading: 'Commit', kind: 'detail', cell: ({ commit }) => commit?.replace(/^([\da-f]{10})[\da-f]+/, '$1') ?? '—' },
    { heading: 'Publisher', kind: 'detail', cell: ({ publisher }) => publisher ?? 'Came with the server' },
    { heading: 'Actions', kind: 'actions', cell: (release) => <ReleaseActions remote={remote} release={release} /> },
  ];
  return (
    <Section title="Published" note={NOTE}>
      {remote.releases.length > 0 ? (
        <DataTable label="Releases" columns={columns} rows={remote.releases} />
      ) : (
        <EmptyRow>Nothing has been published yet. The team needs a token for that.</EmptyRow>
      )}
    </Section>
  );
}

const MOVE_COLUMNS: Column<Remote['moves'][number]>[] = [
  {
    heading: 'Move',
    cell: ({ summary, created_at }) => <NameCell note={formatDateTime(created_at)}>{summary}</NameCell>,
  },
  { heading: 'By', kind: 'detail', cell: ({ actor }) => actor },
];

export function MoveList({ remote }: { remote: Remote }): ReactElement {
  return (
    <Section title="History">
      {remote.moves.length > 0 ? (
        <DataTable label="Promotions and rollbacks" columns={MOVE_COLUMNS} rows={remote.moves} />
      ) : (
        <EmptyRow>Nothing has been promoted yet.</EmptyRow>
      )}
    </Section>
  );
}
