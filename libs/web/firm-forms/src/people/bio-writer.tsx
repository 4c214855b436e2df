import { request, useAction } from '@brandwright/api-client';
import { toBrief, type Answers, type PersonAnswer } from '@brandwright/questionnaire';
import { Button, Group, Paper, Text, Tooltip, type ButtonProps } from '@brandwright/ui';
import { useEffect, type ReactElement } from 'react';

interface BioButtonProps extends ButtonProps {
  person: PersonAnswer;
  onClick: () => void;
}

/** It stays focusable while disabled, so that the keyboard reaches its tooltip too. */
export function BioButton({ person, onClick, ...button }: BioButtonProps): ReactElement {
  const hasDetails =
    [person.bio, ...Object.values(person.bio_fields)].some((text) => text.trim()) && person.name.trim() !== '';
  return (
    <Tooltip label="Add this user's details to generate a bio." disabled={hasDetails}>
      <Button
        {...button}
        aria-disabled={!hasDetails}
        data-disabled={!hasDetails || undefined}
        onClick={() => hasDetails && onClick()}
      >
        Generate Bio
      </Button>
    </Tooltip>
  );
}

interface BioWriterProps {
  person: PersonAnswer;
  answers: Answers;
  startsAtOnce: boolean;
  onUse: (bio: string) => void;
}

/** Turns a person's notes into a bio, which takes their place in the field only when the user says so. */
export function BioWriter({ person, answers, startsAtOnce, onUse }: BioWriterProps): ReactElement {
  const { mutate, reset, data, error, isPending } = useAction(
    () => {
      const { name, bio, bio_fields, title, designations } = person;
      const { about, operatingModel, texts } = toBrief(answers);
      const firm = {
        firm_name: about.firm_name,
        operating_model: operatingModel,
        language_to_avoid: texts.language_to_avoid,
      };
      return request('POST /v1/generation/messaging/bio', {
        body: { name, bio, bio_fields, title, designations, ...firm },
        quiet: true,
      });
    },
    { inline: true },
  );
  useEffect(() => {
    if (startsAtOnce) mutate();
  }, [startsAtOnce, mutate]);

  if (!data) {
    return (
      <Group gap="sm">
        <BioButton person={person} variant="default" size="xs" loading={isPending} onClick={() => mutate()} />
        {error && (
          <Text role="alert" size="sm" c="var(--bw-danger)">
            {error.message}
          </Text>
        )}
      </Group>
    );
  }
  return (
    <Paper withBorder p="md" role="group" aria-label="Suggested bio">
      <Text size="xs" c="dimmed">
        {data.source === 'model' ? 'Written by a language model' : 'Composed'} from the details above
      </Text>
      <Text my="xs" role="status" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {data.bio}
      </Text>
      <Group gap="xs">
        <Button
          size="xs"
          autoFocus
          onClick={() => {
            onUse(data.bio);
            reset();
          }}
        >
          Use This Bio
        </Button>
        <Button size="xs" variant="subtle" onClick={reset}>
          Keep My Details
        </Button>
      </Group>
    </Paper>
  );
}
