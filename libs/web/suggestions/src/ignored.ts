import type { Suggestion } from '@brandwright/contracts';
import { createStore, useStore } from '@brandwright/ui';
import { excerpt } from './checked-text';

const ignored = createStore<ReadonlySet<string>>(new Set());

/** A word is ignored in every field. Grammar is right or wrong by its place, so it is ignored before one word only. */
function keyOf(text: string, suggestion: Suggestion): string {
  const { typed, after } = excerpt(text, suggestion);
  return [suggestion.kind, typed, suggestion.kind === 'grammar' ? /\p{L}+/u.exec(after) : ''].join(' ');
}

export function ignore(text: string, suggestion: Suggestion): void {
  ignored.set((keys) => new Set(keys).add(keyOf(text, suggestion)));
}

/** Those that the user has not ignored since the page was loaded. */
export function useUnignored(text: string, suggestions: Suggestion[]): Suggestion[] {
  const keys = useStore(ignored);
  return suggestions.filter((suggestion) => !keys.has(keyOf(text, suggestion)));
}
