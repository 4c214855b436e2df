import { sendUpload, uploadFile, type TestFile } from '@brandwright/testing';
import { describe, expect, test } from '@jest/globals';
import { PDFDocument, rgb } from 'pdf-lib';
import sharp from 'sharp';
import { NAVY_SHAPE, pixelAt, svg } from '../support/pictures';
import { newBrand, refusal } from '../support/site';

const { owner, brandId } = await newBrand();

const GREEN = [0x0b, 0x5d, 0x4b, 255];
/** A disc and six thin letters, which together are 300 by 80. */
const lockup = (ink: string) =>
  `<circle cx="40" cy="40" r="40" fill="#0b5d4b"/><path d="${[0, 1, 2, 3, 4, 5].map((at) => `M${120 + at * 32} 25h20v30h-6v-24h-8v24h-6z`).join('')}" fill="${ink}"/>`;
const LOCKUP = lockup('#14284b');
const picture = (inside: string, viewBox: string) =>
  sharp(Buffer.from(svg(inside, `viewBox="${viewBox}"`)), { density: 216 });

async function accept(content: TestFile['content']) {
  const upload = await uploadFile(owner, brandId, { filename: 'logo', content });
  const shown = await owner.download(upload.url);
  const { width, height } = await sharp(shown).metadata();
  return { ...upload, shown, width, aspect: width / height };
}

async function check(content: TestFile['content']) {
  const uploadId = await sendUpload(owner, brandId, { filename: 'logo', content });
  return owner.attempt('POST /v1/uploads/:uploadId/complete', { params: { uploadId } });
}

async function pdf(text?: string) {
  const document = await PDFDocument.create();
  const page = document.addPage([612, 792]);
  page.drawRectangle({ x: 200, y: 500, width: 150, height: 40, color: rgb(0x0b / 255, 0x5d / 255, 0x4b / 255) });
  if (text) page.drawText(text, { x: 200, y: 400 });
  return Buffer.from(await document.save());
}

describe('a logo is shown whole and without its margins', () => {
  const WIDE = '-400 -300 1100 700';
  test.each([
    ['a PNG', () => picture(LOCKUP, WIDE).png().toBuffer(), 900],
    ['an AVIF', () => picture(LOCKUP, '-50 -50 400 200').avif({ lossless: true, effort: 0 }).toBuffer(), 900],
    ['an SVG', () => svg(LOCKUP, `viewBox="${WIDE}"`), 2300],
    ['an SVG in millimeters with no viewBox', () => svg(LOCKUP, 'width="80mm" height="22mm"'), 2300],
    ['an SVG whose frame cuts its last letter', () => svg(LOCKUP, 'viewBox="0 0 290 80"'), 2300],
    [
      'an SVG with a scrap beside its frame',
      () => svg(`${LOCKUP}<path d="M340 0h9v9z"/>`, 'viewBox="0 0 310 80"'),
      2300,
    ],
    [
      'an SVG from Illustrator',
      () => svg(`<metadata><sfw xmlns="ns_sfw;"/></metadata>${LOCKUP}`, 'viewBox="0 0 300 80"'),
      2300,
    ],
    ['an SVG of 11 MB', () => svg(`<desc id="${'a'.repeat(11e6)}"/>${LOCKUP}`, 'viewBox="0 0 300 80"'), 2300],
    ['a page of a PDF', pdf, 1100],
  ])('from %s', async (_what, make, leastWidth) => {
    const { shown, width, aspect } = await accept(await make());
    expect(aspect).toBeCloseTo(300 / 80, 1);
    expect(width).toBeGreaterThanOrEqual(leastWidth);
    expect(await pixelAt(shown, 0.13, 0.5)).toEqual(GREEN);
  });

  test('but a colored ground is part of it', async () => {
    const { aspect } = await accept(svg(`<rect width="100%" height="100%" fill="#fc0"/>${NAVY_SHAPE}`));
    expect(aspect).toBeCloseTo(2, 1);
  });
});

