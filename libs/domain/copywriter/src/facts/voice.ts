import type { Fact } from '@brandwright/contracts';

const QUOTATION = /“[^”]*”/g;
/** A "we" that takes in the client, or a colleague, cannot become "I". */
const SHARED =
  /\b(?:together|each other|both|each of us|of us|between us|our (?:team|staff|partners|people)|we (?:all|meet|talk|agree|decide|sit down|get together|go over|look|keep going|start|begin|write|work out)\b(?! (?:with|to|you|your|clients))|let’s)/i;
const SINGULAR: Record<string, string> = {
  we: 'I',
  us: 'me',
  our: 'my',
  ours: 'mine',
  ourselves: 'myself',
  'we’re': 'I’m',
  'we’ve': 'I’ve',
  'we’ll': 'I’ll',
  'we’d': 'I’d',
};
const PLURAL = /\b(?:[Ww]e(?:’\p{Ll}+)?|us|[Oo]ur(?:s|selves)?)\b/u;

/** Words in which the firm is "we", as one adviser says them. Quotations stay as they are. */
export function toSingular(text: string): string {
  return text.replace(
    new RegExp(`“[^”]*”|${PLURAL.source}(?: (are|were)(n’t)?\\b)?`, 'gu'),
    (found, verb?: string, denial?: string) => {
      if (found.startsWith('“')) return found;
      const [pronoun = ''] = found.split(' ');
      const word = SINGULAR[pronoun.toLowerCase()] ?? pronoun;
      const cased = /^O/.test(pronoun) ? `M${word.slice(1)}` : word;
      if (!verb || word !== 'I') return found.replace(pronoun, cased);
      return verb === 'were' ? `I was${denial ?? ''}` : `I am${denial ? ' not' : ''}`;
    },
  );
}

/** Kinds in which "I" is a client, a founder or part of a fixed phrase, and not the firm. */
const OWN_VOICE = new Set(['question', 'story', 'slogan', 'saying', 'term', 'voice', 'audience', 'teller']);

/** A fact that was read, in the firm's voice, or as a question where it cannot be put into that voice. */
export function inVoice(fact: Fact, { isOne, saysYou }: { isOne: boolean; saysYou: boolean }): Fact {
  if (fact.personId || fact.state === 'confirmed' || fact.state === 'declined' || OWN_VOICE.has(fact.kind)) return fact;
  const unquoted = fact.value.replace(QUOTATION, '');
  const ask = (doubt: string): Fact => ({ ...fact, state: 'asked', doubt: fact.doubt ?? doubt });
  if (!isOne && /\b(?:I|me|[Mm]y|myself)\b/.test(unquoted))
    return ask('This says “I,” and the firm says “we.” Who is speaking?');
  // Beside "I", "we" is the adviser and the client.
  if (isOne && PLURAL.test(unquoted) && (SHARED.test(unquoted) || /\b(?:I|me|[Mm]y)\b/.test(unquoted)))
    return ask('This says “we,” and you speak as “I.” Is it right as it stands?');
  const value = isOne ? toSingular(fact.value) : fact.value;
  return !saysYou && /\byour?\b/i.test(unquoted)
    ? { ...ask('This says “you,” which you chose not to. Use it all the same?'), value }
    : { ...fact, value };
}
