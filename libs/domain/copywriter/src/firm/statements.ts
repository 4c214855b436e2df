import type { Fact } from '@brandwright/contracts';
import { wordCount } from '@brandwright/english';
import { leaveOut } from '../facts/pieces';
import { standsAlone } from '../facts/prose';
import { toFact, type Reading } from '../facts/reading';
import { isOfTheTrade } from '../facts/subjects';
import { ACCOUNT_KINDS, readAccount, writesWithCare } from './accounts';
import { readBackings } from './backing';
import { refusal, speaksOfOthers, type Context } from './context';
import { DOUBTS } from './doubts';
import { judgeSentences, type Sentence } from './sentences';

/** By slide, the kind of fact that one of its sentences is by itself. */
const SENTENCE_KINDS: Record<string, string> = {
  difference: 'practice',
  key_features: 'service',
  client_solutions: 'service',
  team_skills: 'skill',
};

/** By slide, the kind of fact that the firm could make of its words. */
export const STATEMENT_KINDS: Record<string, string> = { ...ACCOUNT_KINDS, ...SENTENCE_KINDS };

/** Questions on the firm's sentences, of which more would not fit into five minutes. */
const MOST_ASKED = 4;
const LONGEST_ROUGH = 16;

/** Rough words are used unasked only when they are brief and have no comma to misplace. */
function isSure({ isClean, text, piece }: Sentence): boolean {
  const isBrief = piece.slide === 'difference' && wordCount(text) <= LONGEST_ROUGH && !/[,$]| and (?:we|I) /.test(text);
  return isClean && standsAlone(text) && (piece.manner === 'written' || isBrief);
}

function toStatement(sentence: Sentence, kind: string): Fact {
  const { slide, quote, manner } = sentence.piece;
  const unsure = manner === 'written' ? DOUBTS.alone : DOUBTS.wording;
  const doubt = sentence.doubt ?? (isSure(sentence) ? undefined : unsure);
  return toFact({ kind, slide, value: sentence.text, quote, doubt });
}

/** The firm's own prose: whole answers as paragraphs, a sentence behind each strength, and sentences that can stand anywhere. */
export function readStatements(context: Context, voice: string, strengths: Fact[]): Reading {
  const answers = Object.keys(STATEMENT_KINDS).map((slide) => ({ slide, own: judgeSentences(context, slide, voice) }));
  const all = answers.flatMap(({ own }) => own);
  const isCareful = writesWithCare(all);
  const accounts = isCareful ? answers.flatMap(({ slide, own }) => readAccount(context, slide, own)) : [];
  const ofTheFirm = all.filter(({ piece }) => piece.slide in SENTENCE_KINDS);
  const backings = readBackings(context, strengths, ofTheFirm, isCareful);

  const reading: Reading = { facts: [...accounts, ...backings], leftOut: [] };
  const asked: Fact[] = [];
  for (const sentence of all.filter(({ isWhole }) => isWhole)) {
    const { piece, text, isLeaning } = sentence;
    const kind = SENTENCE_KINDS[piece.slide];
    const isHeld = (facts: Fact[]): boolean => facts.some(({ quote }) => quote.includes(piece.quote));
    if (isHeld(backings) || (isHeld(accounts) && !isSure(sentence))) continue;
    const isApt = !isLeaning && !speaksOfOthers(text) && /^(?:I|We|You|Every|Each|Our|My|Clients)\b/.test(text);
    const refused = refusal(context, piece, text, STATEMENT_KINDS[piece.slide] ?? '');
    const fact = kind && isApt && !refused && wordCount(text) >= 5 && toStatement(sentence, kind);
    if (fact) (fact.doubt ? asked : reading.facts).push(fact);
    else if (!isHeld(accounts))
      reading.leftOut.push(
        refused ?? leaveOut(piece, speaksOfOthers(text) ? 'others' : 'leaning', STATEMENT_KINDS[piece.slide] ?? null),
      );
  }
  const worth = ({ value }: Fact): number => Number(isOfTheTrade(value)) - Number(/n’t\b|\bnever\b/.test(value));
  reading.facts.push(...asked.sort((first, second) => worth(second) - worth(first)).slice(0, MOST_ASKED));
  return reading;
}
