import { LinkInput, PersonList, toRoster } from '@brandwright/firm-forms';
import {
  ABOUT_CAPTIONS,
  readAbout,
  scriptProblem,
  websiteUrl,
  withAbout,
  type AboutField,
} from '@brandwright/questionnaire';
import { openModal } from '@brandwright/remote-sdk';
import { Button, Group, SimpleGrid, Stack, Text, Textarea, TextInput, Title } from '@brandwright/ui';
import type { ChangeEventHandler, ReactElement } from 'react';
import { useTeam } from '../people/use-team';
import { DEMO } from '../slide/landmarks';
import type { AnswerProps } from '../slide/question-props';

interface FieldProps {
  label: string;
  value: string;
  error?: string;
  onChange: ChangeEventHandler<HTMLInputElement | HTMLTextAreaElement>;
}

export function AboutQuestion({ brandId, answers, update }: AnswerProps): ReactElement {
  const members = useTeam(brandId).data?.members ?? [];
  const people = toRoster(answers, members).filter(({ isInBrand }) => isInBrand);
  const field = (name: AboutField): FieldProps => ({
    label: ABOUT_CAPTIONS[name],
    value: readAbout(answers, name),
    error: scriptProblem(readAbout(answers, name)) ?? undefined,
    onChange: ({ currentTarget: { value } }) => update((current) => withAbout(current, name, value)),
  });

  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput {...field('firm_name')} required autoComplete="organization" />
        <LinkInput {...field('website')} toUrl={websiteUrl} placeholder="yourfirm.com" />
        <Textarea {...field('address')} rows={2} autoComplete="street-address" />
        <TextInput {...field('phone')} type="tel" autoComplete="tel" />
      </SimpleGrid>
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
    </>
  );
}
