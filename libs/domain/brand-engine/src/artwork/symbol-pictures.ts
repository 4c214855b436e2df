import { mix } from '../color/color-math';
import { fit, place, type Figure, type Layer } from '../geometry/figure';
import { move } from '../geometry/outline';
import { circle, rectangle } from '../geometry/shapes';
import { times } from '../lists';
import { faded, filled, stroked } from '../svg/markup';
import { CANVAS, HEIGHT, WIDTH, type Scene } from './artwork-family';

/** A picture that is made from the logo's symbol. */
export interface SymbolPicture {
  key: string;
  alt: string;
  paint(scene: Scene, symbol: Figure): string[];
}

function inked(figure: Figure, inks: Record<Layer['role'], string>): string[] {
  return figure.map(({ outline, role }) => filled(outline, inks[role]));
}

const closeUp: SymbolPicture = {
  key: 'symbol-close-up',
  alt: 'The logo’s symbol close up',
  paint({ paints, dark, random }, symbol) {
    const ground = dark ? paints.deep : mix(paints.paper, paints.glow, 0.35);
    // It is cropped on the left, since creatures face right.
    const figure = place(fit(symbol, random.between(980, 1120)), random.between(400, 480), random.between(470, 540));
    return [
      faded(CANVAS, [ground, mix(ground, dark ? paints.middle : paints.glow, 0.3)]),
      ...inked(figure, {
        main: mix(ground, paints.middle, dark ? 0.75 : 0.5),
        accent: mix(ground, paints.accent, 0.85),
      }),
    ];
  },
};

const ripples: SymbolPicture = {
  key: 'symbol-ripples',
  alt: 'The logo’s symbol in widening rings',
  paint({ paints, dark, random }, symbol) {
    const [x, pitch] = [random.between(480, 720), random.between(44, 64)];
    const [ground, ink] = dark ? [paints.deep, paints.paper] : [paints.paper, paints.deep];
    const rings = times(13, (index, far) =>
      stroked(
        circle(270 + index * pitch, [x, HEIGHT / 2]),
        mix(index % 4 === 0 ? paints.accent : paints.middle, ground, far * 0.75),
        3,
      ),
    );
    return [
      filled(CANVAS, ground),
      ...rings,
      ...inked(place(fit(symbol, 330), x, HEIGHT / 2), { main: ink, accent: paints.accent }),
    ];
  },
};

const TILE = 300;

const tiles: SymbolPicture = {
  key: 'symbol-tiles',
  alt: 'The logo’s symbol among tiles of color',
  paint({ paints, dark, random }, symbol) {
    const [ground, ink] = dark ? [paints.deep, paints.paper] : [paints.paper, paints.deep];
    const left = random.integer(0, 2) * TILE;
    const colors = random.shuffle([paints.middle, paints.glow, paints.accent, paints.soft, ink]);
    const blocks = times((WIDTH / TILE) * (HEIGHT / TILE), (index) => {
      const corner = random.integer(0, 4);
      const [first = 0, second = 0, third = 0, fourth = 0] = times(4, (each) =>
        corner === 4 ? TILE / 2 : each === corner ? TILE : 0,
      );
      const at = [(index % 4) * TILE, Math.floor(index / 4) * TILE] as const;
      const [back = ground, front = ink] = [colors[index % 5], colors[(index + 2) % 5]];
      return (
        filled(rectangle(...at, TILE + 1, TILE + 1), back) +
        filled(move(rectangle(0, 0, TILE, TILE, [first, second, third, fourth]), ...at), front)
      );
    });
    const figure = place(fit(symbol, TILE * 1.3), left + TILE, TILE);
    return [
      ...blocks,
      filled(rectangle(left, 0, TILE * 2, TILE * 2), ground),
      ...inked(figure, { main: ink, accent: paints.accent }),
    ];
  },
};

/** By a picture's place among the nine. The launch post that stands on a picture takes the third. */
export const SYMBOL_PICTURES: ReadonlyMap<number, readonly SymbolPicture[]> = new Map([
  [2, [closeUp]],
  [6, [ripples, tiles]],
]);
