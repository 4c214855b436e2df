import { capitalize, tag, withoutStop, wordCount } from '@brandwright/english';
import { countFinite, endsWell, isClean, isPolished, runsOn } from '../facts/grammar';
import { spellSmallNumbers } from '../facts/phrases';
import { toFact, type Reading } from '../facts/reading';
import { refusal, type Context } from './context';
import { doubtOf, DOUBTS } from './doubts';

/** Marks of a line that was said, and not composed. */
const SPOKEN =
  /^(?:Ran|Built|Did|Sold|Spent|Grew|Worked) (?!by|for|around|on)|\b(?:actually|really|own self|going to|that’s|and counting|still \w+ing)\b/i;
/** A total that grows, or a number with a remark on it. */
const FIGURE =
  /\b(?:over|more than|nearly) \$?\d[\d,.]{2,}|\d ?(?:million|billion)\b|\([^)]*\b(?:figure|check\w*|verify|confirm)\b/i;

/** The capitals, and the comma of "this, not that", which a hurried line leaves out. */
function punctuate(line: string): string {
  const contrast = tag(line).find(
    ({ lower }, index, tokens) =>
      lower === 'not' &&
      index > 1 &&
      /^(?:NOUN|PROPN|ADV|ADJ)$/.test(tokens[index - 1]?.part ?? '') &&
      !tokens[index - 1]?.text.includes('’'),
  );
  const parted = contrast ? `${line.slice(0, contrast.start - 1)}, ${line.slice(contrast.start)}` : line;
  return parted
    .split(/(?<=[?!]|(?<![ap]\.m)\.) /)
    .map(capitalize)
    .join(' ');
}

/** The three things to remember. They are headings, so they need no verb. */
export function readStrengths(context: Context): Reading {
  const reading: Reading = { facts: [], leftOut: [] };
  for (const piece of context.pieces.standout ?? []) {
    if (piece.barred || !isClean(piece.text)) continue;
    const text = punctuate(spellSmallNumbers(/[.?!] /.test(piece.text) ? piece.text : withoutStop(piece.text)));
    const refused = refusal(context, piece, text, 'strength');
    const tokens = tag(text);
    const isFinished = /^\p{Lu}/u.test(piece.quote);
    const isSound = isFinished
      ? countFinite(tokens) < 3 || /[,;:.]/.test(text)
      : text.split(/[,.;:] /).every((part) => !runsOn(tag(part))) && endsWell(tokens);
    const isSure =
      isSound &&
      !SPOKEN.test(text) &&
      !(!isFinished && / so (?!you\b)/.test(text)) &&
      isPolished(text.replace(/\$\d[\d,]*| & |(?<=\d)%/g, ' ')) &&
      wordCount(text) >= 2 &&
      wordCount(text) <= 14 &&
      text.length <= 100;
    if (refused) reading.leftOut.push(refused);
    else if (text.length <= 200)
      reading.facts.push(
        toFact({
          kind: 'strength',
          slide: piece.slide,
          value: text,
          quote: piece.quote,
          doubt:
            doubtOf(piece) ??
            (FIGURE.test(piece.quote) ? DOUBTS.figure : undefined) ??
            (isSure ? undefined : DOUBTS.wording),
        }),
      );
  }
  return reading;
}
