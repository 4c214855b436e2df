import { asSentence, tag, withoutStop } from '@brandwright/english';
import { isRoughSentence, isWrittenSentence } from '../facts/grammar';
import { spellSmallNumbers } from '../facts/phrases';
import type { Piece } from '../facts/pieces';
import { isEdited } from '../facts/prose';
import { speaksOfOthers, type Context } from './context';
import { doubtOf } from './doubts';
import { leans } from './leaning';

/** A piece of an answer, judged as a sentence for readers. */
export interface Sentence {
  piece: Piece;
  text: string;
  /** Whether it has a subject and a verb, and is not barred. */
  isWhole: boolean;
  /** Whether it could be printed word for word, in its place. */
  isClean: boolean;
  /** Whether it needs the sentence before it. */
  isLeaning: boolean;
  doubt: string | undefined;
}

/** Words for a regulator or for this form, and not for a reader. */
const OFFICIAL =
  /\b(?:the (?:Advis[oe]r|Firm|Registrant|Company|Client)\b|[Ss]upervised persons|Item \d|herein|pursuant|(?:[Oo]nly|[Jj]ust) me\b|[Nn]o team\b|[Tt]eam of one|[Ww]ork alone|[Tt]he client can|[Cc]an only describe|[Aa]t least \$|\(“)|^\p{Lu}{2,5} \p{Ll}+s\b/u;
/** One who cannot tell yet what clients gain is guessing in the rest of the answer. */
const GUESS =
  /\b(?:don’t know yet|too (?:early|soon|new)|firm is new|what I intend|what I expect|I hope|hopefully|no clients yet)\b/i;

/** A list of the firm's ways often drops its "we". */
function withSubject({ text, slide }: Piece, voice: string): string {
  const [first] = slide === 'difference' ? tag(`we ${text}`).slice(1) : [];
  const isBare =
    first !== undefined &&
    (/^(?:don’t|never)$/.test(first.lower) ||
      (first.part === 'VERB' && first.lemma === first.lower && tag(text)[0]?.part === 'VERB'));
  return isBare ? `${voice} ${text.charAt(0).toLowerCase()}${text.slice(1)}` : text;
}

/** One answer, less its headings and page numbers. */
export function judgeSentences({ pieces: all, names }: Context, slide: string, voice: string): Sentence[] {
  const pieces = (all[slide] ?? []).filter(({ barred }) => barred !== 'furniture');
  const isGuess = pieces.some(({ text }) => GUESS.test(text));
  return pieces.map((piece, index) => {
    const isWritten = piece.manner === 'written';
    const text = isWritten ? piece.text : spellSmallNumbers(withSubject(piece, voice));
    const isWhole =
      !piece.barred &&
      !/[?:]$|^[“‘]/.test(text) &&
      !OFFICIAL.test(text) &&
      (isWritten ? isWrittenSentence(text) : isRoughSentence(withoutStop(text)));
    const isOwn = isWritten || text === spellSmallNumbers(piece.text);
    return {
      piece,
      text: asSentence(text),
      isWhole,
      isClean: isWhole && isOwn && !isGuess && !speaksOfOthers(text) && isEdited(text, names),
      // The sentence after one on other firms is the reply to it.
      isLeaning:
        leans({ ...piece, text }, names, index === 0) || speaksOfOthers(pieces[index - 1]?.text.slice(0, 30) ?? ''),
      doubt: doubtOf(piece),
    };
  });
}
