import { designBoards, redesignBoard } from '..';
import { planArtwork } from '../artwork/plan-artwork';
import { Random } from '../random';
import { OPTIONS, sampleBrief, uploadedImage } from '../test/sample-brief';

const brief = sampleBrief('Adler Wealth', { texts: { logo_ideas: 'A heron' } });
const { styleguides, recipes, drawings } = designBoards(brief, OPTIONS);
const start = { styleguide: styleguides[0], recipe: recipes[0] };
const edit = (look, change) => redesignBoard(brief, look, [change], { drawingBase: '', stored: drawings });

/** The links of the pictures and tiles that show the symbol, or of those that do not. */
function linksOf({ styleguide: { images, patterns } }, showSymbol) {
  return [
    ...images.flatMap(({ alt, url }) => (alt.includes('symbol') === showSymbol ? url : [])),
    ...patterns.flatMap(({ key, link }) => ((key === 20) === showSymbol ? link : [])),
  ];
}

test('the symbol makes two pictures, and a pattern beside one of the 19', () => {
  const [fixed] = start.styleguide.patterns;
  expect(fixed.key).toBeLessThanOrEqual(19);
  expect(start.styleguide.patterns.map(({ key }) => key)).toEqual([fixed.key, fixed.key, 20, 20]);
  expect(linksOf(start, true)).toHaveLength(4);
  const contours = (svg) => Math.max(...svg.match(/ d="[^"]*"/g).map((data) => data.match(/M/g).length));
  const mark = start.styleguide.logos[0].variants.find(({ arrangement }) => arrangement === 'mark');
  const closeUp = start.styleguide.images.find(({ alt }) => alt.includes('close up'));
  expect(contours(drawings[closeUp.url])).toBe(contours(drawings[mark.svg.url]));
});

test('they follow a new logo, and the other pictures and tiles stay', () => {
  const shuffled = edit(start, { kind: 'shuffle', part: 'logo' });
  expect(linksOf(shuffled, false)).toEqual(linksOf(start, false));
  expect(linksOf(shuffled, true).filter((link) => !linksOf(start, true).includes(link))).toHaveLength(4);
});

test.each([
  ['a logo without a symbol', { kind: 'logo', index: 2 }],
  ['an uploaded logo', { kind: 'replace-logo', logo: uploadedImage([]) }],
])('they give way to scenery when %s leads', (_, change) => {
  const edited = edit(start, change);
  expect(linksOf(edited, true)).toEqual([]);
  expect(edited.styleguide.images).toHaveLength(9);
  expect(linksOf(edited, false)).toEqual(expect.arrayContaining(linksOf(start, false)));
});

test('a board that was made without them gains none', () => {
  const { symbolic, ...recipe } = start.recipe;
  expect(linksOf(edit({ ...start, recipe }, { kind: 'shuffle', part: 'palette' }), true)).toEqual([]);
});

test.each([
  ['its place', 'Tucson, AZ 85701', {}, undefined, ['mesas', 'dunes'], ['sails', 'headland', 'seascape']],
  ['its clients', 'Tucson, AZ 85701', { difference: 'We serve airline pilots.' }, undefined, ['contrail'], ['sails']],
  ['its symbol', 'Wichita, KS 67202', {}, 'lighthouse', ['headland', 'sails'], ['dunes']],
  [
    'its refusals',
    'Portland, ME 04101',
    { logo_ideas: 'Nothing nautical' },
    undefined,
    ['forest'],
    ['sails', 'headland'],
  ],
])('a firm’s pictures follow %s', (_, address, texts, symbol, wanted, unwanted) => {
  const firm = { ...brief, texts, about: { ...brief.about, address } };
  const order = { style: 'modern', amount: 9, useSimilarity: true, symbol };
  const families = planArtwork(firm, order, new Random('test')).map(({ family }) => family);
  expect(families).toEqual(expect.arrayContaining(wanted));
  expect(families.filter((family) => unwanted.includes(family))).toEqual([]);
});
