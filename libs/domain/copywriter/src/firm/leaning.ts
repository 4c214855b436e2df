import type { Piece } from '../facts/pieces';

/** Slides whose "they" is the clients, by the question that was asked. */
export const OF_CLIENTS = new Set(['client_solutions', 'client_desires', 'importance_to_audience', 'benefits_of_you']);
const LEANS =
  /^(?:that|this|these|those|it|he|she|his|her|then|later|but|so|yet|instead|also|both(?! of us)|neither|either|others?|such|again|often|lately|next|finally|after that|from there|otherwise|beneath|above all|most(?! \p{L}+s\b| of (?:our|my|the)| people)|many(?! \p{L}+s\b| of (?:our|my|the)| people)|few|some(?! \p{L}+s\b)|none|one(?! of us| \p{L}+)|ours|mine|we do\b(?! not| \p{L}{3})|we don’t\.)|^(?:\S+ ){1,4}(?:it|them|that(?! (?:is|are|was|were|has|have|we|I|you)\b)|this|those|these|then|there|too)\b/iu;
/** Points at something that was named before. */
const POINTS =
  /\b(?:this|these|those|such|both(?! of us| partners| spouses| \S+ and\b)|the (?:latter|former|rest|same one|other))\b(?! (?:firm|work|practice|business)\b)|^(?:We|I) (?:add|then|do (?:that|it|this))\b/i;

/** Whether the reader needs the sentence before it. The first of an answer leans on the question alone. */
export function leans({ text, slide }: Piece, names: string[], isFirst: boolean): boolean {
  const before = (pronoun: RegExp): string | undefined =>
    pronoun.test(text) ? text.slice(0, text.search(pronoun)) : undefined;
  const [beforeOne, beforeSome] = [before(/\b(?:he|she|him|his|her)\b/i), before(/\b(?:they|them|their)\b/i)];
  const namesOne = (words: string): boolean =>
    names.some((name) => words.includes(name.split(' ')[0] ?? name)) ||
    /\b(?:my|our|a|an|the|each|every) (?:\w+ )?(?:\w+[eo]r|\w*man|client|widow|child|parent|spouse|son|wife|husband|mom|dad|person)\b/iu.test(
      words,
    );
  const lacksOne = beforeOne !== undefined && !namesOne(beforeOne);
  const lacksSome =
    beforeSome !== undefined &&
    !OF_CLIENTS.has(slide) &&
    !/\b(?:clients?|people|famil\w+|couples?|parents|\p{L}+ers|every\w+|any\w+)\b/iu.test(beforeSome);
  // "They feel responsible for them" has two different referents.
  const hasTwo =
    /\bthem\b/.test(text) && /^(?:They|Clients)\b/.test(text) && !/\p{L}s\b.* them\b/u.test(text.replace(/^\S+/, ''));
  return (
    hasTwo ||
    /\balso\b/.test(text) ||
    LEANS.test(text) ||
    POINTS.test(text) ||
    lacksOne ||
    lacksSome ||
    (!isFirst && /^(?:The|All)\b/.test(text))
  );
}
