import type { Fact } from '@brandwright/contracts';
import { asSentence, tag, withoutStop, wordCount } from '@brandwright/english';
import { isRoughSentence, isWrittenSentence } from '../facts/grammar';
import { spellSmallNumbers } from '../facts/phrases';
import { leaveOut, type Piece } from '../facts/pieces';
import { toFact, type Reading } from '../facts/reading';
import { isOfTheTrade } from '../facts/subjects';
import { refusal, speaksOfOthers, type Context } from './context';
import { doubtOf, DOUBTS } from './doubts';
import { leans, OF_CLIENTS } from './leaning';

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

const LONGEST_RUN = 420;
/** Questions on the firm's sentences, of which more would not fit into five minutes. */
const MOST_ASKED = 5;

/** Words for a regulator or for this form, and not for a reader. */
const OFFICIAL =
  /\b(?:the (?:Advis[oe]r|Firm|Registrant|Company|Client)\b|[Ss]upervised persons|Item \d|herein|pursuant|(?:[Oo]nly|[Jj]ust) me\b|[Nn]o team\b|[Tt]eam of one|[Ww]ork alone|[Tt]he client can|[Cc]an only describe|[Aa]t least \$|\(“)|^\p{Lu}{2,5} \p{Ll}+s\b/u;

/** Rough words are used unasked only when they are brief, about the work, and need nothing around them. */
function isPlain(text: string, slide: string): boolean {
  const opening =
    /^(?:(?:I|we)(?: (?!had|was|were|did|got|want|think|care|just|really|actually)\p{L}+(?<!ed)\b|’ll| can)|you get|every \p{L}+ (?:has|gets|includes|ends|starts))/iu;
  const needsContext =
    /\b(?:it|that|this|those|these|there|here|they|their|them|he|she|him|her|his|like|just|really|actually|because|which|but|again|too|ever|one|thing|things|all|else|either|anything|so(?! you\b)|the|what|who|between|not|and (?:about|we|I))\b|[,\d$]/i;
  return (
    opening.test(text) &&
    wordCount(text) >= 5 &&
    wordCount(text) <= 16 &&
    !needsContext.test(text.replace(/\d+\(\w\)|\b(?:529|457)\b/g, '')) &&
    isOfTheTrade(text) &&
    slide === 'difference'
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
    let taken = pieces.findLastIndex(({ barred }, index) => barred === 'furniture' && index < 2);
    let run: { value: string; quote: string } | undefined;
    const close = (): void => {
      // The question on clients' problems also asks what the firm does about them.
      if (run)
        reading.facts.push(
          toFact({ ...run, kind: kind === 'problem' && /^(?:We|I) /.test(run.value) ? 'service' : kind, slide }),
        );
      run = undefined;
    };
    // One who cannot tell yet what clients gain is guessing in the rest of the answer.
    const isGuess = pieces.some(({ text }) =>
      /\b(?:don’t know yet|too (?:early|soon|new)|firm is new|what I intend|what I expect|I hope|hopefully|no clients yet)\b/i.test(
        text,
      ),
    );
    for (const [index, piece] of pieces.entries()) {
      const isWritten = piece.manner === 'written';
      const text = isWritten
        ? piece.text.replace(/(?<=^(?:We|I|You)(?: am| are| will| can)?) also\b/, '')
        : spellSmallNumbers(withSubject(piece, voice));
      const isWhole =
        !piece.barred &&
        !/[?:]$|^[“‘]/.test(text) &&
        !OFFICIAL.test(text) &&
        (isWritten ? isWrittenSentence(text) : isRoughSentence(withoutStop(text)));
      const refused = isWhole && refusal(context, piece, text, kind);
      // An answer about the clients or the process is one account, in which nothing after a gap is safe.
      const followsGap = (OF_CLIENTS.has(slide) || slide === 'process') && index > taken + 1;
      const isLeaning =
        followsGap ||
        leans(
          { ...piece, text },
          context.names,
          pieces.slice(0, index).every(({ barred }) => barred),
        );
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
        taken = index;
        run = { value: `${run.value} ${value}`, quote: `${run.quote} ${piece.quote}` };
        continue;
      }
      close();
      // The firm cannot vouch for what others do, and the next sentence is its reply to them.
      const isContrast = speaksOfOthers(text) || speaksOfOthers(pieces[index - 1]?.text.slice(0, 30) ?? '');
      if (isWhole && !refused && (isLeaning || isContrast))
        reading.leftOut.push(leaveOut(piece, speaksOfOthers(text) ? 'others' : 'leaning', kind));
      if (!isWhole || refused || isLeaning || isContrast) continue;
      if (!doubt) [run, taken] = [{ value, quote: piece.quote }, index];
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
