import { ApiError } from '@brandwright/api-client';
import { checkText } from '@brandwright/compliance';
import type { PlacedPassage, WritingContext } from '@brandwright/contracts';
import { Form, SubmitButton, useForm } from '@brandwright/form';
import { Suggestions } from '@brandwright/suggestions';
import { Button, Group, Loader, Stack, Text, Textarea, TextInput } from '@brandwright/ui';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import styles from './copy-editor.module.css';
import { FindingList } from './finding-list';

interface EditFormProps {
  passage: PlacedPassage;
  context: WritingContext;
  isGone: boolean;
  /** These are never taken for misspellings. */
  names: string[];
  onSave(text: string): Promise<void>;
  onClose(): void;
}

/** Checks the text as it is typed. A finding does not stop the save, but an expert must answer it before publishing. */
export function EditForm({ passage, context, isGone, names, onSave, onClose }: EditFormProps): ReactElement {
  const { label, limit } = passage;
  const form = useForm({
    values: { text: passage.text },
    labels: { text: label },
    required: ['text'],
    keepsValues: true,
    onSubmit: async ({ text: typed }) => {
      try {
        if (typed.trim() !== passage.text) await onSave(typed);
        onClose();
      } catch (error) {
        // The other wording has arrived by now, and is shown beside this one.
        if (!(error instanceof ApiError && error.code === 'board_changed')) throw error;
      }
    },
  });
  // A colleague's wording may also come with the reply to any other change, and the server would then see no clash.
  const [startedFrom, setStartedFrom] = useState(passage.text);
  if (!form.isChanged && startedFrom !== passage.text) setStartedFrom(passage.text);
  const clashes = form.isChanged && startedFrom !== passage.text && form.values.text.trim() !== passage.text;
  const { text } = form.values;
  const { label: _label, error, ...field } = form.field('text');
  const checked = useDeferredValue(text);
  const findings = useMemo(() => checkText(checked, context), [checked, context]);
  const { length } = text.trim();
  const buttons = (
    <Group gap="xs">
      <SubmitButton size="xs">{clashes ? 'Use Mine' : 'Save'}</SubmitButton>
      <Button variant="default" size="xs" onClick={onClose}>
        {clashes ? 'Keep That One' : 'Cancel'}
      </Button>
      <Text size="xs" c="dimmed" ml="auto">
        {length}/{limit}
      </Text>
    </Group>
  );

  return (
    <Form form={form} canSubmit={length <= limit && !isGone} footer={buttons}>
      <Stack gap="xs">
        {isGone && (
          <Text role="alert" size="sm" className={styles.other} data-clash>
            The answers have changed, and this passage is no longer on the board. Copy your words if you want them
            elsewhere.
          </Text>
        )}
        {clashes && (
          <div role="alert" className={styles.other} data-clash>
            <Text size="sm" fw={600}>
              This passage was changed since you opened it. It now reads:
            </Text>
            <p className={styles.text}>{passage.text}</p>
            <Text size="sm" c="dimmed">
              Yours is below, and not saved yet. Edit it to combine the two, or choose one.
            </Text>
          </div>
        )}
        <Textarea
          {...field}
          aria-label={label}
          autosize
          minRows={2}
          autoFocus
          error={length > limit ? `Use at most ${limit} characters.` : error}
        />
        <Suggestions text={text} names={names} onChange={field.onChange} />
        <div aria-live="polite">
          <FindingList text={checked} findings={findings} />
        </div>
      </Stack>
    </Form>
  );
}

const REQUESTS = ['Shorter', 'Longer', 'Warmer', 'More formal', 'Plainer', 'Different'];

interface RewriteFormProps {
  modelAvailable: boolean;
  onRewrite(instruction: string): Promise<void>;
}

/** The composer understands the fixed requests. Only a model can follow one in the user's own words. */
export function RewriteForm({ modelAvailable, onRewrite }: RewriteFormProps): ReactElement {
  const [sent, setSent] = useState('');
  const form = useForm({
    values: { instruction: '' },
    labels: { instruction: 'Or say how' },
    keepsValues: true,
    onSubmit: async ({ instruction }, submitter) => {
      const fixed = submitter?.dataset.request;
      if (!fixed && !instruction.trim()) return;
      await onRewrite(fixed ?? instruction);
      if (!fixed) setSent(instruction);
    },
  });
  const { instruction } = form.values;

  return (
    <Form form={form} isGuarded={instruction !== sent}>
      {/* First in the form, so that Enter in the field sends the field. */}
      <button type="submit" hidden />
      <Stack gap="xs" aria-busy={form.isPending}>
        {/* The buttons stay enabled while busy, since a disabled one would lose the keyboard's focus. */}
        <Group gap="xs">
          {REQUESTS.map((wanted) => (
            <Button key={wanted} type="submit" variant="default" size="xs" data-request={wanted}>
              {wanted}
            </Button>
          ))}
          {form.isPending && <Loader size="xs" role="status" aria-label="Rewriting" />}
        </Group>
        {modelAvailable && (
          <Group gap="xs" align="end" wrap="nowrap">
            <TextInput
              {...form.field('instruction')}
              placeholder="Less technical, and end on a question"
              flex={1}
              maxLength={300}
            />
            <Button type="submit" disabled={!instruction.trim()}>
              Go
            </Button>
          </Group>
        )}
      </Stack>
    </Form>
  );
}
