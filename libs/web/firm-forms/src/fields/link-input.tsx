import { TextInput, useDebouncedValue, type TextInputProps } from '@brandwright/ui';
import type { ReactElement } from 'react';

const PAUSE_MILLISECONDS = 900;

interface LinkInputProps extends TextInputProps {
  value: string;
  toUrl: (typed: string) => string | null;
}

/** A field for a link. Once typing pauses, it shows the link that the text makes, or says that it makes none. */
export function LinkInput({ toUrl, error, ...input }: LinkInputProps): ReactElement {
  const [settled] = useDebouncedValue(input.value, PAUSE_MILLISECONDS);
  const isSettled = settled === input.value && settled.trim() !== '';
  const url = toUrl(settled);
  return (
    <TextInput
      inputMode="url"
      autoCapitalize="none"
      spellCheck={false}
      error={error ?? (isSettled && !url && 'We can’t make a link of this, so it will be left out of your brand.')}
      styles={{ description: { overflowWrap: 'anywhere' } }}
      {...input}
      description={input.description ?? (url && `Links to ${url.replace(/^https:\/\/(www\.)?|\/$/g, '')}`)}
    />
  );
}
