import { initialsOf, printedName } from '@brandwright/contracts';
import { Avatar, Box, Group, Stack, Text } from '@brandwright/ui';
import type { ReactElement, ReactNode } from 'react';
import type { RosterRow } from './roster';

interface PersonListProps {
  rows: RosterRow[];
  renderActions?: (row: RosterRow) => ReactNode;
}

function describe({ person, isInBrand, member }: RosterRow): string {
  if (!isInBrand) return 'Not in your brand yet';
  return member?.status === 'invited' ? `${person.title} · Invited` : person.title;
}

export function PersonList({ rows, renderActions }: PersonListProps): ReactElement {
  return (
    <Stack component="ul" m={0} p={0}>
      {rows.map((row, index) => (
        <Group component="li" key={index} gap="sm">
          <Avatar src={row.person.image?.url} name={row.person.name} alt="" size={44} aria-hidden>
            {initialsOf(row.person.name)}
          </Avatar>
          <Box flex="1 1 160px" miw={0}>
            <Text fw={500} truncate>
              {printedName(row.person)}
            </Text>
            <Text size="sm" c="dimmed" truncate>
              {describe(row)}
            </Text>
          </Box>
          {renderActions?.(row)}
        </Group>
      ))}
    </Stack>
  );
}
