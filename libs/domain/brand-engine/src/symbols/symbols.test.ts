import { STYLES } from '@brandwright/contracts';
import { areaOf, intersect, unite } from '../geometry/cut';
import { fit, inkOf } from '../geometry/figure';
import { logoPainter } from '../logos/paint-logo';
import { Random } from '../random';
import { render } from '../test/pixels';
import { drawSketch, sketchesIn, treatmentsOf } from './draw-symbol';
import { findSymbol, SYMBOL_FAMILIES } from './registry';

const BLACK = { coloring: 'black', main: '#000000', accent: '#000000' };

async function alphaOf(figure, side) {
  const { svg } = logoPainter(figure, 'square')(BLACK);
  return (await render(svg.replace('width="1000" height="1000"', `width="${side}" height="${side}"`))).alpha;
}

test('the library has 120 families or more, each with a readable key, words and a sketch in every style', () => {
  expect(new Set(SYMBOL_FAMILIES.map(({ key }) => key)).size).toBe(SYMBOL_FAMILIES.length);
  expect(SYMBOL_FAMILIES.length).toBeGreaterThanOrEqual(120);
  const faulty = SYMBOL_FAMILIES.filter(
    (family) =>
      ![family.key, ...`${family.words} ${family.hints}`.split(' ')].every((term) =>
        /^[a-z]+(-[a-z]+){0,2}$/.test(term),
      ) || STYLES.some((style) => sketchesIn(family, style).length === 0),
  );
  expect(faulty.map(({ key }) => key)).toEqual([]);
});

test('every sketch keeps its two inks apart, and has solid ink and clear ground at 16 pixels', async () => {
  const faulty = [];
  for (const family of SYMBOL_FAMILIES) {
    for (const [index, sketch] of family.sketches.entries()) {
      const random = new Random(`${family.key} ${index}`);
      const style = random.pick(sketch.styles ?? STYLES);
      const figure = fit(drawSketch(family, sketch, random.shuffle(treatmentsOf(sketch, style)), random, style), 200);
      const ink = (wanted) => unite(...figure.filter(({ role }) => role === wanted).map(({ outline }) => outline));
      const alpha = await alphaOf(figure, 16);
      const [solid, clear] = [alpha.filter((value) => value > 170), alpha.filter((value) => value < 85)];
      if (areaOf(intersect(ink('main'), ink('accent'))) > 0.05) faulty.push(`${family.key} ${index} collides`);
      if (solid.length < 20 || clear.length < 12) faulty.push(`${family.key} ${index} ${style} is faint`);
    }
  }
  expect(faulty).toEqual([]);
});

test.each(['heron', 'hills'])('the drawings of one family, the %s, are seldom twins', (key) => {
  const marks = Array.from({ length: 12 }, (_, seed) =>
    unite(inkOf(fit(findSymbol(key).draw(new Random(`${seed}`), 'modern'), 100))),
  );
  const overlap = (one, other) => areaOf(intersect(one, other)) / areaOf(unite(one, other));
  const twins = marks.flatMap((mark, index) => marks.slice(0, index).filter((other) => overlap(mark, other) >= 0.9));
  expect(twins.length).toBeLessThanOrEqual(2);
});
