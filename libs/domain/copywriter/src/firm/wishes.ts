import { tag, withoutStop, wordCount } from '@brandwright/english';
import { openPieces, type Context } from './context';
import { countFinite, endsWell, isPolished, runsOn } from '../facts/grammar';
import { spellSmallNumbers } from '../facts/phrases';
import { toFact, type Reading } from '../facts/reading';

const WANTING =
  /^(?:(?:and|but|really|mostly|most|all|what) )*(?:(?:they|clients|most of them) (?:\w+ly |just |all )?)?(?:want|hope|would like) (?=to )/i;
const MOST = 2;

/** What clients want, from rough words: the first thing after "want to", where it is surely whole. */
export function readWishes(context: Context): Reading {
  const facts = openPieces(context, 'client_desires').flatMap((piece) => {
    if (piece.manner === 'written' || piece.nearPrivate || !WANTING.test(piece.text)) return [];
    const [first = ''] = withoutStop(piece.text.replace(WANTING, '')).split(/, | and (?=to )/);
    const value = spellSmallNumbers(first);
    const tokens = tag(`they want ${value}`);
    const isWhole =
      wordCount(value) >= 4 &&
      wordCount(value) <= 11 &&
      endsWell(tokens) &&
      !runsOn(tokens) &&
      countFinite(tokens) === 1;
    const isPlain =
      !/\b(?:it|that|this|he|she|him|her|I|we|me|like|just|mama|mom|dad|not|the|one|once|till)\b| and .* and /i.test(
        value,
      );
    return isWhole && isPlain && isPolished(value) && context.guard.trusts(value)
      ? toFact({ kind: 'wish', slide: piece.slide, value, quote: piece.quote })
      : [];
  });
  return { facts: facts.slice(0, MOST), leftOut: [] };
}
