import { boundsOf } from '../../geometry/bounds';
import { grow, stroke, subtract, unite } from '../../geometry/cut';
import { accent, fit, follow, inkOf, inscribe, main, place, type Figure } from '../../geometry/figure';
import { flatten, mirror, move, polar, rotate, type Outline } from '../../geometry/outline';
import { circle, hollow, leaf, polygon, rectangle, smoothLine, smoothLoop } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { memory } from '../../memory';
import { pairingName } from '../../type/pairings';
import type { Construction, Lettering } from '../construction';
import { interlock, withoutCrumbs } from '../interlock';
import { lockUpInitials, setInitials } from '../marks';

const searches = memory<Figure | null>(200);

function interlockedInitials(lettering: Lettering): Figure | null {
  const [first, second, third] = lettering.initials;
  // Strokes as thick as a bold sans serif's hide each other where they cross.
  if (!first || !second || third || lettering.style !== 'traditional') return null;
  // A Chinese or Korean character is no longer itself once another's strokes run through it.
  if (/\p{Lo}/u.test(first + second)) return null;
  return searches(`${pairingName(lettering.pairing)} ${first}${second}`, () =>
    interlock(setInitials(lettering, first), setInitials(lettering, second)),
  );
}

/** The initials as one device: interlocked where that is clean, else in a row with the middle one of three taller. */
function cipher(lettering: Lettering): Figure {
  const { initials } = lettering;
  const woven = interlockedInitials(lettering);
  if (woven) return main(inkOf(woven));
  return initials
    .map((initial) => main(setInitials(lettering, initial)))
    .map((letter, index) =>
      initials.length === 3 && index === 1 && lettering.style === 'traditional' ? place(letter, 0, 20, 1.4) : letter,
    )
    .reduce((row, letter) => follow(row, letter, 7));
}

export const interlocked: Construction = {
  key: 'interlocked',
  styles: ['traditional'],
  suits: (lettering) => interlockedInitials(lettering) !== null,
  favored: true,
  draw: (materials) => lockUpInitials(materials, interlockedInitials(materials) ?? cipher(materials)),
};

/** Slides a letter along the diagonal until it stands `clearance` from the line x + y = 0, on the given side. */
function againstDiagonal(letter: Outline, side: 1 | -1, clearance: number): Outline {
  const { centerX, centerY } = boundsOf(letter);
  const centered = move(letter, -centerX, -centerY);
  const reach = Math.max(...centered.flatMap((contour) => flatten(contour, 1)).map(([x, y]) => -side * (x + y)));
  const shift = (side * (reach + clearance * Math.SQRT2)) / 2;
  return move(centered, shift, shift);
}

export const diagonal: Construction = {
  key: 'diagonal',
  styles: ['traditional', 'modern'],
  suits: ({ initials }) => initials.length === 2 && !/\d/.test(initials.join('')),
  draw(materials) {
    const [first = [], second = []] = materials.initials.map((initial) => setInitials(materials, initial));
    const rule = stroke(trace('M-84 84 L84 -84'), materials.style === 'modern' ? 6 : 3.4);
    const device = [...main(againstDiagonal(first, -1, 13), againstDiagonal(second, 1, 13)), ...accent(rule)];
    return lockUpInitials(materials, device, { prominence: 5.6 });
  },
};

/** One large initial woven through a frame that is too small for it. */
export const breakout: Construction = {
  key: 'breakout',
  styles: ['traditional', 'modern'],
  // A round letter would run along the frame instead of crossing it.
  suits: ({ initials }) => initials.length === 1 && /[AEFHKMNRTVWXYZ]/.test(initials.join('')),
  favored: true,
  draw(materials) {
    const { style, initials } = materials;
    const letter = inkOf(fit(main(setInitials(materials, initials.join(''))), 104, 80));
    const width = style === 'traditional' ? 2.6 : 5.5;
    const side = 47;
    const frame = rotate(
      hollow(
        rectangle(-side, -side, side * 2, side * 2),
        rectangle(width - side, width - side, (side - width) * 2, (side - width) * 2),
      ),
      45,
    );
    return lockUpInitials(materials, [
      ...main(letter),
      ...accent(withoutCrumbs(subtract(frame, grow(letter, 3.6)), width * 12)),
    ]);
  },
};

export const wreath: Construction = {
  key: 'wreath',
  styles: ['traditional'],
  draw(materials) {
    const count = materials.random.integer(7, 8);
    const leaves = times(count, (_, progress) => {
      const [angle, size] = [160 - progress * 116, 17 - progress * 3];
      return [-30, 24].flatMap((splay) => leaf(size, size * 0.36, angle - 95 + splay, polar(50, angle)));
    });
    const stem = stroke(smoothLine(times(24, (_, progress) => polar(50, 186 - progress * 151))), 1.3, 'round');
    const branch = unite(stem, ...leaves, leaf(13, 4.8, -60, polar(50, 36)));
    return lockUpInitials(materials, [...accent(unite(branch, mirror(branch))), ...inscribe(cipher(materials), 35)], {
      prominence: 6,
    });
  },
};

function quatrefoil(inset: number): Outline {
  const lobes = times(4, (index) => circle(29 - inset, polar(24, index * 90)));
  return unite(...lobes, rectangle(inset - 37, inset - 37, 74 - inset * 2, 74 - inset * 2));
}

function octagon(inset: number): Outline {
  return polygon(times(8, (index) => polar(54 - inset * 1.08, index * 45 + 22.5)));
}

export const signet: Construction = {
  key: 'signet',
  styles: ['traditional', 'modern', 'playful'],
  draw(materials) {
    const letters = cipher(materials);
    if (materials.style === 'traditional') {
      const edge = materials.random.pick([quatrefoil, octagon]);
      const frame = [...subtract(edge(0), edge(2.2)), ...subtract(edge(4.6), edge(5.6))];
      return lockUpInitials(materials, [...accent(frame), ...inscribe(letters, 35)], { prominence: 6 });
    }
    const hexagon = (radius: number): Outline => polygon(times(6, (index) => polar(radius, index * 60)));
    const petals = smoothLoop(times(28, (index) => polar(index % 2 === 0 ? 56 : 47, (index * 360) / 28)));
    const device =
      materials.style === 'modern'
        ? [...accent(hollow(hexagon(55), hexagon(50))), ...inscribe(letters, 35)]
        : main(subtract(petals, inkOf(inscribe(letters, 35))));
    return lockUpInitials(materials, device);
  },
};
