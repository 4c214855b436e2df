import type { DetailsOffer } from '@brandwright/contracts';
import { withPerson, type AnswerProps } from '@brandwright/firm-forms';
import { readAbout, readPeople, withAbout, type Answers } from '@brandwright/questionnaire';
import { Button, Group, Text } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { Panel } from '../components/panel';

const ACTIONS = { firm_name: 'Use This Name', name: 'Use This Name', email: 'Use This Address', departure: 'Remove' };

/** The very same answers where the offer has been taken up already. */
function accepted(answers: Answers, { kind, person_id: id, value }: DetailsOffer): Answers {
  if (kind === 'firm_name') return readAbout(answers, kind) === value ? answers : withAbout(answers, kind, value);
  const person = readPeople(answers).find((someone) => someone.id === id);
  if (!person) return answers;
  if (kind === 'departure') return withPerson(answers, person, null);
  return person[kind] === value ? answers : withPerson(answers, person, { ...person, [kind]: value });
}

/** What has changed in Settings and not yet in the brand. */
export function OffersPanel({
  offers,
  answers,
  update,
}: AnswerProps & { offers: DetailsOffer[] }): ReactElement | null {
  const open = offers.filter((offer) => accepted(answers, offer) !== answers);
  if (open.length === 0) return null;
  return (
    <Panel title="Changed in Settings">
      {open.map((offer) => (
        <Group key={offer.message} justify="space-between" gap="xs">
          <Text flex="1 1 240px">{offer.message}</Text>
          <Button
            size="xs"
            variant="default"
            aria-label={`${ACTIONS[offer.kind]}: ${offer.value}`}
            onClick={() => update((current) => accepted(current, offer))}
          >
            {ACTIONS[offer.kind]}
          </Button>
        </Group>
      ))}
    </Panel>
  );
}
