import { expect, test } from '@jest/globals';
import { refusal } from '../support/site';
import { change, firstBoard, undo } from './support';

const { owner, brandId, board } = await firstBoard();
const params = { boardId: board.id };
const sketch = (design?: object, boardId = board.id) =>
  owner.call('POST /v1/boards/:boardId/logo-sketch', { params: { boardId }, body: { design } });
const search = (design: object, q: string) =>
  owner.call('POST /v1/boards/:boardId/logo-symbols', { params, body: { design, q } });
const svgOf = (dataUrl: string) => Buffer.from(dataUrl.split(',')[1], 'base64').toString();
const leadOf = async ({ styleguide }) => (await owner.download(styleguide.logos[0].svg.url)).toString();
const start = await sketch();
const WING = { ...start.design, layout: 'symbol', construction: 'companion', symbol: 'wing' };

test('the workshop opens on the board’s own logo', async () => {
  expect(svgOf(start.color)).toBe(await leadOf(board));
});

test('symbols are found by meaning, and drawn in the firm’s logo', async () => {
  const { symbols } = await search({ ...WING, layout: 'wordmark' }, 'pilots');
  const wing = symbols.find(({ design }) => design.symbol === 'wing');
  expect(wing.picture).toBe((await sketch(wing.design)).color);
  expect((await search(WING, 'giraffe')).total).toBe(0);
});

test('twenty shuffles repeat nothing and keep what is locked, and the end of the choices is told', async () => {
  const seen = [WING];
  const shuffle = { params, body: { seen, locked: ['symbol'] } };
  while (seen.length <= 20) seen.push(await owner.call('POST /v1/boards/:boardId/logo-shuffle', shuffle));
  expect(new Set(seen.map(({ construction, pairing }) => construction + pairing)).size).toBe(21);
  expect(new Set(seen.map(({ symbol, seed }) => symbol + seed)).size).toBe(1);
  expect(seen.filter(({ layout }) => !['symbol', 'emblem'].includes(layout))).toEqual([]);
  const body = { seen, locked: ['symbol', 'construction', 'pairing'] };
  expect(await owner.attempt('POST /v1/boards/:boardId/logo-shuffle', { params, body })).toEqual(
    refusal(400, 'Unlock one'),
  );
});

test('the board gets the very logo that was sketched, and an undo takes back one adjustment', async () => {
  const tuned = { ...WING, letters: 'capitals', tracking: 0.05, symbolSize: 1.3 };
  const [plain, adjusted] = [await sketch(WING), await sketch(tuned)];
  expect(plain.tunable).toEqual(['letters', 'tracking', 'symbolSize']);
  expect(adjusted.color).not.toBe(plain.color);
  const first = await change(owner, board, { kind: 'draw-logo', design: WING });
  const second = await change(owner, first, { kind: 'draw-logo', design: tuned });
  expect(await leadOf(second)).toBe(svgOf(adjusted.color));
  expect(second.styleguide.logos).toHaveLength(board.styleguide.logos.length);
  expect((await sketch(undefined, second.id)).design).toEqual(tuned);
  expect(await leadOf(await undo(owner, second))).toBe(svgOf(plain.color));
});

test.each([{ symbol: 'giraffe' }, { pairing: 'Comic Sans' }])('%j is refused by name', async (wrong) => {
  const body = { design: { ...WING, ...wrong } };
  expect(await owner.attempt('POST /v1/boards/:boardId/logo-sketch', { params, body })).toEqual(
    refusal(400, Object.values(wrong)[0]),
  );
});

test('favorites are kept once each, up to their limit, and outlive the boards', async () => {
  const brand = { params: { brandId } };
  const keep = (seed: string, keeps = true) =>
    owner.attempt('POST /v1/brands/:brandId/favorite-logos', {
      ...brand,
      body: { design: { ...WING, seed }, keep: keeps },
    });
  for (const seed of 'aabcdefghijkl') await keep(seed);
  expect(await keep('m')).toEqual(refusal(409, 'up to 12'));
  await keep('b', false);
  await owner.call('POST /v1/brands/:brandId/boards', { ...brand, body: { seed: 'new' } });
  const { favorites } = await owner.call('GET /v1/brands/:brandId/favorite-logos', brand);
  expect(favorites.map(({ seed }) => seed).join('')).toBe('acdefghijkl');
});
