import { Alert, Button, Group, Stack, useUnsavedWork, type ButtonProps } from '@brandwright/ui';
import { createContext, use, type ReactElement, type ReactNode } from 'react';
import type { FormStatus } from './use-form';

const Submission = createContext({ disabled: false, loading: false });

/** A form's main button, for a form that lays out its own. */
export function SubmitButton(props: ButtonProps): ReactElement {
  return <Button type="submit" {...use(Submission)} {...props} />;
}

export interface FormProps {
  form: FormStatus;
  /** With it, the form ends in its button, and in Cancel if there is an `onCancel`. */
  submitLabel?: string;
  onCancel?: () => void;
  /** A condition besides that the required fields are filled. */
  canSubmit?: boolean;
  /** The form's own buttons, which stand under any failure. */
  footer?: ReactNode;
  /** False where nothing is lost by leaving, as with a password that is only being checked. */
  isGuarded?: boolean;
  'aria-labelledby'?: string;
  children: ReactNode;
}

/** The frame of every form: one submission at a time, its failure in words, and typed text declared as unsaved work. */
export function Form(props: FormProps): ReactElement {
  const { form, submitLabel, onCancel, canSubmit = true, footer, isGuarded = true, children, ...naming } = props;
  const disabled = !canSubmit || !form.isComplete;
  useUnsavedWork(isGuarded && form.isChanged && !form.isPending, { discard: form.reset });

  return (
    // A field that is about the user says so itself. The others must not be filled in with the user's own details.
    <form
      {...naming}
      autoComplete="off"
      onSubmit={(event) => {
        event.preventDefault();
        if (!disabled && !form.isPending) form.submit(event);
      }}
    >
      <Submission value={{ disabled, loading: form.isPending }}>
        <Stack gap="md">
          {children}
          {form.problem && <Alert color="red">{form.problem}</Alert>}
          {footer}
          {submitLabel && (
            <Group justify="flex-end" gap="sm" mt="xs">
              {onCancel && (
                <Button variant="default" onClick={onCancel}>
                  Cancel
                </Button>
              )}
              <SubmitButton>{submitLabel}</SubmitButton>
            </Group>
          )}
        </Stack>
      </Submission>
    </form>
  );
}
