import type { LeftOut } from '@brandwright/contracts';
import {
  mend,
  readLines,
  soundsSpoken,
  splitSentences,
  withoutFiller,
  wordCount,
  wordsOf,
  type Line,
} from '@brandwright/english';
import { FURNITURE, INSTRUCTION, JOKE, ONE_CLIENT, PRIVATE_MARK } from './asides';
import { splitClauses } from './clauses';
import { REASONS } from './reading';

/** A sentence, a clause of speech or an item of a list, mended. */
export interface Piece {
  slide: string;
  text: string;
  /** As it stands in the answer. */
  quote: string;
  /** `written`: its writer gave it a capital and a full stop. `spoken`: we found where it ends. `jotted`: neither. */
  manner: 'written' | 'jotted' | 'spoken';
  isItem: boolean;
  /** Why nothing may be read from it. */
  barred?: keyof typeof REASONS;
  /** Whether a note on privacy stands near enough that it may be meant. */
  nearPrivate?: boolean;
}

const LONGEST_ANSWER = 4000;
/** In speech, the clauses before a note on privacy that it surely covers, and those that it may. */
const REACH = { sure: 2, possible: 6 };
const ASIDE = / ?[([]([^()[\]]{4,})[)\]]/g;
/** "Keep that" asks for the words before it, and is no part of them. */
const WISH_TO_KEEP =
  /,? (?:(?:please|definitely|so) )?(?:keep|use|put) (?:that|this)(?: one| line| in(?: there)?)?(?: if you can| please)?[.!]?$/i;

/** A heading that ends like a sentence. Short ones are more often items of a list. */
const TITLE = /^(?:\p{Lu}[\p{L}’]* ){4,}\p{Lu}\p{L}*[.!]$/u;

const WHOLE_ANSWER =
  /\b(?:(?:any|none|all) of (?:this|that|it)|this (?:whole )?(?:answer|story|section)|the whole (?:thing|story|answer))\b/i;

const withoutWish = (text: string): string => (PRIVATE_MARK.test(text) ? text : text.replace(WISH_TO_KEEP, ''));

/** The stretch of the typed words that a mended clause came from. */
function quoteOf(clause: string, typed: string): string {
  const parts = typed.split(' ');
  const keys = parts.map((part) => wordsOf(part).join('').replaceAll('’', ''));
  const wanted = new Set(wordsOf(clause).map((word) => word.replaceAll('’', '')));
  const length = Math.min(parts.length, wordCount(clause) + 1);
  const score = (start: number): number =>
    new Set(keys.slice(start, start + length).filter((key) => wanted.has(key))).size;
  const start = keys.reduce((best, key, index) => (wanted.has(key) && score(index) > score(best) ? index : best), 0);
  const end = keys.slice(start, start + length).findLastIndex((key) => wanted.has(key));
  return parts.slice(start, start + Math.max(end, 0) + 1).join(' ');
}

function barOf(text: string): Piece['barred'] {
  if (PRIVATE_MARK.test(text)) return 'private';
  if (FURNITURE.test(text) || TITLE.test(text)) return 'furniture';
  if (INSTRUCTION.test(text)) return 'instruction';
  if (JOKE.test(text)) return 'aside';
  return ONE_CLIENT.test(text) ? 'client' : undefined;
}

/** A remark in brackets may hold sentences of its own, and stays with the sentence that it remarks on. */
function sentencesOf(line: string): string[] {
  return splitSentences(line).reduce<string[]>((sentences, next) => {
    const last = sentences.at(-1) ?? '';
    const isOpen =
      last.lastIndexOf('(') > last.lastIndexOf(')') && line.includes(')', line.indexOf(last) + last.length);
    return isOpen || (last && /^\([^()]*\)\.?$/.test(next))
      ? [...sentences.slice(0, -1), `${last} ${next}`]
      : [...sentences, next];
  }, []);
}

