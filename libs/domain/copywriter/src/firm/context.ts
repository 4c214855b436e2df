import type { Brief, LeftOut } from '@brandwright/contracts';
import type { Guard } from '../guard/guard';
import { leaveOut, type Piece } from '../facts/pieces';

/** What every reader of the firm's answers is given. */
export interface Context {
  brief: Brief;
  guard: Guard;
  /** The firm's, its people's and its town's. */
  names: string[];
  /** By slide, in order. Barred pieces are among them, since what follows one may lean on it. */
  pieces: Record<string, Piece[]>;
}

/** The pieces of these slides that may be read. */
export function openPieces({ pieces }: Context, ...slides: string[]): Piece[] {
  return slides.flatMap((slide) => pieces[slide] ?? []).filter(({ barred }) => !barred);
}

/** The record of why the guard keeps a text out, or nothing where it does not. */
export function refusal({ guard }: Context, piece: Piece, text: string, kind: string): LeftOut | undefined {
  if (guard.trusts(text)) return undefined;
  return leaveOut(
    piece,
    guard.objections(text).some(({ rule }) => rule === 'avoided-language') ? 'avoided' : 'claim',
    kind,
  );
}

/** Where the answer on clients turns from who they are to what they want. */
export const WANTING =
  /\b(?:(?:they|who|and|that|all|really|just|mostly|most) )*(?:wants?|hopes?|would like|dream|don’t want|need)\b/i;

const DENIAL =
  /\b(?:no|not|never|nothing|without|nor|instead of|rather than|versus|unlike|used to|stopped|quit|hate|refuse)\b|n’t\b/i;
const OTHERS =
  /\b(?:most|other|many|big|those|typical|traditional|some|old|last|previous|former|current) (?:\w+ )?(?:firms?|advis[oe]rs?|planners?|shops?|brokers?|places|guys?)\b|\b(?:everyone|everybody) else|\bthe industry\b/i;

/** Whether the words at this place are denied, or are said of somebody else. */
export function isDisowned(text: string, at: number): boolean {
  const before = text.slice(0, at);
  const clause = before.slice(
    Math.max(before.lastIndexOf(';'), before.search(/\b(?:but|and) (?:we|I)\b(?!.*\b(?:but|and) (?:we|I)\b)/), 0),
  );
  return (
    DENIAL.test(clause) || OTHERS.test(clause) || /\b(?:they|he|she) (?:\w+ )?(?:charge|take|get|want)/i.test(clause)
  );
}

export function speaksOfOthers(text: string): boolean {
  return OTHERS.test(text);
}
