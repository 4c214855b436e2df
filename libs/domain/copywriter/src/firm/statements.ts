import type { Fact } from '@brandwright/contracts';
import { asSentence, capitalize, tag, withoutStop, wordCount } from '@brandwright/english';
import { SENSITIVE } from '../facts/asides';
import { refusal, speaksOfOthers, type Context } from './context';
import {
  countFinite,
  endsWell,
  isClean,
  isPolished,
  isRoughSentence,
  isWrittenSentence,
  runsOn,
} from '../facts/grammar';
import { spellSmallNumbers } from '../facts/phrases';
import type { Piece } from '../facts/pieces';
import { toFact, type Reading } from '../facts/reading';
import { isOfTheTrade } from '../facts/subjects';

/** By slide, the kind of fact that its whole sentences are. */
export const STATEMENT_KINDS: Record<string, string> = {
  difference: 'practice',
  key_features: 'service',
  team_skills: 'skill',
  process: 'process',
  client_solutions: 'problem',
  client_desires: 'clients',
  importance_to_audience: 'stake',
  benefits_of_you: 'benefit',
};

/** Slides whose "they" is the clients, by the question that was asked. */
const OF_CLIENTS = new Set(['client_solutions', 'client_desires', 'importance_to_audience', 'benefits_of_you']);
const LEANS =
  /^(?:that|this|these|those|it|he|she|his|her|then|later|but|so|yet|instead|also|both(?! of us)|neither|either|others?|such|again|often|lately|next|finally|after that|from there|otherwise|beneath|above all|most(?! \p{L}+s\b| of (?:our|my|the)| people)|many(?! \p{L}+s\b| of (?:our|my|the)| people)|few|some(?! \p{L}+s\b)|none|one(?! of us| \p{L}+)|ours|mine|we do\b(?! not| \p{L}{3})|we don’t\.)|^(?:\S+ ){1,4}(?:it|them|that|this|those|these|then|there|too)\b/iu;
const DATED =
  /\b(?:years? later|last (?:year|month|spring|summer|fall|winter)|this (?:year|month|spring|summer|fall|winter)|in the (?:spring|summer|fall|winter)\b(?<=(?:opened|started|launched).*)|recently|lately|so far|right now|currently|next (?:year|month)|soon\b|planning to|hope to (?:add|hire|offer)|not yet)/i;
const LONGEST_RUN = 420;
/** Questions on the firm's sentences, of which more would not fit into five minutes. */
const MOST_ASKED = 5;

export const DOUBTS = {
  wording: 'We tidied this from your words. Does it read as you would say it?',
  sensitive: 'This may be personal. Do you want it published?',
  nearPrivate: 'You marked something near this as private. May this be published?',
  dated: 'This may go out of date. Is it still true?',
};

/** Whether the reader needs the sentence before it. */
export function leans({ text, slide }: Piece, names: string[]): boolean {
  const first = text.search(/\b(?:he|she|him|his|her)\b/i);
  const isIntroduced =
    names.some((name) => text.slice(0, first).includes(name.split(' ')[0] ?? name)) ||
    /\b(?:my|our|a|an|the) \p{L}+/iu.test(text.slice(0, first));
  return (
    LEANS.test(text) || (first >= 0 && !isIntroduced) || (!OF_CLIENTS.has(slide) && /^(?:they|their)\b/i.test(text))
  );
}

export function doubtOf({ text, nearPrivate }: Piece): string | undefined {
  if (nearPrivate) return DOUBTS.nearPrivate;
  if (SENSITIVE.test(text) && /\b(?:my|I (?:was|got|had|went|am)|our (?:own|son|daughter))\b/i.test(text))
    return DOUBTS.sensitive;
  return DATED.test(text) ? DOUBTS.dated : undefined;
}

/** Rough words are used unasked only when they are brief, about the work, and need nothing around them. */
function isPlain(text: string, slide: string): boolean {
  const opening =
    /^(?:(?:I|we)(?: (?!had|was|were|did|got|want|think|care|just|really|actually)\p{L}+(?<!ed)\b|’ll| can)|you get|every \p{L}+ (?:has|gets|includes|ends|starts))/iu;
  const needsContext =
    /\b(?:it|that|this|those|these|there|here|they|their|them|he|she|him|her|his|like|just|really|actually|because|which|but|again|too|ever|one|thing|things|all|else|either|anything|so(?! you\b))\b|[,\d$]/i;
  return (
    opening.test(text) &&
    wordCount(text) >= 4 &&
    wordCount(text) <= 16 &&
    !needsContext.test(text.replace(/\d+\(\w\)|\b(?:529|457)\b/g, '')) &&
    isOfTheTrade(text) &&
    !OF_CLIENTS.has(slide)
  );
}

