import { planBoard, planBoards } from '../boards/plan-board';
import { findClashes } from '../boards/clashes';
import { writeRationale } from '../boards/rationale';
import { shufflePart } from '../boards/shuffle-part';
import { sampleBrief } from '../test/sample-brief';
import { findPairing } from '../type/pairings';
import { mentionsIn, refusedBy } from './mentions';
import { undrawnIn } from './undrawn';

const CONTEXT = { seed: 'test', previousPatterns: [], avoid: [] };
const asking = (logo_ideas, name = 'Adler Wealth') => sampleBrief(name, { texts: { logo_ideas } });
const symbolsOf = (brief) => planBoards(brief, CONTEXT).map(({ logos }) => logos[0].symbol);
const named = (brief) => [...new Set(mentionsIn(brief).flatMap(({ key, literal }) => (literal ? key : [])))];

test.each([
  ['We serve airline pilots, so a wing.', ['wing']],
  ['An oak leaf', ['oak-leaf']],
  ['A ship’s wheel, or the North Star', ['helm', 'star']],
  ['Not sure, maybe butterflies?', ['butterfly']],
  ['Nothing too corporate, a heron would be nice', ['heron']],
  ['Lighthouses are overdone. An owl instead of an eagle.', ['owl']],
  ['A hand-drawn feel in forest green that leaves an impression. Simplicity is key.', []],
  ['A mountain goat', []],
])('the ideas “%s” name %j', (ideas, keys) => {
  expect(named(asking(ideas))).toEqual(keys);
});

test.each([
  ['Davenport Wealth', []],
  ['Cambridge Advisors', []],
  ['Starling Keyes Financial', []],
  ['Whitfield Group', []],
  ['Oakhurst Family Office', ['oak']],
  ['Stonebridge Advisors', ['bridge']],
  ['Blue Heron Wealth', ['heron']],
])('the name %s holds %j', (name, keys) => {
  expect(mentionsIn(sampleBrief(name)).map(({ key }) => key)).toEqual(keys);
});

test('a founder’s first name is no symbol', () => {
  expect(named(sampleBrief('Robin Wolf Planning', { people: [{ name: 'Robin Wolf' }] }))).toEqual(['wolf']);
});

test('what the firm asked for is on every board, and several ideas take turns', () => {
  expect(symbolsOf(asking('A wing', 'Pine Wealth'))).toEqual(['wing', 'wing', 'wing']);
  expect(symbolsOf(asking('A bee, a fox or a barn')).toSorted()).toEqual(['barn', 'bee', 'fox']);
});

test('a refusal covers a whole kind, except what was asked for by name', () => {
  expect([...refusedBy(asking('No birds'))]).toEqual(expect.arrayContaining(['bird', 'owl', 'heron', 'eagle']));
  expect(symbolsOf(asking('A heron. No other birds.'))).toEqual(['heron', 'heron', 'heron']);
});

test.each([
  ['A giraffe wearing a top hat', ['giraffe', 'top hat']],
  ['Giraffe', ['Giraffe']],
  ['Maybe a sea otter or a sea turtle', ['sea otter']],
  ['Something with bicycles. No dollar signs.', ['bicycles']],
  ['A clean, modern look with a sense of stability, in a serif font.', []],
  ['Simple and timeless. My father was a carpenter.', []],
  ['A pine or a lighthouse, something from the coast. No dollar signs and no charts.', []],
])('of “%s”, we cannot draw %j', (ideas, things) => {
  expect(undrawnIn(ideas)).toEqual(things);
});

test.each([
  ['A falcon', /an eagle, suggested by “falcon” in your answers\. We cannot draw “falcon” here/],
  ['A giraffe', /, with .+ for .+\. We cannot draw “giraffe” here/],
  ['', /, with .+ for [^.]+\.$/],
])('the rationale for the ideas “%s” calls nothing the firm’s own idea', (ideas, wording) => {
  const rationale = writeRationale(asking(ideas), planBoard(asking(ideas), 'traditional', CONTEXT));
  expect(rationale).toMatch(wording);
  expect(rationale).not.toMatch(/your own ideas/);
});

test('shuffles go through the library, and come back to what was asked for', () => {
  const brief = asking('A wing', 'Harbor & Pine');
  let recipe = planBoard(brief, 'traditional', CONTEXT);
  const symbols = Array.from({ length: 20 }, (_, shuffles) => {
    recipe = { ...recipe, ...shufflePart(brief, { ...recipe, shuffles }, 'logo', []) };
    return recipe.logos[0].symbol;
  });
  expect(new Set(symbols).size).toBeGreaterThanOrEqual(11);
  expect(symbols).toContain('wing');
});

test('siblings who all ask for a compass never get it in one typeface and near colors', () => {
  const avoid = [];
  for (let sibling = 0; sibling < 30; sibling += 1) {
    const brief = asking('A compass', `Firm ${sibling} Wealth`);
    const { logos, pairing, colors } = planBoard(brief, 'traditional', { ...CONTEXT, avoid });
    const own = { ...logos[0], typeface: findPairing(pairing).heading.name, colors };
    expect(findClashes(own, avoid).filter((clash) => clash.includes('typeface'))).toEqual([]);
    avoid.push(own);
  }
  expect(avoid.filter(({ symbol }) => symbol === 'compass').length).toBeGreaterThanOrEqual(4);
  expect(findClashes({ ...avoid[0], construction: 'other' }, [avoid[0]])).toEqual([
    expect.stringMatching(/has a logo with the compass symbol and the .+ typeface in nearly the same colors/),
  ]);
});
