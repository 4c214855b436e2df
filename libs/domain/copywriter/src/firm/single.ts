import type { Fact } from '@brandwright/contracts';
import type { Piece } from '../facts/pieces';
import { toFact } from '../facts/reading';
import { isDisowned } from './context';

export interface Found {
  piece: Piece;
  value: string;
}

/** The slides on which a firm tells how it works. */
export const OF_THE_FIRM = ['difference', 'standout', 'key_features', 'process', 'team_skills'];

/** The firm's own statements that a pattern finds. */
export function search(pieces: Piece[], pattern: RegExp, valueOf: (match: RegExpExecArray) => string): Found[] {
  return pieces.flatMap((piece) => {
    const match = pattern.exec(piece.text);
    return match && !isDisowned(piece.text, match.index) ? { piece, value: valueOf(match) } : [];
  });
}

/** The one fact of a kind. Its id names a fixed slide, so that a correction outlasts a change of the answers. */
export function single(kind: string, home: string, found: Found | undefined, doubt?: string): Fact {
  const fact = toFact({
    kind,
    slide: home,
    single: true,
    value: found?.value ?? '',
    quote: found?.piece.quote ?? '',
    doubt,
  });
  const isAsked = !found || doubt !== undefined || found.piece.nearPrivate;
  return { ...fact, slide: found?.piece.slide ?? home, state: isAsked ? 'asked' : 'read' };
}