const isFinished = (sentence: string): boolean =>
  /^["'“‘]?[\p{Lu}\d]/u.test(sentence) && /[.?!]["”’')]?$/.test(sentence);

/**
 * `careful`: mostly finished sentences. `hurried`: a capital may be only a name's. `dictated`: a device added the capitals and
 * full stops, which shows in long sentences with no comma at all.
 */
type Hand = 'careful' | 'hurried' | 'dictated';

/** A subject straight after an object, as in "you get me you don't get a recording". */
const TWO_IN_ONE = /\b(?:me|us|them|him|it|that) (?:I|we|you|they) (?:don’t|don't|can|get|just|never)\b/;

function handOf(lines: Line[]): Hand {
  const sentences = lines.flatMap(({ text }) => splitSentences(text)).filter((sentence) => /[.?!]$/.test(sentence));
  const needingCommas = sentences.filter(
    (sentence) =>
      wordCount(sentence) >= 19 ||
      / and .* and /.test(sentence) ||
      /\S (?:which|and (?:there|it|then))\b/.test(sentence),
  );
  const hasCommas = sentences.some((sentence) => /[,;]/.test(sentence));
  if (!hasCommas && (needingCommas.length >= 2 || sentences.some((sentence) => TWO_IN_ONE.test(sentence))))
    return 'dictated';
  return sentences.filter(isFinished).length >= sentences.length * 0.75 ? 'careful' : 'hurried';
}

function readLine({ text: line, role }: Line, slide: string, names: string[], hand: Hand): Piece[] {
  const isItem = role === 'item';
  if (role === 'heading') return [{ slide, text: line, quote: line, manner: 'jotted', isItem, barred: 'furniture' }];
  return sentencesOf(line).flatMap((quote): Piece[] => {
    const mended = mend(quote, names);
    const pauses = mended.match(/[,;:]/g)?.length ?? 0;
    const isDeliberate =
      hand === 'careful' ||
      (hand === 'hurried' &&
        /^\p{Lu}(?:\p{Ll}| )/u.test(quote) &&
        /^(?:We|Our|My|I|The|They|You|Clients|Every\w*|Most|An?)\b/.test(quote) &&
        wordsOf(mended).join() === wordsOf(quote.replaceAll("'", '’')).join());
    const isWritten =
      isFinished(quote) && isDeliberate && !soundsSpoken(mended) && wordCount(mended) <= 32 + 14 * pauses;
    if (!isWritten && (soundsSpoken(mended.replace(/ (?:lol|haha)\b/g, '')) || wordCount(mended) > 20 + 8 * pauses)) {
      return splitClauses(mended).map((clause) => {
        const text = withoutFiller(withoutWish(clause));
        return {
          slide,
          text,
          quote: quoteOf(clause, quote),
          manner: 'spoken',
          isItem,
          barred: barOf(withoutWish(clause)),
        };
      });
    }
    const meant = withoutWish(mended);
    // Brackets hold asides far more often than anything that a reader needs.
    const text = meant.replace(ASIDE, (found, inside: string) => (isWritten && !barOf(inside) ? found : ''));
    const isDoubted = [...meant.matchAll(ASIDE)].some(([, inside = '']) =>
      /\?|\b(?:no|not|maybe|mostly|usually|soon|yet|sometimes|only|except|sort of|kind of)\b/i.test(inside),
    );
    const barred = PRIVATE_MARK.test(meant)
      ? 'private'
      : (barOf(text) ?? (isDoubted && !isWritten ? 'aside' : undefined));
    return [{ slide, text: withoutFiller(text), quote, manner: isWritten ? 'written' : 'jotted', isItem, barred }];
  });
}

/** A note on privacy covers what came before it, unless it has words of its own to cover, and what goes on after it. */
function spreadPrivacy(pieces: Piece[]): Piece[] {
  const marks = pieces.flatMap((piece, index) => (piece.barred === 'private' ? [{ piece, index }] : []));
  return pieces.map((piece, index) => {
    const covers = marks.some(({ piece: mark, index: at }) => {
      if (WHOLE_ANSWER.test(mark.text)) return true;
      if (mark.manner === 'spoken') return at - index <= REACH.sure && index - at <= 1;
      const before = mark.text.slice(0, Math.max(0, mark.text.search(PRIVATE_MARK)));
      const standsAlone = PRIVATE_MARK.test(mark.text) && wordCount(before) < 6;
      const looksAhead = /off[- ]the[- ]record|between (?:us|you)|following|next|:/i.test(mark.text);
      return standsAlone && (at - index === 1 || (looksAhead && index - at === 1));
    });
    const isNear = marks.some(
      ({ piece: mark, index: at }) => at - index <= (mark.manner === 'spoken' ? REACH.possible : 2) && index - at <= 1,
    );
    return covers ? { ...piece, barred: 'private' } : { ...piece, nearPrivate: isNear };
  });
}

/** An answer, piece by piece, with what is not for readers barred. `names` are the firm's, its people's and its town's. */
export function readPieces(answer: string, slide: string, names: string[]): Piece[] {
  const read =
    answer.length > LONGEST_ANSWER ? answer.slice(0, LONGEST_ANSWER).replace(/[^.!?\n]{0,300}$/, '') : answer;
  const rest = answer.slice(read.length).trim();
  const lines = readLines(read);
  const hand = handOf(lines);
  const pieces = lines.flatMap((line) => readLine(line, slide, names, hand));
  const unread: Piece[] = rest
    ? [{ slide, text: '', quote: `${rest.slice(0, 100)}…`, manner: 'jotted', isItem: false, barred: 'length' }]
    : [];
  return [...spreadPrivacy(pieces).filter(({ text, barred }) => text || barred), ...unread];
}

/** `kind` is the fact that the firm could make of it by rewording it. */
export function leaveOut(
  { slide, quote }: Pick<Piece, 'slide' | 'quote'>,
  reason: keyof typeof REASONS,
  kind: string | null,
): LeftOut {
  const canReturn = reason !== 'private' && reason !== 'furniture' && reason !== 'length';
  return { slide, personId: null, quote, reason: REASONS[reason], kind: canReturn ? kind : null };
}
