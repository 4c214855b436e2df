import { LOGO_LAYOUTS, STYLES } from '@brandwright/contracts';
import fc from 'fast-check';
import { boundsOf } from '../geometry/bounds';
import { areaOf, intersect } from '../geometry/cut';
import { fit, measure } from '../geometry/figure';
import { splitName } from '../name/split-name';
import { Random } from '../random';
import { SYMBOL_FAMILIES } from '../symbols/registry';
import { firmNames, runs } from '../test/arbitraries';
import { render } from '../test/pixels';
import { FONT_SETS, pairingName } from '../type/pairings';
import { gatherMaterials } from './materials';
import { logoPainter } from './paint-logo';
import { LAYOUTS } from './registry';

const BLACK = { coloring: 'black', main: '#000000', accent: '#000000' };
const CONSTRUCTIONS = LOGO_LAYOUTS.flatMap((layout) => LAYOUTS[layout].constructions);
const NAMES_EACH = 3;
const PLAIN_NAMES = ['Harbor & Pine Wealth', 'Lantern Point Trust', 'Vantage Wealth Management', 'Q'];

function materialsFor(name, style, seed) {
  const random = new Random(seed);
  const pairing = random.pick(FONT_SETS[style].pairings);
  const { key } = random.pick(SYMBOL_FAMILIES);
  return gatherMaterials({ symbol: key, pairing: pairingName(pairing), seed }, splitName(name), style);
}

/** The largest area that two of a figure's parts share, when it is drawn 200 units across. */
function overlap(figure) {
  const layers = fit(figure, 200).map(({ outline }) => ({ outline, ...boundsOf(outline) }));
  const areNear = (one, other) =>
    one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
  const shared = layers.flatMap((one, index) =>
    layers.slice(0, index).map((other) => (areNear(one, other) ? areaOf(intersect(one.outline, other.outline)) : 0)),
  );
  return Math.max(0, ...shared);
}

/** At 16 pixels a mark must have some solid ink and some clear ground, not only the gray between them. */
async function readsSmall(figure) {
  const { alpha } = await render(
    logoPainter(figure, 'square')(BLACK).svg.replace('width="1000" height="1000"', 'width="16" height="16"'),
  );
  return alpha.filter((value) => value > 170).length >= 20 && alpha.filter((value) => value < 85).length >= 12;
}

test.each(LOGO_LAYOUTS)(
  'the %s layout has four constructions or more, and one for any name in each style',
  (layout) => {
    const { constructions } = LAYOUTS[layout];
    expect(constructions.length).toBeGreaterThanOrEqual(4);
    expect(new Set(constructions.filter(({ suits }) => !suits).flatMap(({ styles }) => styles))).toEqual(
      new Set(STYLES),
    );
  },
);

const CASES = fc.sample(
  fc.tuple(fc.oneof(firmNames, fc.constantFrom(...PLAIN_NAMES)), fc.constantFrom(...STYLES)),
  runs(200),
);

test.each(CONSTRUCTIONS.map((each) => [each.key, each]))('no parts of a %s logo collide', (key, construction) => {
  let tried = 0;
  for (const [name, style] of new Random(key).shuffle(CASES)) {
    const materials = materialsFor(name, style, key + name);
    if (!construction.styles.includes(style) || construction.suits?.(materials) === false) continue;
    const { horizontal, stacked } = construction.draw(materials);
    expect({ name, style, collides: overlap(horizontal) + overlap(stacked) > 0.05 }).toEqual({
      name,
      style,
      collides: false,
    });
    if ((tried += 1) === NAMES_EACH) break;
  }
  expect(tried).toBe(NAMES_EACH);
});

test.each(CONSTRUCTIONS.map((each) => [each.key, each]))('a %s logo’s file names its parts', (key, construction) => {
  const materials = [...PLAIN_NAMES, 'Quarry Advisors', 'Maple Ridge Wealth']
    .flatMap((name) => construction.styles.map((style) => materialsFor(name, style, key)))
    .find((each) => construction.suits?.(each) ?? true);
  const { svg } = logoPainter(construction.draw(materials).horizontal, 'tight')(BLACK);
  const groups = [...svg.matchAll(/<g id="(\w+)">/g)].map(([, name]) => name);
  expect(groups).toEqual([...new Set(groups)]);
  expect(groups).toEqual(expect.arrayContaining(['name', 'descriptor']));
  expect(svg.replace(/<g .*?<\/g>/g, '')).not.toContain('<path');
});

test.each([
  ['a one-letter name', 'Q'],
  ['a name of 70 characters', 'Whitfield, Castellanos, Abernathy & Vandermeer Retirement Planning Group'],
])('%s gives a balanced logo and a readable mark in every construction', async (_, name) => {
  const faulty = [];
  for (const style of STYLES) {
    const materials = materialsFor(name, style, name);
    for (const { key, draw } of CONSTRUCTIONS.filter(
      ({ styles, suits }) => styles.includes(style) && (suits?.(materials) ?? true),
    )) {
      const { horizontal, stacked, mark } = draw(materials);
      const [wide, tall] = [horizontal, stacked].map((figure) => measure(figure).width / measure(figure).height);
      if (wide < 0.5 || wide > 9 || tall < 0.35 || tall > 3.6) faulty.push(`${style} ${key} is ${wide} and ${tall}`);
      if (!(await readsSmall(mark))) faulty.push(`${style} ${key} is faint`);
    }
  }
  expect(faulty).toEqual([]);
});
