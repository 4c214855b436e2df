import { asSentence, withoutStop, wordCount } from '@brandwright/english';
import { refusal, type Context } from './context';
import { isClean, isRoughSentence, isWrittenSentence } from '../facts/grammar';
import type { Piece } from '../facts/pieces';
import { toFact, type Reading } from '../facts/reading';
import { doubtOf, DOUBTS } from './doubts';

const LONGEST_STORY = 900;
/** The share of its words that must be told, from the start and without a gap, for the story to have its point. */
const ENOUGH = { written: 0.5, rough: 0.7 };
const SIGN_OFF =
  /^(?:(?:and|so) )?that(?:’s| is| was) (?:\w+ ){0,2}(?:it|the (?:\w+ )?(?:story|idea)|how it (?:\w+ )?(?:started|began))\b|^here (?:we are|I am)/i;

export const REACHES_THE_FIRM =
  /\b(?:found(?:ed|er|ing)|open(?:ed|ing)?|start(?:ed)?|began|launch(?:ed)?|establish(?:ed)?|firm|practice|my (?:whole )?(?:work|occupation))\b/i;

function tidy({ text, manner }: Piece): string {
  if (manner === 'written') return text;
  const spoken = text
    .replace(/\b(had|was|met|saw|found|got) this (?=\S)/, '$1 a ')
    .replace(/\ba (?=[aeio])/, 'an ')
    .replace(/ for real$/, '');
  return asSentence(spoken.replace(/\bI just did it$/, 'I made it my work'));
}

/** Why the firm exists, as one fact: with a part missing, a story says something else. */
export function readStory(context: Context): Reading {
  const pieces = (context.pieces.inspiration ?? []).filter(
    ({ text, barred }) => barred !== 'furniture' && barred !== 'length' && !SIGN_OFF.test(text),
  );
  const leftOut = pieces.flatMap((piece) => (piece.barred ? [] : (refusal(context, piece, piece.text, 'story') ?? [])));
  const open = pieces.filter((piece) => !piece.barred && !leftOut.some(({ quote }) => quote === piece.quote));
  const isSure = (piece: Piece): boolean =>
    open.includes(piece) &&
    !doubtOf(piece) &&
    (piece.manner === 'written'
      ? isWrittenSentence(piece.text) || (isClean(piece.text) && wordCount(piece.text) < 5)
      : isRoughSentence(withoutStop(tidy(piece))));
  const gap = pieces.findIndex((piece) => !isSure(piece));
  const told = pieces.slice(0, gap < 0 ? undefined : gap);
  const size = (some: Piece[]): number => some.reduce((sum, { text }) => sum + wordCount(text), 0);
  const isWritten = told.every(({ manner }) => manner === 'written');
  const hasEnding = gap < 0 || told.some(({ text }) => REACHES_THE_FIRM.test(text));
  const isWhole = told.length > 0 && hasEnding && size(told) >= size(pieces) * ENOUGH[isWritten ? 'written' : 'rough'];

  const used = (isWhole ? told : open.filter(({ text }) => wordCount(text) >= 3)).filter(
    (_, index, all) =>
      all
        .slice(0, index + 1)
        .map(tidy)
        .join(' ').length <= LONGEST_STORY,
  );
  const isProse = used.some(isSure) || used.filter(({ text }) => isClean(text)).length >= 3;
  const unsure = isWhole ? undefined : (used.map(doubtOf).find((each) => each === DOUBTS.sensitive) ?? DOUBTS.wording);
  // A story is one event, so a wish to keep back any of it may reach to its first word.
  const doubt = pieces.some(({ barred }) => barred === 'private') ? DOUBTS.nearPrivate : unsure;
  const [value, quote] = [used.map(tidy).join(' '), used.map((piece) => piece.quote).join(' … ')];
  return {
    facts: isProse ? [toFact({ kind: 'story', slide: 'inspiration', value, quote, doubt, single: true })] : [],
    leftOut,
  };
}
