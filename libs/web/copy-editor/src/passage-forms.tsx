import { checkText } from '@brandwright/compliance';
import type { PlacedPassage, WritingContext } from '@brandwright/contracts';
import { Suggestions } from '@brandwright/suggestions';
import { Button, Group, Loader, Stack, Text, Textarea, TextInput } from '@brandwright/ui';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { FindingList } from './finding-list';

interface EditFormProps {
  passage: PlacedPassage;
  context: WritingContext;
  /** These are never taken for misspellings. */
  names: string[];
  busy: boolean;
  onSave(text: string): void;
  onCancel(): void;
}

/** Checks the text as it is typed. A finding does not stop the save, but an expert must answer it before publishing. */
export function EditForm({ passage, context, names, busy, onSave, onCancel }: EditFormProps): ReactElement {
  const { label, limit } = passage;
  const [text, setText] = useState(passage.text);
  const checked = useDeferredValue(text);
  const findings = useMemo(() => checkText(checked, context), [checked, context]);
  const { length } = text.trim();

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() === passage.text) onCancel();
        else onSave(text);
      }}
    >
      <Stack gap="xs">
        <Textarea
          aria-label={label}
          value={text}
          autosize
          minRows={2}
          autoFocus
          error={length > limit && `Use at most ${limit} characters.`}
          onChange={(event) => setText(event.currentTarget.value)}
        />
        <Suggestions text={text} names={names} onChange={setText} />
        <div aria-live="polite">
          <FindingList text={checked} findings={findings} />
        </div>
        <Group gap="xs">
          <Button type="submit" size="xs" loading={busy} disabled={length === 0 || length > limit}>
            Save
          </Button>
          <Button variant="default" size="xs" onClick={onCancel}>
            Cancel
          </Button>
          <Text size="xs" c="dimmed" ml="auto">
            {length}/{limit}
          </Text>
        </Group>
      </Stack>
    </form>
  );
}

const REQUESTS = ['Shorter', 'Longer', 'Warmer', 'More formal', 'Plainer', 'Different'];

interface RewriteFormProps {
  modelAvailable: boolean;
  busy: boolean;
  onRewrite(instruction: string): void;
}

/** The composer understands the fixed requests. Only a model can follow one in the user's own words. */
export function RewriteForm({ modelAvailable, busy, onRewrite }: RewriteFormProps): ReactElement {
  const [instruction, setInstruction] = useState('');
  // The buttons stay enabled while busy, since a disabled one would lose the keyboard's focus.
  const send = (wanted: string): void => {
    if (!busy && wanted.trim()) onRewrite(wanted);
  };

  return (
    <Stack gap="xs" aria-busy={busy}>
      <Group gap="xs">
        {REQUESTS.map((wanted) => (
          <Button key={wanted} variant="default" size="xs" onClick={() => send(wanted)}>
            {wanted}
          </Button>
        ))}
        {busy && <Loader size="xs" role="status" aria-label="Rewriting" />}
      </Group>
      {modelAvailable && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            send(instruction);
          }}
        >
          <Group gap="xs" align="end" wrap="nowrap">
            <TextInput
              label="Or say how"
              placeholder="Less technical, and end on a question"
              flex={1}
              maxLength={300}
              value={instruction}
              onChange={(event) => setInstruction(event.currentTarget.value)}
            />
            <Button type="submit" disabled={!instruction.trim()}>
              Go
            </Button>
          </Group>
        </form>
      )}
    </Stack>
  );
}
