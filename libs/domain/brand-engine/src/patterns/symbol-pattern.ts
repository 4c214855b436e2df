import type { Style } from '@brandwright/contracts';
import { accent, fit, inkOf, main, place, type Figure } from '../geometry/figure';
import { move, rotate } from '../geometry/outline';
import { circle, star } from '../geometry/shapes';
import { trace } from '../geometry/trace';
import { staggered, type Motif } from './motif';

/** The key after those of the 19 fixed patterns. */
const SYMBOL_PATTERN = 20;

const SIDE = 144;
const HALF = SIDE / 2;
const LOZENGE = trace(`M0 ${-HALF} L${HALF} 0 0 ${HALF} ${-HALF} 0 0 ${-HALF}`);

/**
 * The logo's symbol in a half drop, in the quiet ink, with small marks of the accent between. Beside every other fixed
 * pattern it stands in a trellis, or is tossed in the playful style, so that a shuffle of the pattern shows both forms.
 */
export function symbolMotif(symbol: Figure, style: Style, fixedPattern: number): Motif {
  const isPlain = fixedPattern % 2 === 0;
  const tilt = !isPlain && style === 'playful' ? 14 : 0;
  const ink = inkOf(fit(symbol, 50));
  const mark = style === 'traditional' ? star(4, 7, 2.4) : circle(style === 'playful' ? 4.5 : 3.2);
  const shapes = [
    ...main(rotate(ink, tilt), move(rotate(ink, -tilt), HALF, HALF)),
    ...accent(move(staggered(mark, [-HALF, HALF]), HALF, 0)),
  ];
  const lines = isPlain || style === 'playful' ? [] : main(LOZENGE);
  const inTile = (figure: Figure): Figure => place(figure, HALF / 2, HALF / 2);
  return {
    key: SYMBOL_PATTERN,
    name: 'Your symbol',
    style,
    width: SIDE,
    height: SIDE,
    lines: inTile(lines),
    shapes: inTile(shapes),
  };
}
