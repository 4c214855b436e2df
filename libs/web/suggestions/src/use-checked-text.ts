import { useCall } from '@brandwright/api-client';
import { LIMITS } from '@brandwright/contracts';
import { useDebouncedValue } from '@brandwright/ui';
import { useMemo, useState } from 'react';
import { carryOver, type CheckedText } from './checked-text';

const PAUSE_MILLISECONDS = 900;
const NOTHING: CheckedText = { text: '', suggestions: [] };

/** Of a text past the limit, as many whole words as fit. */
function checkedPart(text: string): string {
  const part = text.slice(0, LIMITS.proofreadCharacters);
  return part === text ? text : part.slice(0, part.lastIndexOf(' ') + 1);
}

interface Checking {
  /** Always for the text as it is now. */
  checked: CheckedText;
  /** Takes a text whose suggestions are already known, so that they stay in view until it is checked again. */
  adopt: (checked: CheckedText) => void;
  hasFailed: boolean;
}

/** Checks a text once typing has paused. */
export function useCheckedText(text: string, given: readonly string[]): Checking {
  const [settled] = useDebouncedValue(checkedPart(text), PAUSE_MILLISECONDS);
  const names = given.slice(0, LIMITS.proofreadNames).map((name) => name.slice(0, LIMITS.nameCharacters));
  const { data: found, isError } = useCall(
    'POST /v1/text/suggestions',
    settled.trim() ? { body: { text: settled, names } } : null,
    { staleTime: Infinity, retry: false },
  );
  const data = useMemo(() => found && { ...found, text: settled }, [found, settled]);
  const [known, adopt] = useState(NOTHING);
  const [taken, setTaken] = useState<CheckedText>();
  if (data && data !== taken) {
    setTaken(data);
    adopt(data);
  }
  return { checked: carryOver(data?.text === text ? data : known, text), adopt, hasFailed: isError };
}
