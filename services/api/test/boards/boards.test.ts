import { COLOR_KEYS, STYLES } from '@brandwright/contracts';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createBrandWithBoards, readBrand, saveAnswers } from '@brandwright/testing';
import { describe, expect, test } from '@jest/globals';
import sharp from 'sharp';
import { showsSomething } from '../support/pictures';
import { newBrand, newOwner, refusal } from '../support/site';
import { current, design } from './support';

const sample = SAMPLE_ANSWERS.harborAndPine;
const named = (value: string) => ({ about: { firm_name: { value, caption: 'Firm name' } } });

describe('boards', () => {
  const made = (async () => {
    const owner = await newOwner();
    return { owner, brand: await createBrandWithBoards(owner) };
  })();

  test('are one per style, the best first, each with five colours, the chosen layout and messaging', async () => {
    const { boards } = (await made).brand;
    expect(boards.map(({ styleguide }) => styleguide.style).sort()).toEqual(STYLES.toSorted());
    expect(boards[0]?.styleguide.style).toBe('traditional');
    for (const { styleguide, messaging } of boards) {
      expect(styleguide.about.firm_name).toBe('Harbor & Pine Wealth Partners, LLC');
      expect(Object.keys(styleguide.colors).sort()).toEqual(COLOR_KEYS.toSorted());
      expect(styleguide.logos[0]?.layout).toBe('symbol');
      expect(messaging).toMatchObject({ source: 'composer', copy: { tagline: expect.stringMatching(/\w+ \w+/) } });
    }
  });

  test('are stored, and show in the brand', async () => {
    const { owner, brand } = await made;
    expect(await current(owner, brand.id)).toEqual({ boards: brand.boards, stale: false });
    expect(brand.has_boards).toBe(true);
    expect(JSON.parse(brand.survey_answers).board_previews).toMatchObject(brand.boards.map(({ id }) => ({ id })));
  });

  test('have a logo as outlined SVG, transparent PNG and JPG, all in the same proportions', async () => {
    const { owner, brand } = await made;
    const logo = brand.boards[0]?.styleguide.logos[0];
    if (!logo?.svg) throw new Error('The first board has no drawn logo.');
    const formats = [
      [logo.svg, 'svg', true],
      [logo.png, 'png', true],
      [logo.jpg, 'jpeg', false],
    ] as const;
    for (const [{ url }, format, hasAlpha] of formats) {
      const response = await owner.fetch(url);
      expect(response.headers.get('content-type')).toContain(`image/${format}`);
      const bytes = Buffer.from(await response.arrayBuffer());
      const metadata = await sharp(bytes).metadata();
      expect(metadata).toMatchObject({ format, hasAlpha });
      expect(metadata.width / metadata.height / (logo.width / logo.height)).toBeCloseTo(1, 1);
      expect(await showsSomething(bytes)).toBe(true);
    }
    expect((await owner.download(logo.svg.url)).toString()).not.toContain('<text');
  });

  test('have reversed logos that can still be seen as JPG', async () => {
    const { owner, brand } = await made;
    const light =
      brand.boards[0]?.styleguide.logos[0]?.variants.filter(({ coloring }) =>
        ['white', 'reversed'].includes(coloring),
      ) ?? [];
    expect(light.length).toBeGreaterThan(0);
    for (const { jpg } of light) expect(await showsSomething(await owner.download(jpg.url))).toBe(true);
  });

  test('name only drawings and fonts that can be fetched', async () => {
    const { owner, brand } = await made;
    const urls = new Set(JSON.stringify(brand.boards).match(/\/v1\/[^"]+\.(svg|ttf)/g));
    expect(urls.size).toBeGreaterThan(30);
    for (const url of urls) expect((await owner.download(url)).length).toBeGreaterThan(100);
  });

  test('have no drawing or font beyond those', async () => {
    const { owner, brand } = await made;
    for (const file of ['missing.svg', 'missing.gif', '../../package.json', 'constructor']) {
      expect(
        (await owner.attempt('GET /v1/brands/:brandId/drawings/:file', { params: { brandId: brand.id, file } })).status,
      ).toBe(404);
      expect((await owner.attempt('GET /v1/fonts/:file', { params: { file } })).status).toBe(404);
    }
  });
});

test('a seed fixes the look, and another seed changes it and repeats no pattern', async () => {
  const owner = await newOwner();
  const { id, boards } = await createBrandWithBoards(owner);
  const looks = (some: typeof boards) => some.map(({ styleguide }) => styleguide);
  const patterns = (some: typeof boards) => looks(some).map((look) => look.patterns[0]?.key);
  expect(looks(await design(owner, id, 1))).toEqual(looks(boards));

  let previous = boards;
  for (const seed of [2, 3, 4]) {
    const next = await design(owner, id, seed);
    expect(patterns(next).filter((key) => patterns(previous).includes(key))).toEqual([]);
    previous = next;
  }
  expect(looks(await design(owner, id, 4))).toEqual(looks(previous));
});

test('boards go stale when an answer changes, but not when the slide does', async () => {
  const owner = await newOwner();
  const { id, survey_answers } = await createBrandWithBoards(owner);
  await owner.call('POST /v1/brands/:brandId', {
    params: { brandId: id },
    body: { survey_answers, currentSlide: 'finalize' },
  });
  expect((await current(owner, id)).stale).toBe(false);

  await saveAnswers(owner, id, { ...sample, ...named('Ridge Line Advisors') });
  expect((await current(owner, id)).stale).toBe(true);
  await design(owner, id);
  const { boards, stale } = await current(owner, id);
  expect([stale, boards[0]?.styleguide.about.firm_name]).toEqual([false, 'Ridge Line Advisors']);
});

test.each([{}, { currentSlide: 'intro' }])('restarting with %j drops the boards', async (emptied) => {
  const owner = await newOwner();
  const { id } = await createBrandWithBoards(owner, named('Ridge Line'));
  await saveAnswers(owner, id, emptied);
  expect((await readBrand(owner, id)).has_boards).toBe(false);
  expect(await current(owner, id)).toEqual({ boards: [], stale: false });
});

test.each([
  ['Smith & Jones <Wealth>', 'Smith & Jones <Wealth>'],
  ['Erdős\u0000 Nguyễn\u000B\ud83d', 'Erdős Nguyễn'],
])('the name %j alone is enough for boards', async (typed, shown) => {
  const owner = await newOwner();
  const { boards } = await createBrandWithBoards(owner, named(typed));
  expect(boards[0]?.styleguide.about.firm_name).toBe(shown);
  expect(await showsSomething(await owner.download(boards[0]?.styleguide.logos[0]?.png.url ?? ''))).toBe(true);
});

test.each([
  ['no name', {}, /name/],
  ['a name that no font covers', named('הון Partners'), /Hebrew script/],
])('%s is refused with the cause', async (_what, answers, cause) => {
  const { owner, brandId, params } = await newBrand();
  await saveAnswers(owner, brandId, answers);
  expect(await owner.attempt('POST /v1/brands/:brandId/boards', { params })).toEqual(refusal(400, cause));
});
