import { fingerprint, LIMITS, LINK_KEYS, LINK_LABELS, officeLabel, type Office } from '@brandwright/contracts';
import {
  ABOUT_CAPTIONS,
  readAbout,
  readLinks,
  readOffices,
  scriptProblem,
  websiteUrl,
  withAbout,
  withLink,
} from '@brandwright/questionnaire';
import { Button, confirm, Group, Paper, SimpleGrid, Stack, Text, Textarea, TextInput } from '@brandwright/ui';
import type { ChangeEventHandler, ReactElement } from 'react';
import type { AnswerProps } from '../answer-props';
import { Folded } from '../fields/folded';
import { LinkInput } from '../fields/link-input';
import { useOfficeEdits } from './use-office-edits';

interface FieldProps {
  value: string;
  error: string | undefined;
  onChange: ChangeEventHandler<HTMLInputElement | HTMLTextAreaElement>;
}

const COLUMNS = { base: 1, xs: 2 };
const QUIET = { variant: 'subtle', size: 'compact-md', fz: 'sm' } as const;

function bind(value: string, write: (value: string) => void): FieldProps {
  return { value, error: scriptProblem(value) ?? undefined, onChange: (event) => write(event.currentTarget.value) };
}

/** The firm's name, website and offices. A firm with one office sees four fields. */
export function FirmFields({ answers, update }: AnswerProps): ReactElement {
  const offices = readOffices(answers);
  const edits = useOfficeEdits({ answers, update });
  const about = (field: 'firm_name' | 'website'): FieldProps & { label: string } => ({
    label: ABOUT_CAPTIONS[field],
    ...bind(readAbout(answers, field), (value) => update((current) => withAbout(current, field, value))),
  });
  const of = (office: Office, field: 'name' | 'address' | 'phone'): FieldProps =>
    bind(office[field], (value) => edits.write(office, field, value));
  const place = (office: Office): ReactElement => (
    <>
      <Textarea
        {...of(office, 'address')}
        label="Address"
        rows={2}
        autoComplete="street-address"
        onBlur={edits.settle}
      />
      <TextInput {...of(office, 'phone')} label="Phone" type="tel" autoComplete="tel" onBlur={edits.settle} />
    </>
  );

  function add(): void {
    const office = { id: fingerprint(String(Math.random())), name: '', address: '', phone: '' };
    edits.rearrange((list) => [...list, office]);
  }

  async function remove(office: Office): Promise<void> {
    const message = `Remove ${officeLabel(office)}? Its people will belong to the main office.`;
    const isBlank = ![office.name, office.address, office.phone].join('').trim();
    if (isBlank || (await confirm({ message, confirmLabel: 'Remove', danger: true })))
      edits.rearrange((list) => list.filter(({ id }) => id !== office.id));
  }

  const promote = ({ id }: Office): void =>
    edits.rearrange((list) => list.toSorted((first, second) => Number(second.id === id) - Number(first.id === id)));

  return (
    <Stack gap="sm">
      <SimpleGrid cols={COLUMNS}>
        <TextInput {...about('firm_name')} required autoComplete="organization" />
        <LinkInput {...about('website')} toUrl={websiteUrl} placeholder="yourfirm.com" />
        {offices.length === 1 && place(offices[0])}
      </SimpleGrid>
      {offices.length > 1 &&
        offices.map((office, index) => {
          const title = index === 0 ? 'Main office' : `Office ${index + 1}`;
          return (
            <Paper key={office.id} withBorder p="md" role="group" aria-label={title}>
              <Group gap={2} mb="xs">
                <Text fw={500} mr="auto">
                  {title}
                </Text>
                {index > 0 && (
                  <Button {...QUIET} onClick={() => promote(office)}>
                    Make Main
                  </Button>
                )}
                <Button {...QUIET} aria-label={`Remove ${title}`} onClick={() => void remove(office)}>
                  Remove
                </Button>
              </Group>
              <TextInput {...of(office, 'name')} label="Office name" placeholder="Downtown" mb="md" />
              <SimpleGrid cols={COLUMNS}>{place(office)}</SimpleGrid>
            </Paper>
          );
        })}
      <Group>
        <Button {...QUIET} disabled={offices.length >= LIMITS.offices} onClick={add}>
          Add Another Office
        </Button>
      </Group>
    </Stack>
  );
}

/** The pages that the firm's website links to. */
export function LinkFields({ answers, update }: AnswerProps): ReactElement {
  const links = readLinks(answers);
  const filled = Object.values(links).filter(Boolean).length;
  return (
    <Folded title={`Links for your website (${filled > 0 ? `${filled} filled in` : 'optional'})`}>
      <SimpleGrid cols={COLUMNS} mt="sm">
        {LINK_KEYS.map((key) => (
          <LinkInput
            key={key}
            label={LINK_LABELS[key]}
            value={links[key]}
            toUrl={websiteUrl}
            onChange={({ currentTarget: { value } }) => update((current) => withLink(current, key, value))}
          />
        ))}
      </SimpleGrid>
    </Folded>
  );
}
