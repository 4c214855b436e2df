import { isWord } from '../dictionary';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const VOWELS = [...'aeiouy'];
const SOUND_ALIKE = 'ph/f c/s c/k ck/k s/z tch/ch sh/ti sh/ci sh/ch ti/si ti/ci j/g j/dg x/ct ys/ies yed/ied l/le el/le'
  .split(' ')
  .flatMap((pair) => [pair.split('/'), pair.split('/').reverse()]);
const UNWELCOME =
  /^(?:ass(?:es)?$|anus|bitch|cock|crap|cunt|damn|dick|fag|fuck|hoo[kt]er|nigg|penis|piss|porn|pubic|rap(?:e|ist)|shit|slut|stripper|tits?$|whore)/;
const MOST_OFFERED = 3;
const LENGTHS = { twoSlips: 7, longest: 18 };

/** With no table of how often words are used, those that advisers use most go first. */
const LIKELY = new Set(
  `about account accounts advice adviser advisers and annual annuity annuities assets because been before believe benefit
  benefits business client clients college could estate every families family fees fiduciary financial firm first from
  guarantee have help income insurance investment investments just know loans money mortgage need niche other pension
  people plan planner planning plans portfolio really receive retire retired retirement savings separate should taxes
  than that their them there they think this through until want were what when where which with work would year years
  your`.split(/\s+/),
);

/** What comes of spelling by ear, or of fingers out of step. */
function slips(word: string): string[] {
  return [...word].flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    return [
      before + after.charAt(0) + letter + after.slice(1),
      ...(at > 0 ? [letter === before.at(-1) ? before + after : before + letter + letter + after] : []),
      ...SOUND_ALIKE.flatMap(([from = '', to]) =>
        word.startsWith(from, at) ? before + to + word.slice(at + from.length) : [],
      ),
      ...(VOWELS.includes(letter) ? [before + after, ...VOWELS.map((vowel) => before + vowel + after)] : []),
      ...VOWELS.map((vowel) => before + letter + vowel + after),
    ];
  });
}

/** A letter missed, one too many, or a wrong one. The first is seldom the one at fault. */
function edits(word: string): string[] {
  const places = [...word].map((_, at) => at + 1);
  return [
    ...places.flatMap((at) => LETTERS.map((letter) => word.slice(0, at) + letter + word.slice(at))),
    ...places.map((at) => word.slice(0, at) + word.slice(at + 1)),
    ...places.flatMap((at) => LETTERS.map((letter) => word.slice(0, at) + letter + word.slice(at + 1))),
  ];
}

function splits(word: string): string[] {
  const isPart = (part: string): boolean =>
    (part.length > 3 || /^(?:a|i[ns]|o[fn]|to|we|the|and|our)$/.test(part)) && isWord(part);
  return [...word].flatMap((_, at) => {
    const parts = [word.slice(0, at), word.slice(at)];
    return parts.every(isPart) ? parts.join(' ') : [];
  });
}

/**
 * What a word in lower case that no dictionary has may have been meant to be, the likeliest first. The speller's own
 * search takes seconds for a long word, and knows nothing of the trade. Looking `twoSlips` away costs fifty times as much.
 */
export function respell(word: string, { twoSlips = false } = {}): string[] {
  if (word.length > LENGTHS.longest) return [];
  const known = (words: string[]): string[] =>
    [...new Set(words)].filter((each) => isWord(each) && !UNWELCOME.test(each));
  const slipped = slips(word);
  const near = [...known([...slipped, ...edits(word)]), ...splits(word).slice(0, 1)];
  const found = near.length > 0 || !twoSlips || word.length < LENGTHS.twoSlips ? near : known(slipped.flatMap(slips));
  return found.toSorted((a, b) => Number(LIKELY.has(b)) - Number(LIKELY.has(a))).slice(0, MOST_OFFERED);
}