/** A list of the firm's ways often drops its "we". */
function withSubject({ text, slide }: Piece, voice: string): string {
  const [first] = tag(`we ${text}`).slice(1);
  const isBare =
    slide === 'difference' &&
    first !== undefined &&
    (/^(?:don’t|never)$/.test(first.lower) ||
      (first.part === 'VERB' && first.lemma === first.lower && tag(text)[0]?.part === 'VERB'));
  return isBare ? `${voice} ${text.charAt(0).toLowerCase()}${text.slice(1)}` : text;
}

/** The firm's whole sentences. One that leans on another is joined to it, and is never used without it. */
export function readStatements(context: Context, voice: string): Reading {
  const reading: Reading = { facts: [], leftOut: [] };
  const asked: Fact[] = [];
  for (const [slide, kind] of Object.entries(STATEMENT_KINDS)) {
    const pieces = context.pieces[slide] ?? [];
    let run: { value: string; quote: string } | undefined;
    const close = (): void => {
      if (run) reading.facts.push(toFact({ ...run, kind, slide }));
      run = undefined;
    };
    // One who cannot tell yet what clients gain is guessing in the rest of the answer.
    const isGuess = pieces.some(({ text }) =>
      /\b(?:don’t know yet|too (?:early|soon|new)|what I expect|I hope|hopefully|no clients yet)\b/i.test(text),
    );
    for (const [index, piece] of pieces.entries()) {
      const isWritten = piece.manner === 'written';
      const text = isWritten
        ? piece.text.replace(/(?<=^(?:We|I|You)(?: am| are| will| can)?) also\b/, '')
        : spellSmallNumbers(withSubject(piece, voice));
      const isWhole =
        !piece.barred &&
        !/[?:]$|^[“‘]/.test(text) &&
        (isWritten ? isWrittenSentence(text) : isRoughSentence(withoutStop(text)));
      const refused = isWhole && refusal(context, piece, text, kind);
      const isLeaning = leans({ ...piece, text }, context.names);
      const doubt =
        doubtOf(piece) ??
        (!isGuess && (isWritten || (text === spellSmallNumbers(piece.text) && isPlain(text, slide)))
          ? undefined
          : DOUBTS.wording);
      const value = asSentence(text);
      if (refused) reading.leftOut.push(refused);
      if (
        isWhole &&
        !refused &&
        !doubt &&
        isWritten &&
        run &&
        isLeaning &&
        run.value.length + value.length < LONGEST_RUN
      ) {
        run = { value: `${run.value} ${value}`, quote: `${run.quote} ${piece.quote}` };
        continue;
      }
      close();
      // The firm cannot vouch for what others do, and the next sentence is its reply to them.
      const isContrast = speaksOfOthers(text) || speaksOfOthers(pieces[index - 1]?.text.slice(0, 30) ?? '');
      if (!isWhole || refused || isLeaning || isContrast) continue;
      if (!doubt) run = { value, quote: piece.quote };
      else if (/^(?:I|We|You|Every|Our|My)\b/.test(value) && wordCount(value) >= 5 && !OF_CLIENTS.has(slide))
        asked.push(toFact({ kind, slide, value, quote: piece.quote, doubt }));
      if (!isWritten) close();
    }
    close();
  }
  const worth = ({ value }: Fact): number => Number(isOfTheTrade(value)) - Number(/n’t\b|\bnever\b/.test(value));
  return {
    ...reading,
    facts: [...reading.facts, ...asked.sort((first, second) => worth(second) - worth(first)).slice(0, MOST_ASKED)],
  };
}

/** The three things to remember. They are headings, so they need no verb. */
export function readStrengths(context: Context): Reading {
  const reading: Reading = { facts: [], leftOut: [] };
  for (const piece of context.pieces.standout ?? []) {
    if (piece.barred || !isClean(piece.text)) continue;
    const text = capitalize(spellSmallNumbers(/[.?!] /.test(piece.text) ? piece.text : withoutStop(piece.text)));
    const refused = refusal(context, piece, text, 'strength');
    const tokens = tag(text);
    const isFinished = /^\p{Lu}/u.test(piece.quote);
    const isSound = isFinished
      ? countFinite(tokens) < 3 || /[,;:.]/.test(text)
      : text.split(/[,.;:] /).every((part) => !runsOn(tag(part))) && endsWell(tokens);
    const isSure =
      isSound &&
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
          doubt: doubtOf(piece) ?? (isSure ? undefined : DOUBTS.wording),
        }),
      );
  }
  return reading;
}
