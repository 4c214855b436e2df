import { isMinorWord, tag, type Token } from '@brandwright/english';
import { numbersIn } from '../guard/invention';
import { JOINING_WORDS } from './plain-words';

/** A word that carries meaning, with what its sentence makes of it. */
export interface Mention {
  word: string;
  /** Two words are the same if they share one. */
  stems: string[];
  part: Token['part'];
  isNegated: boolean;
  /** Said of a relative or a colleague. */
  isOfAnother: boolean;
  /** `none`: its clause has no verb, or one such as “earned”, whose result lasts. */
  time: 'past' | 'present' | 'none';
  /** In progress or lapsed. */
  isUnheld: boolean;
  /** What somebody is: “nurse” in “I was a nurse”. */
  isRole: boolean;
  /** Its clause is about the reader or the clients. */
  isOfClients: boolean;
  /** The same for words with no comma, “and” or new clause between them. */
  phrase: number;
}

const NEGATOR = /^(?:no|not|never|nor|neither|none|nobody|nothing|without|cannot|hardly|\p{L}+n’t)$/u;
const OPENER =
  /^(?:[;:.!?—–()]|but|so|because|while|although|though|when|where|who|which|before|after|until|just|now|yet)$/;
const SUBJECT = /^(?:i|we|he|she|they|you|it|my|our|his|her|their|your)(?:’|$)/;
const KIN =
  /^(?:wife|husband|spouse|partner|fianc\p{L}+|father|mother|dad|mom|parent|son|daughter|child|children|kid|brother|sister|grand\p{L}+|uncle|aunt|cousin|family|friend|coworker|colleague|mentor|boss)(?:s|’s)?$/u;
const POSSESSIVE = /^(?:my|our|his|her|their|\p{L}+’s)$/u;
const BE = /^(?:am|is|are|was|were|be|been|being|became|become|as|\p{L}+’(?:m|re)|(?:he|she)’s)$/u;
const PAST =
  /\b(?:(?:was|were|had|did)(?:n’t)?|previously|formerly|once|earlier|used to|ago|no longer)\b|^(?:before|after)\b/;
const PRESENT = /^(?:am|(?:is|are|has|have|do|does)(?:n’t)?|can’t|won’t|\p{L}+’(?:m|re|ve|ll)|(?:he|she|it)’s)$/u;
const LASTING = /^(?:earn|receive|graduate|complete|found|join|start|open|grow|bear|marry|base|name|build|choose)$/;
const UNHELD =
  /\b(?:studying|pursuing|toward|towards|in progress|candidate|enrolled|preparing|completing|finishing|earning|sitting for|working on|exam|(?:plans|hopes) to|inactive|lapsed|expired)\b/;
const CLIENTS_ARE = /\b(?:(?:you|clients|they|who) are|you’re|are you|such as)\b/;
/** Small words that a sentence can be false by. */
const SWEEPING = new Set(['all', 'every', 'most']);

/** The forms by which a word is compared, so that “planning” meets “plans”. */
export function stemOf(word: string): string {
  const bare = word.toLowerCase().replace(/’s?$|[®℠™.]/g, '');
  const stem = bare.replace(/ies$|ied$/, 'y').replace(/(?<=.{3})(?:ing|ed|ly|(?<!s)s)$/, '');
  return numbersIn(bare)[0] ?? stem.replace(/(?<=.{3})e$/, '').replace(/(\p{L})\1$/u, '$1');
}

const isVerb = (token?: Token): boolean => token?.part === 'VERB' || token?.part === 'AUX';

/** The tagger often takes the verb after a name for a noun or an adjective. */
function tokensOf(sentence: string): Token[] {
  const tokens = tag(sentence);
  const at = tokens.findIndex(({ part, lower }) => part !== 'PROPN' && !/^(?:i|we|he|she)$/.test(lower));
  const isMissed = at > 0 && !tokens.some(isVerb) && /^\p{Ll}+(?:ed|s)$/u.test(tokens[at]?.text ?? '');
  return tokens.map((token, index) => (isMissed && index === at ? { ...token, part: 'VERB' } : token));
}

function clausesOf(tokens: Token[]): Token[][] {
  const clauses: Token[][] = [[]];
  tokens.forEach((token, at) => {
    const [next, second, third] = tokens.slice(at + 1).filter(({ part }) => part !== 'ADV');
    const hasSubject =
      SUBJECT.test(next?.lower ?? '') ||
      (next?.part === 'PROPN' && (isVerb(second) || (second?.part === 'PROPN' && isVerb(third))));
    const isJoint =
      /^(?:,|and)$/.test(token.lower) && (hasSubject || (isVerb(next) && !/ing$/.test(next?.lower ?? '')));
    if (isJoint || OPENER.test(token.lower)) clauses.push([]);
    clauses.at(-1)?.push(token);
  });
  return clauses;
}

