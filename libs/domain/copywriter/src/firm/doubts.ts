import { SENSITIVE } from '../facts/asides';
import type { Piece } from '../facts/pieces';

const DATED =
  /\b(?:years? later|anniversary|celebrating|last (?:year|month|spring|summer|fall|winter)|this (?:year|month|spring|summer|fall|winter)|in the (?:spring|summer|fall|winter)\b(?<=(?:opened|started|launched).*)|recently|lately|so far|right now|currently|next (?:year|month)|soon\b|planning to|hope to (?:add|hire|offer)|not yet)/i;

export const DOUBTS = {
  wording: 'We tidied this from your words. Does it read as you would say it?',
  alone: 'Would this make sense to a reader who sees nothing around it?',
  backing: 'Does this belong under that heading, and read as you would say it?',
  others: 'This tells what other firms do, which yours cannot vouch for. Could you leave that part out?',
  sensitive: 'This may be personal. Do you want it published?',
  nearPrivate: 'You marked something near this as private. May this be published?',
  figure: 'Is this figure current, and could you show it to an examiner?',
  dated: 'This may go out of date. Is it still true?',
};

export function doubtOf({ text, nearPrivate }: Piece): string | undefined {
  if (nearPrivate) return DOUBTS.nearPrivate;
  if (SENSITIVE.test(text) && /\b(?:my|I (?:was|got|had|went|am)|our (?:own|son|daughter))\b/i.test(text))
    return DOUBTS.sensitive;
  return DATED.test(text) ? DOUBTS.dated : undefined;
}
