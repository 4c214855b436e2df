import { summarizeAnswers } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createAnsweredBrand } from '@brandwright/testing';
import { describe, expect, test } from '@jest/globals';
import { showsSomething } from '../support/pictures';
import { newBrand, newOwner, refusal, superuser } from '../support/site';
import { design, uploadPhoto } from './support';

const owner = await newOwner();
const sample = SAMPLE_ANSWERS.harborAndPine;
const bytesOf = (dataUrl = '') => Buffer.from(dataUrl.replace('data:image/svg+xml;base64,', ''), 'base64');

describe('POST /v1/palette/fill', () => {
  const fill = (body: object, client = owner) => client.call('POST /v1/palette/fill', { body });

  test('gives a name and five colors in the tone, however the tones are written', async () => {
    const palette = await fill({ colorTone: ['green', 'gold'], attribute: 'elegant' });
    expect(palette).toMatchObject({ name: expect.stringMatching(/\w/), source: 'engine', note: null });
    expect(new Set(palette.colors).size).toBe(5);
    const [red = 0, green = 0, blue = 0] = Buffer.from(palette.colors[0].slice(1), 'hex');
    expect(green).toBeGreaterThan(Math.max(red, blue));
    for (const colorTone of ['Green, GOLD ', [{ key: 'green', value: 'Green' }, 'gold', 'green']]) {
      expect(await fill({ colorTone, attribute: 'Traditional', prompt: '', aiModel: null })).toEqual(palette);
    }
    expect((await fill({ colorTone: ['green', 'gold'], attribute: 'playful' })).colors).not.toEqual(palette.colors);
    expect((await fill({})).colors).toHaveLength(5);
  });

  test('says why a prompt was not used', async () => {
    const body = { colorTone: 'navy', prompt: 'Dusk at sea' };
    expect(await fill(body)).toMatchObject({ source: 'engine', note: expect.stringContaining('superuser') });
    expect((await fill(body, superuser)).note).toContain('No language model');
  });

  test.each([
    ['mauve', /colorTone.*navy, blue/],
    [['red', 'green'], 'red and green cannot be combined'],
    ['navy,gold,teal', 'at most two'],
    [7, /^colorTone:/],
  ])('refuses the tones %j', async (colorTone, cause) => {
    expect(await owner.attempt('POST /v1/palette/fill', { body: { colorTone } })).toEqual(refusal(400, cause));
  });
});

describe('POST /v1/typography', () => {
  test.each([
    ['elegant', 'set_1'],
    ['traditional', 'set_1'],
    ['innovative', 'set_2'],
    ['playful', 'set_2'],
    ['formal', 'set_3'],
    [' Modern', 'set_3'],
    ['baroque', 'set_1'],
    [null, 'set_1'],
  ])('gives %j the fonts of %s', async (attribute, set) => {
    const { options, ...first } = await owner.call('POST /v1/typography', { body: { attribute } });
    expect(options.length).toBeGreaterThanOrEqual(4);
    expect(options.map((fonts) => fonts.set)).toEqual(options.map(() => set));
    expect(first).toEqual(options[0]);
  });

  test('names the letters that no font has', async () => {
    expect(await owner.attempt('POST /v1/typography', { body: { names: ['הון'] } })).toEqual(refusal(400, 'Hebrew'));
  });
});

describe('POST /v1/images', () => {
  const find = (body: object, client = owner) => client.call('POST /v1/images', { body });

  test.each([
    ['stored answers', sample],
    ['their text', JSON.stringify(sample)],
    ['a summary', summarizeAnswers(sample)],
    ['a list of answers', summarizeAnswers(sample).answers],
    ['plain words', 'We love the sea'],
    ['an odd list', [null, 3, { slide: '__proto__', answer: 'x' }]],
    ['nothing', undefined],
  ])('gives nine different pictures for %s', async (_form, answers) => {
    const { images } = await find({ answers });
    expect(new Set(images.map(({ url }) => url)).size).toBe(9);
    expect(await showsSomething(bytesOf(images[0]?.url))).toBe(true);
  });

  test('reads the same name, tones and style from a summary as from the stored answers', async () => {
    expect(await find({ answers: summarizeAnswers(sample) })).toEqual(await find({ answers: sample }));
  });

  test('puts the closest subject first with use_similarity', async () => {
    const first = async (answers: string) => (await find({ answers, use_similarity: 'true', amount: '1' })).images;
    expect(await first('Mountain peaks and summits')).toMatchObject([
      { alt: expect.stringMatching(/mountain|ridge/i) },
    ]);
    expect(await first('The sea, a harbor, the coast')).toMatchObject([{ alt: expect.stringMatching(/sea|water/i) }]);
  });

  test('narrows by a filter, and says so when nothing matches it', async () => {
    const dark = await find({ filter: 'dark', amount: 4 });
    expect(dark.images.map(({ alt }) => /deep/.test(alt))).toEqual([true, true, true, true]);
    const unknown = await find({ filter: ['zeppelin'], amount: 2 });
    expect([unknown.images.length, unknown.note]).toEqual([2, expect.stringContaining('zeppelin')]);
  });

  test("leads with the firm's own uploads, and never another firm's", async () => {
    const { owner: other, brandId } = await newBrand();
    const { url } = await uploadPhoto(other, brandId, 'office.jpg');
    expect((await find({ amount: 2 }, other)).images).toMatchObject([{ url }, { kind: 'artwork' }]);
    expect((await find({ filter: 'uploads', brand_id: brandId }, superuser)).images).toMatchObject([{ url }]);
    expect((await find({ filter: 'upload' })).images).toEqual([]);
    expect((await owner.attempt('POST /v1/images', { body: { brand_id: brandId } })).status).toBe(404);
  });

  test.each([0, 37, 1.5, 'many'])('refuses the amount %j', async (amount) => {
    expect(await owner.attempt('POST /v1/images', { body: { amount } })).toEqual(refusal(400, /^amount:/));
  });
});

test("the preview shows the look that the brand's first board will have", async () => {
  const client = await newOwner();
  const { id, survey_answers } = await createAnsweredBrand(client);
  const preview = await client.call('POST /v1/design/preview', { body: { survey_answers, brand_id: id } });
  const { styleguide } = (await design(client, id))[0];
  expect(preview.colors).toEqual(styleguide.colors);
  expect(bytesOf(preview.logo)).toEqual(await client.download(styleguide.logos[0]?.svg?.url ?? ''));

  const body = { survey_answers, brand_id: id };
  expect((await owner.attempt('POST /v1/design/preview', { body })).status).toBe(404);
  expect(await owner.attempt('POST /v1/design/preview', { body: { survey_answers: '{' } })).toEqual(
    refusal(400, 'JSON'),
  );
});

test('the demo gives three boards that need nothing stored, and stores nothing', async () => {
  const { boards } = await owner.call('POST /v1/design/demo', { body: { survey_answers: JSON.stringify(sample) } });
  expect(new Set(boards.map(({ styleguide }) => styleguide.style)).size).toBe(3);
  expect(JSON.stringify(boards)).not.toMatch(/"inline:|\/v1\/brands/);
  expect(await showsSomething(bytesOf(boards[0]?.styleguide.logos[0]?.svg?.url))).toBe(true);
  expect((await owner.call('GET /v1/brands/list')).data).toEqual([]);
});
