import type { Fact, FactForm } from '@brandwright/contracts';
import { stemsOf, withoutStop } from '@brandwright/english';
import { isNumbered, standsAlone } from '../facts/prose';
import { toFact } from '../facts/reading';
import { THEMES } from '../phrasing/pillars';
import { speaksOfOthers, type Context } from './context';
import { DOUBTS } from './doubts';
import type { Sentence } from './sentences';

const PREFIX = 'behind-';
/** Words that any two of a firm's sentences may share without being on one subject. */
const COMMON = stemsOf(
  'plan planning client clients money financial family families work people firm help year years every first know make time advice need want take give keep one never always',
);

/** What names a strength in the ids of its pillar and of its backing. */
export function strengthKey({ id }: Pick<Fact, 'id'>): string {
  return id.slice(id.lastIndexOf('/') + 1);
}

/** The kind of the fact that backs a strength. It names the strength, so it follows it wherever that moves. */
export function backingKind(strength: Pick<Fact, 'id'>): string {
  return PREFIX + strengthKey(strength);
}

export function isBacking(kind: string): boolean {
  return kind.startsWith(PREFIX);
}

export function backingForm(strength: Pick<Fact, 'id' | 'value'>, isOne: boolean): FactForm {
  return {
    kind: backingKind(strength),
    personId: null,
    label: `A sentence to go under “${withoutStop(strength.value)}”`,
    before: '',
    after: '',
    example: `${isOne ? 'I' : 'We'} agree on the fee in writing before any work begins.`,
    choices: [],
    several: false,
    leading: true,
  };
}

/** How many words of its own subject a heading shares with a text. */
export function sharedWith(heading: string, text: string): number {
  const own = stemsOf(text);
  return [...stemsOf(heading)].filter((stem) => own.has(stem) && !COMMON.has(stem)).length;
}

/** How much a sentence says on a heading's subject. One that only repeats it says nothing. */
function bearing(heading: string, sentence: string): number {
  const [wanted, own] = [stemsOf(heading), stemsOf(sentence)];
  const theme = THEMES.find(({ pattern }) => pattern.test(heading))?.pattern.exec(sentence)?.[0] ?? '';
  // The theme counts only where other words than the heading's own show it.
  const isThemed = [...stemsOf(theme)].some((stem) => !wanted.has(stem));
  return [...own].filter((stem) => !wanted.has(stem)).length < 3 ? 0 : sharedWith(heading, sentence) + Number(isThemed);
}

/** For each strength, the firm's sentence that says most about it. `isCareful` lets one through that needs its heading. */
export function readBackings({ guard }: Context, strengths: Fact[], sentences: Sentence[], isCareful: boolean): Fact[] {
  const open = new Set(sentences.filter(({ isWhole, isLeaning, text }) => isWhole && !isLeaning && !isNumbered(text)));
  return strengths.flatMap((strength) => {
    const isSure = ({ isClean, doubt, text, piece }: Sentence): boolean =>
      isClean &&
      !doubt &&
      (isCareful || standsAlone(text) || (piece.manner === 'written' && /^(?:We|I|You) /.test(text)));
    const best = [...open]
      .map((sentence) => ({ sentence, score: bearing(strength.value, sentence.text) }))
      .filter(({ score }) => score >= 2)
      .sort(
        (first, second) =>
          Number(isSure(second.sentence)) - Number(isSure(first.sentence)) || second.score - first.score,
      )
      .find(({ sentence }) => guard.trusts(sentence.text))?.sentence;
    if (!best) return [];
    open.delete(best);
    const { slide, quote } = best.piece;
    const unsure = speaksOfOthers(best.text) ? DOUBTS.others : DOUBTS.backing;
    const doubt = best.doubt ?? (isSure(best) ? undefined : unsure);
    return toFact({ kind: backingKind(strength), slide, single: true, value: best.text, quote, doubt });
  });
}
