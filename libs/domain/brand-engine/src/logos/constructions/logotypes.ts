import { inCapitals } from '@brandwright/contracts';
import { accent, follow, inkOf, main, measure, named, place, type Figure } from '../../geometry/figure';
import { grow, subtract } from '../../geometry/cut';
import { move } from '../../geometry/outline';
import { circle, rectangle, star } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { breakLines } from '../../name/break-lines';
import { typeset } from '../../type/typeset';
import type { Construction, Lockups, Materials } from '../construction';
import { CAPITAL, nameSetting, setSign, stackLines, withDescriptor, type Alignment } from '../lettering';
import { withoutCrumbs } from '../interlock';
import { initialMark } from '../marks';

export const LONGEST_LINE = 24;

export function fromLines(materials: Materials, align: Alignment, wide: Figure[], narrow: Figure[]): Lockups {
  const set = (lines: Figure[]): Figure =>
    withDescriptor(materials, named('name', stackLines(lines, align, CAPITAL * 1.4)), align);
  return { horizontal: set(wide), stacked: set(narrow), mark: initialMark(materials) };
}

/** Ends a line with the style's full stop. */
function punctuated(line: Figure, { style }: Materials): Figure {
  const stop = {
    traditional: move(star(4, 7, 3.4), 0, -6),
    modern: rectangle(0, -10, 10, 10),
    playful: circle(6, [0, -5.5]),
  };
  return follow(line, accent(stop[style]), 4);
}

export const ampersand: Construction = {
  key: 'ampersand',
  styles: ['traditional', 'modern', 'playful'],
  suits: ({ core }) => core.split(/ [&+] /).length === 2 && core.length <= LONGEST_LINE,
  favored: true,
  draw(materials) {
    const [before = '', sign = '', after = ''] = materials.core.split(/ ([&+]) /);
    const setting = nameSetting(materials);
    const flourish = accent(setSign(materials, sign, CAPITAL));
    const [first, second] = [main(typeset(before, setting)), main(typeset(after, setting))];
    const gap = CAPITAL * 0.28;
    const ending = follow(flourish, second, gap);
    return fromLines(materials, 'center', [follow(first, ending, gap)], [first, ending]);
  },
};

export const twoVoices: Construction = {
  key: 'two-voices',
  styles: ['traditional', 'modern', 'playful'],
  suits: ({ core }) => /^\p{L}{3,} \p{L}{3,}$/u.test(core) && core.length <= LONGEST_LINE,
  favored: true,
  draw(materials) {
    const [before = '', after = ''] = materials.core.split(' ');
    const setting = nameSetting(materials);
    const { family } = setting.face;
    if (materials.style === 'traditional') {
      const first = main(typeset(before, setting));
      const second = accent(typeset(after, { ...setting, face: { family, weight: 400, italic: family.hasItalic } }));
      return fromLines(materials, 'center', [follow(first, second, CAPITAL * 0.26)], [first, second]);
    }
    const first = main(typeset(before.toLowerCase(), { ...setting, face: { family, weight: 700 } }));
    const light = main(typeset(after.toLowerCase(), { ...setting, face: { family, weight: family.lightest } }));
    const second = /\p{P}$/u.test(after) ? light : punctuated(light, materials);
    return fromLines(materials, 'left', [follow(first, second, CAPITAL * 0.2)], [first, second]);
  },
};

export const signed: Construction = {
  key: 'signed',
  styles: ['modern', 'playful'],
  draw(materials) {
    const text = materials.core.replace(/(?<=\p{L})\.$/u, '');
    // Lower case would make a word of initials, and a long name needs its capitals to be read.
    const cased = text.length > LONGEST_LINE || /\p{Lu}[.\p{Lu}]|^.$/u.test(text) ? text : text.toLowerCase();
    const set = (length: number): Figure[] =>
      breakLines(cased, length)
        .map((line) => main(typeset(line, nameSetting(materials))))
        .map((line, index, lines) => (index === lines.length - 1 ? punctuated(line, materials) : line));
    return fromLines(materials, 'left', set(LONGEST_LINE), set(10));
  },
};

/** The first and last capitals stand taller, and a rule runs between them. */
export const bookends: Construction = {
  key: 'bookends',
  styles: ['traditional'],
  suits: ({ core, descriptor }) =>
    /^[A-Z][A-Z -]{4,14}[A-Z]$/i.test(core) && !/[JQ]/i.test(core) && descriptor.length <= 20,
  draw(materials) {
    const text = inCapitals(materials.core);
    const setting = { ...nameSetting(materials), tracking: 0.06 };
    const drop = CAPITAL * 0.42;
    const tall = (letter: string): Figure =>
      place(main(typeset(letter, { ...setting, size: CAPITAL + drop })), 0, drop);
    const space = (index: number): number => (text.at(index) === ' ' ? CAPITAL * 0.5 : 4);
    const first = tall(text.slice(0, 1));
    const opening = follow(first, main(typeset(text.slice(1, -1), setting)), space(1));
    const left = measure(first).right + 6;
    const rule = accent(rectangle(left, drop * 0.62, measure(opening).right - left - 2, 2.4));
    const line = place([...follow(opening, tall(text.slice(-1)), space(-2)), ...rule], 0, -drop * 0.7);
    return fromLines(materials, 'center', [line], [line]);
  },
};

/** A pen stroke under the name, which lifts for each descender. */
export const swash: Construction = {
  key: 'swash',
  styles: ['traditional', 'playful'],
  draw(materials) {
    const setting = nameSetting(materials);
    const { family } = setting.face;
    const isItalic = materials.style === 'traditional' && family.hasItalic;
    const face = isItalic ? { family, weight: 400 as const, italic: true } : setting.face;
    const underlined = (line: Figure): Figure => {
      const { left, right, width } = measure(line);
      const [sag, belly] = [Math.min(15, width / 12), isItalic ? 7 : 12];
      const [start, middle] = [`${left} ${12 + sag}`, left + width * 0.42];
      const stroke = trace(
        `M${start} Q${middle} ${8 - sag / 3} ${right + 4} ${8 + sag / 2} Q${middle} ${8 - sag / 3 + belly} ${start}`,
      );
      const descenders = inkOf(line).filter((contour) => measure(main([contour])).bottom > 3);
      return [...line, ...accent(withoutCrumbs(subtract(stroke, grow(descenders, 3)), 12))];
    };
    const set = (length: number): Figure[] =>
      breakLines(materials.core, length)
        .map((line) => main(typeset(line, { ...setting, face })))
        .map((line, index, lines) => (index === lines.length - 1 ? underlined(line) : line));
    return fromLines(materials, 'center', set(LONGEST_LINE + 4), set(12));
  },
};
