import { Form, useForm } from '@brandwright/form';
import {
  cardProblem,
  isPersonComplete,
  REQUIRED_PERSON_FIELDS,
  scriptProblem,
  type Answers,
  type PersonAnswer,
} from '@brandwright/questionnaire';
import { Alert, Button, Group, SimpleGrid, Textarea, TextInput, Tooltip } from '@brandwright/ui';
import { useState, type ChangeEventHandler, type ReactElement, type ReactNode } from 'react';
import { AnswerSuggestions } from '../fields/answer-suggestions';
import { SocialFields } from '../fields/social-fields';
import { ImageUpload } from '../uploads/image-upload';
import { BioFieldsForm } from './bio-fields';
import { EarlierNotes } from './earlier-notes';
import styles from './person-form.module.css';
import { OfficeField, PhoneFields } from './reach-fields';
import { replaceBio, type FormPerson } from './roster';

type TextField = Exclude<keyof PersonAnswer, 'id' | 'phones' | 'socials' | 'bio_fields' | 'image'>;
export type AfterSave = 'close' | 'add';

interface FieldProps {
  required: boolean;
  value: string;
  error: string | null;
  onChange: ChangeEventHandler<HTMLInputElement | HTMLTextAreaElement>;
}

interface PersonFormProps {
  brandId: string | null;
  answers: Answers;
  person: FormPerson;
  /** An existing user's name and address belong to their account. */
  isLocked: boolean;
  emailNote: string | null;
  emailError: string | null;
  isSaving: boolean;
  mayAddAnother: boolean;
  /** Leaves out what is only kept with the answers, for a brand that has none any more. */
  printedOnly?: boolean;
  onChange: (changes: Partial<FormPerson>) => void;
  onSave: (next: AfterSave) => void;
  onCancel: () => void;
  /** Shown between the bio and the buttons. */
  children?: ReactNode;
}

export function PersonForm(props: PersonFormProps): ReactElement {
  const { brandId, person, isLocked, emailNote, emailError, isSaving, onChange } = props;
  const [isUploading, setIsUploading] = useState(false);
  const { earlier_notes: earlierNotes = [] } = person;
  const tooLong = cardProblem(person, props.answers);
  const canSave = isPersonComplete(person) && !emailError && !isUploading && !isSaving;

  const field = (name: TextField): FieldProps => ({
    required: REQUIRED_PERSON_FIELDS.some((required) => required === name),
    value: person[name],
    // The bio's suggestions say it for the bio.
    error: name === 'bio' ? null : scriptProblem(person[name]),
    onChange: (event) => onChange({ [name]: event.currentTarget.value }),
  });
  const lockable = {
    readOnly: isLocked,
    styles: isLocked ? { input: { color: 'var(--bw-text-muted)', cursor: 'not-allowed' } } : undefined,
    inputContainer: (input: ReactNode) => (
      <Tooltip label="Edit this field on the settings page" disabled={!isLocked}>
        <div>{input}</div>
      </Tooltip>
    ),
  };
  const focused = { autoFocus: true, 'data-autofocus': true };
  // The person is held by the team editor, which keeps a draft on this device.
  const form = useForm({
    values: {},
    labels: {},
    onSubmit: async (_values, submitter) => props.onSave(submitter?.dataset.next === 'add' ? 'add' : 'close'),
  });

  return (
    <Form form={form} canSubmit={canSave}>
      <ImageUpload
        brandId={brandId}
        purpose="avatar"
        image={person.image}
        onChange={(image) => onChange({ image: image && { url: image.url, file: image.file } })}
        onBusyChange={setIsUploading}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput {...field('name')} {...lockable} {...(!isLocked && focused)} label="Name" />
        <TextInput {...field('title')} {...(isLocked && focused)} label="Title" placeholder="Lead Planner" />
        <TextInput
          {...field('email')}
          {...lockable}
          label="Email"
          type="email"
          description={emailNote}
          error={emailError ?? scriptProblem(person.email)}
        />
        <PhoneFields person={person} onChange={onChange} />
        <OfficeField answers={props.answers} person={person} onChange={onChange} />
        <Textarea {...field('address')} label="Address" rows={2} />
        <TextInput {...field('designations')} label="Designations" placeholder="CFP®, CPA" />
      </SimpleGrid>
      {tooLong && <Alert color="orange">{tooLong}</Alert>}
      <SocialFields
        owner="person"
        printedOnly={props.printedOnly}
        socials={person.socials}
        onChange={(socials) => onChange({ socials })}
      />
      <div>
        <Textarea
          {...field('bio')}
          label="Bio"
          placeholder="Notes are fine: earlier work, specialties, life outside the office"
        />
        <AnswerSuggestions
          answers={props.answers}
          names={[person.name]}
          text={person.bio}
          onChange={(bio) => onChange({ bio })}
        />
      </div>
      {earlierNotes.length > 0 && (
        <EarlierNotes notes={earlierNotes} onRestore={(bio) => onChange(replaceBio(person, bio))} />
      )}
      <BioFieldsForm fields={person.bio_fields} onChange={(fields) => onChange({ bio_fields: fields })} />
      {props.children}
      <Group justify="flex-end" gap="sm" className={styles.actions}>
        <Button variant="subtle" mr="auto" onClick={props.onCancel}>
          Cancel
        </Button>
        <Button type="submit" disabled={!canSave} loading={isSaving}>
          Save and Close
        </Button>
        <Button type="submit" variant="default" data-next="add" disabled={!canSave || !props.mayAddAnother}>
          Save and Add Another
        </Button>
      </Group>
    </Form>
  );
}
