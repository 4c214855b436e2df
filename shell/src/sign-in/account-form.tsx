import { Form, SubmitButton, type FormProps } from '@brandwright/form';
import { Button } from '@brandwright/ui';
import type { ReactElement } from 'react';

interface AccountFormProps extends Pick<FormProps, 'form' | 'children'> {
  submitLabel: string;
  /** A quiet button under the main one. */
  alternative?: { label: string; onSelect: () => void };
}

/** The form frame with the full-width buttons of the login, register and password screens. */
export function AccountForm({ submitLabel, alternative, ...frame }: AccountFormProps): ReactElement {
  const buttons = (
    <>
      <SubmitButton size="md" mt="xs">
        {submitLabel}
      </SubmitButton>
      {alternative && (
        <Button variant="transparent" c="dimmed" onClick={alternative.onSelect}>
          {alternative.label}
        </Button>
      )}
    </>
  );
  return <Form {...frame} footer={buttons} isGuarded={false} />;
}
