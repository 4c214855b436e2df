import { Alert, Button, Stack, useMutation } from '@brandwright/ui';
import type { ReactElement, ReactNode } from 'react';

interface AccountFormProps {
  submitLabel: string;
  /** Whether every field has a value. */
  isFilled: boolean;
  onSubmit: () => Promise<unknown>;
  /** Words a failure. Unset, its own message is shown. */
  describeError?: (error: Error) => string;
  /** A quiet button under the main one. */
  alternative?: { label: string; onSelect: () => void };
  children: ReactNode;
}

/** What the login, register and password forms share: one submission at a time, and its outcome in words. */
export function AccountForm(props: AccountFormProps): ReactElement {
  const { submitLabel, isFilled, onSubmit, describeError, alternative, children } = props;
  const { mutate, isPending, error } = useMutation({ mutationFn: onSubmit });

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        mutate();
      }}
    >
      <Stack>
        {children}
        {error && <Alert color="red">{describeError?.(error) ?? error.message}</Alert>}
        <Button type="submit" size="md" mt="xs" disabled={!isFilled} loading={isPending}>
          {submitLabel}
        </Button>
        {alternative && (
          <Button variant="transparent" c="dimmed" onClick={alternative.onSelect}>
            {alternative.label}
          </Button>
        )}
      </Stack>
    </form>
  );
}
