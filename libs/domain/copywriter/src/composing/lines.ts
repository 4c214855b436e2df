import { asSentence, tag, wordCount } from '@brandwright/english';
import { isWrittenSentence } from '../facts/grammar';
import { asNounPhrase, inSentence } from '../facts/phrases';

/** How a heading goes on after "the firm", by its first word. */
const OF_THE_FIRM: [RegExp, string][] = [
  [/^(?:co-)?(?:founded|started|built) (?:by|in)\b/i, 'The firm was'],
  [/^(?:run|led|owned|rooted|based|located|focused|(?:\w+-)owned)(?: (?:by|in|on)\b|$)/i, 'The firm is'],
  [/^(?:exclusively|only) for\b/i, 'The firm is'],
  [/^serving .* since \d{4}$/i, 'The firm has been'],
];

/** A heading as a whole sentence, where one can surely be made of it. */
export function asWholeSentence(heading: string): string | undefined {
  const isSaid =
    /^(?:We|I|You|\w+ of us|(?:Every|Each) \S+ (?:gets|has|ends|starts))\b/.test(heading) && wordCount(heading) >= 4;
  const hasVerb = tag(heading).some(({ part }) => part === 'AUX');
  if (isSaid || /[.?!] /.test(heading) || (hasVerb && isWrittenSentence(heading))) return asSentence(heading);
  const words = inSentence(heading);
  const opening = OF_THE_FIRM.find(([pattern]) => pattern.test(heading))?.[1];
  if (opening) return asSentence(`${opening} ${heading.charAt(0).toLowerCase()}${heading.slice(1)}`);
  const lacking = /^No (\p{Ll}[^,;:]*)$/u.exec(heading)?.[1];
  if (!lacking) return undefined;
  const isPlural = /^(?:\S+ )??\S+[^su]s\b/.test(lacking.replace(/ (?:of|from|for|during|on|to|in) .*/, ''));
  return asSentence(`There ${isPlural ? 'are' : 'is'} ${words.replace(/ and (?=(?:we|I) )/, ', and ')}`);
}

/** The firm's own name for something, which tells a reader nothing until they ask. */
export function isOwnTerm(heading: string): boolean {
  return /^The [^,]+$/.test(heading) && wordCount(heading) <= 5;
}

/** A heading as something that a client would find at the firm, with its article. */
export function asFeature(heading: string): string | undefined {
  return /^(?:The|No)\b|\b(?:myself|ourselves|years)\b/i.test(heading) ? undefined : asNounPhrase(inSentence(heading));
}
