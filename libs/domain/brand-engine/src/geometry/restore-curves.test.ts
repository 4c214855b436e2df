import { STYLES } from '@brandwright/contracts';
import { Random } from '../random';
import { SYMBOL_FAMILIES } from '../symbols/registry';
import { FONT_SETS } from '../type/pairings';
import { openFace } from '../type/open-face';
import { typeset } from '../type/typeset';
import { grow, subtract, unite } from './cut';
import { move } from './outline';
import { restoreCurves } from './restore-curves';
import { circle, rectangle, star } from './shapes';
import { trace } from './trace';

/** The kinds of an outline's segments, by contour: 1 is a line and 3 a curve. */
const kinds = (outline) => outline.map(({ segments }) => segments.map(({ length }) => length).join(''));
const nodes = (outline) => kinds(outline).join('').length;
const strays = (one, other, distance) =>
  subtract(one, grow(other, distance)).length + subtract(other, grow(one, distance)).length > 0;

test.each([0.1, 1, 10])('a cut disc and a cut square have four nodes each, at %s times their size', (scale) => {
  const cut = move(subtract(circle(50), rectangle(-9, -9, 18, 18)), 7, 3, scale);
  expect(nodes(cut)).toBeGreaterThan(60);
  expect(kinds(restoreCurves(cut))).toEqual(['3333', '111']);
});

test('straight sides stay straight between round corners, and points stay sharp', () => {
  const [rounded] = kinds(restoreCurves(unite(rectangle(0, 0, 80, 50, 6))));
  expect(rounded).toMatch(/^1?3131313$/);
  expect(kinds(restoreCurves(unite(star(8, 50, 44))))).toEqual(['1'.repeat(15)]);
});

test.each(STYLES)('the %s symbols keep their shapes with half their nodes or fewer', (style) => {
  const sample = new Random(style).shuffle(SYMBOL_FAMILIES).slice(0, 12);
  const symbols = sample.map(({ key, sketches: [{ draw }] }) => ({
    key,
    cut: unite(...draw(new Random(key), style).map(({ outline }) => outline)),
  }));
  const restored = symbols.map(({ cut }) => restoreCurves(cut));
  expect(symbols.filter(({ cut }, index) => strays(cut, restored[index], 0.2)).map(({ key }) => key)).toEqual([]);
  expect(nodes(restored.flat())).toBeLessThan(nodes(symbols.flatMap(({ cut }) => cut)) / 2);
});

test.each(STYLES)('a %s letter keeps its shape with fewer nodes than its font gives it', (style) => {
  const face = { family: FONT_SETS[style].pairings[0].heading, weight: 400 };
  const font = openFace(face);
  for (const letter of 'Sg&') {
    const drawn = trace(font.layout(letter).glyphs[0].path.scale(1, -1).toSVG().replaceAll('Z', ''));
    const set = typeset(letter, { face, size: font.capHeight });
    expect(strays(drawn, set, font.unitsPerEm * 0.002)).toBe(false);
    expect(nodes(set)).toBeLessThan(nodes(drawn));
  }
});
