import { splitAtPauses, tag, type Token } from '@brandwright/english';
import { countFinite, endsWell, isFinite, LINKS, REPORTING } from './grammar';

const CONDITION = /^(?:if|when|whenever|unless|because|since|once|until|after|before|while|whether|say|suppose)$/;
const NEW_SUBJECT = /^(?:i|we|you|they|he|she|it|there|that|nobody|everybody|everyone|people|clients)(?:’\w+)?$/;
const STARTS_SUBJECT = /^(?:my|our|every|the|most|a|their|your|his|her|each)$/;

/** Whether a subject and its verb begin here. */
function opensClause(tokens: Token[], index: number): boolean {
  const start = /^(?:then|eventually|also|now|usually|later|so|honestly|really|when|if)$/.test(
    tokens[index]?.lower ?? '',
  )
    ? index + 1
    : index;
  const { lower = '' } = tokens[start] ?? {};
  const reach = NEW_SUBJECT.test(lower) ? 3 : STARTS_SUBJECT.test(lower) ? 7 : 0;
  const ahead = tokens.slice(start, start + reach);
  const verb = ahead.findIndex((_, offset) => isFinite(tokens, start + offset));
  const isCut = ({ lower: word }: Token, offset: number): boolean =>
    offset > 0 && (LINKS.has(word) || NEW_SUBJECT.test(word) || /^(?:and|or|,)$/.test(word));
  return verb >= 0 && !ahead.slice(0, verb + 1).some(isCut);
}

/** "I" or "we" with no word to join it, which is a new sentence unless it describes a noun: "the plan we wrote". */
function startsAfresh(tokens: Token[], from: number, index: number): boolean {
  const clause = tokens.slice(from, index);
  const last = clause.at(-1);
  if (!last || !/^(?:i|we)(?:’\w+)?$/.test(tokens[index]?.lower ?? '')) return false;
  if (last.lower === ',') return countFinite(clause) > 0;
  if (LINKS.has(last.lower) || REPORTING.has(last.lemma) || !endsWell(clause) || countFinite(clause) === 0)
    return false;
  const mayBeDescribed =
    last.part !== 'ADV' &&
    clause.slice(-3).some(({ lower }) => /^(?:the|every|any|all|only|\w+thing|what)$/.test(lower));
  const deniesAgain = /^(?:don’t|never|won’t|also)$/.test(tokens[index + 1]?.lower ?? '');
  return deniesAgain || !mayBeDescribed;
}

function splitStretch(text: string): string[] {
  const tokens = tag(text);
  const clauses: string[] = [];
  let from = 0;
  const cut = (end: number, next: number): void => {
    clauses.push(text.slice(tokens[from]?.start, tokens[end]?.start).replace(/[\s,]+$/, ''));
    from = next;
  };
  for (let index = 1; index < tokens.length; index++) {
    const { lower = '' } = tokens[index] ?? {};
    const clause = tokens.slice(from, index);
    // What follows a condition holds only under it.
    const isConditional = clause.slice(0, 2).some((token) => CONDITION.test(token.lower)) && countFinite(clause) < 2;
    if (index <= from + 1 || isConditional) continue;
    const isConsequence = lower === 'so' && /^(?:eventually|in|then|now|anyway)$/.test(tokens[index + 1]?.lower ?? '');
    const goesOn = lower === 'and' && (tokens[index + 1]?.lower === 'then' || opensClause(tokens, index + 1));
    if (isConsequence || goesOn) cut(index, index + 1);
    else if (startsAfresh(tokens, from, index)) cut(index, index);
  }
  cut(tokens.length, tokens.length);
  return clauses;
}

/** The clauses of mended words that run on without punctuation. One that cannot be told from the next stays with it. */
export function splitClauses(text: string): string[] {
  return splitAtPauses(text)
    .flatMap(splitStretch)
    .map((clause) => clause.replace(/(?:,? (?:and|so|but|then|like))+$/, ''))
    .filter((clause) => /\p{L}{2}/u.test(clause) && !/^(?:and|so|but|then|well|like|okay|oh)$/i.test(clause));
}
