import { LOGO_LAYOUTS } from '@brandwright/contracts';
import sharp from 'sharp';
import { designBoards, redesignBoard } from '..';
import { DrawingStore } from '../svg/drawing-store';
import { OPTIONS, sampleBrief } from '../test/sample-brief';
import { drawBoard } from './draw-board';

function firstBoard(brief) {
  const { styleguides, recipes, drawings } = designBoards(brief, OPTIONS);
  return { styleguide: styleguides[0], recipe: recipes[0], drawings };
}

function edit(board, brief, ...changes) {
  const edited = redesignBoard(brief, board, changes, { drawingBase: '', stored: board.drawings });
  return { ...edited, drawings: { ...board.drawings, ...edited.drawings } };
}

/** As if its symbol had since been taken out of the library. */
function retired(board) {
  const logos = board.recipe.logos.map((plan) => ({ ...plan, symbol: 'retired' }));
  return { ...board, recipe: { ...board.recipe, logos } };
}

const drawnAnew = (brief, { recipe }) => {
  const store = new DrawingStore('');
  return { styleguide: drawBoard(brief, recipe, store), drawings: store.drawings };
};
const color = (key, hex) => ({ kind: 'color', key, hex });
const marksOf = ({ styleguide }) => styleguide.logos[0].variants.filter(({ arrangement }) => arrangement === 'mark');
const pixelsOf = ({ styleguide, drawings }) =>
  sharp(Buffer.from(drawings[styleguide.logos[0].svg.url]))
    .resize(300, 300, { fit: 'fill' })
    .flatten({ background: '#fff' })
    .raw()
    .toBuffer();

test.each(LOGO_LAYOUTS)(
  'a stored %s is repainted exactly as it would be drawn, even after its inks were alike',
  (logoLayout) => {
    const brief = sampleBrief(undefined, { logoLayout });
    const start = firstBoard(brief);
    const alike = edit(retired(start), brief, color('primaryColor', '#123456'), color('accentColor1', '#123456'));
    const white = edit(alike, brief, color('accentColor1', '#ffffff'));
    const repainted = edit(white, brief, color('accentColor1', '#c08020'));
    const expected = drawnAnew(brief, { recipe: { ...repainted.recipe, logos: start.recipe.logos } });
    expect(repainted.styleguide.logos).toEqual(expected.styleguide.logos);
  },
);

test.each([
  ['symbol', 'refresh'],
  ['emblem', 'rename'],
])('a new name keeps the stored symbol of a shuffled %s, and only a %s sets it', async (logoLayout, kind) => {
  const typo = sampleBrief('Harbour & Pine Wealth', { logoLayout });
  const brief = sampleBrief('Harbor & Pine Wealth', { logoLayout });
  const chosen = edit(firstBoard(typo), typo, { kind: 'shuffle', part: 'logo' });
  const renamed = edit(retired(chosen), brief, { kind });
  expect(marksOf(renamed)).toEqual(marksOf(chosen));
  expect(renamed.styleguide).toMatchObject({ nameParts: { core: 'Harbor & Pine' }, colors: chosen.styleguide.colors });

  const expected = drawnAnew(brief, { recipe: { ...chosen.recipe, name: renamed.recipe.name } });
  const [wanted, made, old] = await Promise.all([expected, renamed, chosen].map(pixelsOf));
  const differing = (pixels) => pixels.filter((value, at) => Math.abs(value - wanted[at]) > 64).length;
  expect(differing(made)).toBeLessThan(differing(old) / 20);
});

test('a construction that cannot set the new name gives way to another of its layout', () => {
  const start = firstBoard(sampleBrief(undefined, { logoLayout: 'emblem' }));
  const logos = start.recipe.logos.with(0, { ...start.recipe.logos[0], construction: 'seal' });
  const long = sampleBrief('Abernathy, Castellanos & Whitfield Wealth', { logoLayout: 'emblem' });
  const renamed = edit({ ...start, recipe: { ...start.recipe, logos } }, long, { kind: 'refresh' });
  expect(renamed.styleguide.logos[0]).toMatchObject({ layout: 'emblem', symbol: start.styleguide.logos[0].symbol });
  expect(renamed.styleguide.logos[0].construction).not.toBe('seal');
  expect(marksOf(renamed)).toEqual(marksOf(start));

  const short = edit({ ...start, recipe: { ...start.recipe, logos } }, sampleBrief('Ames Wealth'), { kind: 'rename' });
  expect(short.styleguide.logos[0].construction).toBe('seal');
});

test('the logo outlasts a new colleague and reworded ideas, but not another idea', () => {
  const asking = (logo_ideas, changes = {}) => sampleBrief('Adler Wealth', { texts: { logo_ideas }, ...changes });
  const start = firstBoard(asking('Maybe an oak, somthing calm'));
  const people = [
    { name: 'Жанна Nguyễn', title: '', address: '', designations: '', email: '', phone: '', socials: [] },
  ];
  const reworded = edit(start, asking('Maybe an oak. Something calm.', { people }), { kind: 'refresh' });
  expect(reworded.styleguide.logos).toEqual(start.styleguide.logos);
  const other = edit(start, asking('No oak. A lighthouse.'), { kind: 'refresh' });
  expect(other.styleguide.logos[0].symbol).not.toBe(start.styleguide.logos[0].symbol);
});
