import { asSentence, tag, uncapitalize, wordCount } from '@brandwright/english';
import { isFinite, isWrittenSentence } from '../facts/grammar';
import { asNounPhrase, inSentence } from '../facts/phrases';

/** How a heading goes on after "the firm", by its first words. */
const OF_THE_FIRM: [RegExp, string][] = [
  [/^(?:serving|run|led|owned|rooted|based|located|focused|\w+-owned)\b.* since \d{4}$/i, 'The firm has been'],
  [/^(?:co-)?(?:founded|started|built) (?:by|in)\b/i, 'The firm was'],
  [/^(?:run|led|owned|rooted|based|located|focused|at home|\w+-owned)(?: (?:by|in|on)\b|$)/i, 'The firm is'],
  [/^(?:exclusively|only) for\b/i, 'The firm is'],
];
const SAID = /^(?:We|I|You|\w+ of us|(?:Every|Each) \S+ (?:gets|has|ends|starts))\b/;

/** Whether a heading's verb is surely one, and no participle as in "records checked by hand". */
function hasVerb(heading: string): boolean {
  const tokens = tag(heading);
  const verb = tokens.find((_, index) => isFinite(tokens, index));
  const isPresent =
    verb?.part === 'AUX' || (verb?.lemma === verb?.lower && /^\S+s \S+ (?:around|with|in|at|on) /.test(heading));
  return (
    (isPresent && isWrittenSentence(heading)) ||
    /^An? (?:\S+ ){1,3}\p{Ll}+s (?:your|the|every|each) (?!year|month|day)/u.test(heading)
  );
}

/** A heading as a whole sentence, where one can surely be made of it. */
export function asWholeSentence(heading: string): string | undefined {
  if ((SAID.test(heading) && wordCount(heading) >= 4) || /[.?!] /.test(heading) || hasVerb(heading))
    return asSentence(heading);
  const opening = OF_THE_FIRM.find(([pattern]) => pattern.test(heading))?.[1];
  if (opening) return asSentence(`${opening} ${uncapitalize(heading)}`);
  const lacking = /^No (\p{Ll}[^,;:]*)$/u.exec(heading)?.[1];
  if (!lacking) return undefined;
  const isPlural = /[^su]s\b/.test(lacking.replace(/ (?:of|from|for|during|on|to|in) .*/, ''));
  return asSentence(`There ${isPlural ? 'are' : 'is'} no ${lacking.replace(/ and (?=(?:we|I) )/, ', and ')}`);
}

/** The firm's own name for something, which tells a reader nothing until they ask. */
export function isOwnTerm(heading: string): boolean {
  return /^The [^,]+$/.test(heading) && wordCount(heading) <= 5;
}

/** A heading as something that the firm offers, with its article. */
export function asFeature(heading: string): string | undefined {
  if (/^(?:The|No|Your)\b|\b(?:myself|ourselves|years|also|too|theirs)\b/i.test(heading)) return undefined;
  // A closing list, as in "a plan for options, shares and bonuses", is no part of the phrase's grammar.
  const [, phrase = '', listed = ''] = /^(.*?)((?:, [^ ,]+)+,? and [^ ,]+)?$/.exec(inSentence(heading)) ?? [];
  const whole = asNounPhrase(phrase);
  return whole && whole + listed;
}