test.each([
  ['a white name beside a large symbol', lockup('#fff'), 'dark'],
  [
    'white letters inside a shape',
    `<rect x="-9" width="320" height="80" rx="40" fill="#14284b"/>${lockup('#fff')}`,
    'light',
  ],
  ['a white block', '<path d="M20 20h200v40H20z" fill="#fff"/>', 'dark'],
  ['a dark name over a pale rule', `${LOCKUP}<path d="M120 66h180v3H120z" fill="#eee"/>`, 'light'],
])('the ground is judged by all the ink of %s', async (_what, inside, ground) => {
  expect((await accept(await picture(inside, '-10 0 330 80').png().toBuffer())).ground).toBe(ground);
});

test('text that would be set in another font is refused, unless it is hidden or empty', async () => {
  const text = (attributes: string, words: string) => svg(`${NAVY_SHAPE}<text y="15" ${attributes}>${words}</text>`);
  const flowed = svg(`${NAVY_SHAPE}<flowRoot><flowRegion><rect/></flowRegion><flowPara>Cedar</flowPara></flowRoot>`);
  for (const content of [text('font-family="Cedar Display"', 'Cedar Gate'), flowed, await pdf('Cedar Gate')]) {
    expect(await check(content)).toEqual(refusal(400, 'Ask your designer for an outlined file'));
  }
  expect([await check(text('display="none"', 'Draft')), await check(text('', ''))]).toEqual([
    { status: 200 },
    { status: 200 },
  ]);
});

test('a stored file that would be refused as a logo says so', async () => {
  const content = svg('<text y="50">Cedar Gate</text>' + NAVY_SHAPE);
  const { id: uploadId } = await uploadFile(owner, brandId, { filename: 'old.svg', content, purpose: 'asset' });
  const { fault } = await owner.call('GET /v1/uploads/:uploadId/logo', { params: { uploadId } });
  expect(fault).toMatch(/not outlined/);
});

test('a white ground is lifted and put back, and a mark is cropped, each in a new upload', async () => {
  const supplied = await picture(LOCKUP, '-100 -100 500 280').flatten({ background: 'white' }).jpeg().toBuffer();
  const first = await accept(supplied);
  const state = (uploadId: string) => owner.call('GET /v1/uploads/:uploadId/logo', { params: { uploadId } });
  const adjust = (uploadId: string, body: object) =>
    owner.call('POST /v1/uploads/:uploadId/logo', { params: { uploadId }, body });
  const alphaBetween = async (url: string) => (await pixelAt(await owner.download(url), 0.33, 0.5))[3];
  const disc = { left: expect.closeTo(0.01, 1), width: expect.closeTo(0.26, 1), height: expect.closeTo(0.93, 1) };
  expect(first.aspect).toBeCloseTo(3.55, 1);
  expect(await state(first.id)).toMatchObject({ fault: null, white_ground: 'kept', mark: null, suggested_mark: disc });

  const lifted = await adjust(first.id, { lift_ground: true });
  const marked = await adjust(lifted.id, { mark: { left: 0, top: 0, width: 0.36, height: 1 } });
  const back = await adjust(marked.id, { lift_ground: false });
  expect(await Promise.all([first, marked, back].map(({ url }) => alphaBetween(url)))).toEqual([255, 0, 255]);
  expect(await pixelAt(await owner.download(marked.url), 0.13, 0.5)).toEqual(await pixelAt(first.shown, 0.13, 0.5));
  expect(await state(marked.id)).toMatchObject({ white_ground: 'lifted', mark: disc });
  expect(await state(back.id)).toMatchObject({ white_ground: 'kept', mark: disc });
  expect((await owner.download(`/v1/uploads/${back.id}/original`)).equals(supplied)).toBe(true);

  const blank = { params: { uploadId: first.id }, body: { mark: { left: 0.3, top: 0, width: 0.05, height: 1 } } };
  expect(await owner.attempt('POST /v1/uploads/:uploadId/logo', blank)).toEqual(
    refusal(400, 'must hold some of the logo'),
  );
});