function timeOf(clause: Token[]): Mention['time'] {
  if (PAST.test(clause.map(({ lower }) => lower).join(' '))) return 'past';
  const verb = clause.find(
    (token, at) =>
      PRESENT.test(token.lower) || (isVerb(token) && !/ing$/.test(token.lower) && clause[at - 1]?.lower !== 'to'),
  );
  if (!verb) return 'none';
  if (
    PRESENT.test(verb.lower) ||
    verb.lower.endsWith('s') ||
    (verb.lower === verb.lemma && !/[^e]ed$/.test(verb.lower))
  )
    return 'present';
  return LASTING.test(verb.lemma) ? 'none' : 'past';
}

function namesAnother(clause: Token[], at: number, others: string[]): boolean {
  const { lower, text } = clause[at] as Token;
  if (/^(?:married|engaged)$/.test(lower) || others.includes(text)) return true;
  const isOwned = clause.slice(Math.max(0, at - 2), at).some((token) => POSSESSIVE.test(token.lower));
  return KIN.test(lower) && (isOwned || (clause[at + 1]?.lower === 'of' && !/^(?:partner|family)/.test(lower)));
}

/** The words of a sentence that carry meaning. `others` are the names of relatives. */
export function mentionsOf(sentence: string, others: string[] = []): Mention[] {
  const mentions: Mention[] = [];
  let phrase = 0;
  // As the subject, another person holds the rest of the sentence. As an object, only up to the next “and”.
  let another: 'subject' | 'object' | undefined;
  for (const clause of clausesOf(tokensOf(sentence))) {
    const time = timeOf(clause);
    const said = clause.map(({ lower }) => lower).join(' ');
    const [isUnheld, isOfClients] = [UNHELD.test(said), CLIENTS_ARE.test(said)];
    const [opener, first] = clause;
    const hasOwnSubject = SUBJECT.test(first?.lower ?? '') || (first?.part === 'PROPN' && clause.some(isVerb));
    if (hasOwnSubject || (another === 'object' && !/^(?:who|\()$/.test(opener?.lower ?? ''))) another = undefined;
    let [isNegated, isFormer, isPredicate, hasVerb] = [false, false, false, false];
    phrase++;
    clause.forEach((token, at) => {
      const { lower, part, lemma } = token;
      const next = clause[at + 1];
      if (/^(?:,|and|or)$/.test(lower)) [phrase, isFormer] = [phrase + 1, false];
      if (lower === 'and' && another === 'object') another = undefined;
      if (NEGATOR.test(lower) && !/^(?:only|just|longer)$/.test(next?.lower ?? '')) isNegated = true;
      if (/^(?:former|retired)$|^ex-/.test(lower)) isFormer = true;
      if (BE.test(lower) || (/^an?$/.test(lower) && /^(?:,|and|from|by)?$/.test(clause[at - 1]?.lower ?? ''))) {
        isPredicate = true;
      } else if (part === 'ADP' || (part === 'VERB' && next?.part !== 'NOUN') || part === 'PART') isPredicate = false;
      const isMarker = namesAnother(clause, at, others);
      const isSmall = (isMinorWord(lower) || JOINING_WORDS.includes(lower)) && !SWEEPING.has(lower);
      const counts = lower === 'one' ? next?.part === 'NOUN' : !isSmall && !NEGATOR.test(lower);
      const pieces = counts ? token.text.split('-').filter((piece) => /[\p{L}\d]/u.test(piece)) : [];
      for (const word of pieces.filter((piece) => pieces.length === 1 || !/^(?:ex|non|no|free)$/i.test(piece))) {
        mentions.push({
          word,
          stems: pieces.length === 1 ? [stemOf(word), stemOf(lemma)] : [stemOf(word)],
          part,
          isNegated: isNegated || /^non?-|-free$/.test(lower),
          isOfAnother: another !== undefined && !isMarker,
          time: isFormer ? 'past' : time,
          isUnheld,
          isRole: isPredicate && /^(?:NOUN|PROPN)$/.test(part) && !/^(?:NOUN|PROPN)$/.test(next?.part ?? ''),
          isOfClients,
          phrase,
        });
      }
      if (isMarker)
        another ??= hasVerb || next?.lower === 'of' || /^(?:married|engaged)$/.test(lower) ? 'object' : 'subject';
      hasVerb ||= isVerb(token);
    });
  }
  return mentions;
}
