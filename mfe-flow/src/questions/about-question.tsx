import { FirmFields, LinkFields, PersonList, toRoster } from '@brandwright/firm-forms';
import { openModal } from '@brandwright/remote-sdk';
import { Button, Group, Stack, Text, Title } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { useTeam } from '../people/use-team';
import { DEMO } from '../slide/landmarks';
import type { AnswerProps } from '../slide/question-props';

export function AboutQuestion(props: AnswerProps): ReactElement {
  const { brandId, answers } = props;
  const members = useTeam(brandId).data?.members ?? [];
  const people = toRoster(answers, members).filter(({ isInBrand }) => isInBrand);

  return (
    <>
      <FirmFields {...props} />
      <Stack gap="sm">
        <Group justify="space-between">
          <Title order={2} size="h3">
            Your team
          </Title>
          <Button variant="default" onClick={() => openModal('team', { brandId: brandId ?? DEMO })}>
            Edit Team Members
          </Button>
        </Group>
        {people.length > 0 ? (
          <PersonList rows={people} />
        ) : (
          <Text c="dimmed">Add the people your clients will meet, starting with yourself.</Text>
        )}
      </Stack>
      <LinkFields {...props} />
    </>
  );
}
