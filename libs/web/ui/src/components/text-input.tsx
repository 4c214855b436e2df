import { bareAddress } from '@brandwright/contracts';
import { TextInput as PlainInput, type TextInputProps } from '@mantine/core';
import type { ReactElement, RefAttributes } from 'react';

/** Mantine's. With `type="email"` it keeps only the address of a pasted `Pat Lee <pl@a.example>`, which browsers refuse. */
export function TextInput({ onChange, ...props }: TextInputProps & RefAttributes<HTMLInputElement>): ReactElement {
  return (
    <PlainInput
      {...props}
      onChange={(event) => {
        const input = event.currentTarget;
        const value = props.type === 'email' ? bareAddress(input.value) : input.value;
        // Setting it moves the caret.
        if (value !== input.value) input.value = value;
        onChange?.(event);
      }}
    />
  );
}
