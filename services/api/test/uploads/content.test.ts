import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sendUpload, uploadFile, type TestFile } from '@brandwright/testing';
import { describe, expect, test } from '@jest/globals';
import sharp from 'sharp';
import { logoPicture, NAVY_SHAPE, pixelAt, showsSomething, svg } from '../support/pictures';
import { newBrand, refusal } from '../support/site';

const { owner, brandId } = await newBrand();
const png = await logoPicture().png().toBuffer();
const PDF = '%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n';

const flat = (width: number, height: number, background: string) =>
  sharp({ create: { width, height, channels: 3, background }, limitInputPixels: false });

async function accept(filename: string, content: TestFile['content'], purpose?: TestFile['purpose']) {
  const upload = await uploadFile(owner, brandId, { filename, content, purpose });
  const shown = await owner.download(upload.url);
  return { ...upload, shown, metadata: await sharp(shown).metadata() };
}

async function check(content: TestFile['content']) {
  const uploadId = await sendUpload(owner, brandId, { filename: 'logo.png', contentType: 'image/png', content });
  return owner.attempt('POST /v1/uploads/:uploadId/complete', { params: { uploadId } });
}

describe('a file is read by its content', () => {
  test('whatever its extension says', async () => {
    const jpeg = await logoPicture().flatten({ background: 'white' }).jpeg().toBuffer();
    expect(await accept('logo.png', jpeg, 'asset')).toMatchObject({
      file: 'logo.jpg',
      metadata: { format: 'jpeg', width: 200 },
    });
    expect(await accept('logo.svg', png)).toMatchObject({
      file: 'logo.png',
      ground: 'light',
      metadata: { format: 'png' },
    });
  });

  test.each([
    ['a PDF with no page', PDF, /damaged/],
    ['an EPS', '%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n', /EPS.*save it as PDF or SVG/],
    ['a web page', '<!doctype html><script>alert(1)</script>', /PNG, JPG, SVG, PDF or AI/],
    ['half a PNG', png.subarray(0, png.length / 2), /damaged/],
    ['half an SVG', svg(NAVY_SHAPE).slice(0, -20), /damaged/],
    ['an SVG that draws nothing', svg(''), /shows nothing/],
  ])('and %s is refused as a logo, with the cause', async (_what, content, cause) => {
    expect(await check(content)).toEqual(refusal(400, cause));
  });

  test('and a small file of too many pixels is refused', async () => {
    expect(await check(await flat(8001, 8000, 'navy').png().toBuffer())).toEqual(refusal(400, '64 million pixels'));
  });

  test('and a PDF is kept as an asset, served only as a download', async () => {
    const { url } = await uploadFile(owner, brandId, { filename: 'brochure', content: PDF, purpose: 'asset' });
    const response = await owner.fetch(url);
    expect(response.headers.get('content-disposition')).toBe('attachment; filename=brochure.pdf');
    expect(await response.text()).toBe(PDF);
  });
});

test('a phone photo comes back upright, and no form of it keeps the metadata', async () => {
  const redLeftHalf = { input: await flat(200, 200, 'red').png().toBuffer(), left: 0, top: 0 };
  const photo = await flat(400, 200, 'blue')
    .composite([redLeftHalf])
    .withExif({ IFD0: { Make: 'PhoneMaker' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '43/1 39/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect(photo.includes('PhoneMaker')).toBe(true);

  const { id, shown } = await accept('IMG_0001.JPG', photo, 'avatar');
  for (const form of [shown, await owner.download(`/v1/uploads/${id}/original`)]) {
    const upright = await sharp(form).autoOrient().png().toBuffer();
    expect(await sharp(upright).metadata()).toMatchObject({ width: 200, height: 400 });
    expect((await pixelAt(upright, 0.5, 0.25))[0]).toBeGreaterThan(240);
    expect(form.includes('PhoneMaker')).toBe(false);
  }
});

test('a HEIC photo becomes an upright JPEG without its metadata', async () => {
  const photo = await readFile(new URL('turned-photo.heic', import.meta.url));
  expect(photo.includes('PhoneMaker')).toBe(true);
  const { id, file, shown, metadata } = await accept('IMG_0002.HEIC', photo, 'avatar');
  expect({ file, ...metadata }).toMatchObject({ file: 'IMG_0002.jpg', width: 64, height: 128 });
  expect((await pixelAt(shown, 0.5, 0.25))[0]).toBeGreaterThan(240);
  expect((await owner.download(`/v1/uploads/${id}/original`)).includes('PhoneMaker')).toBe(false);
});

describe('the original of a picture', () => {
  const original = async (content: Buffer) =>
    owner.download(`/v1/uploads/${(await accept('logo', content)).id}/original`);
  const described = () =>
    logoPicture()
      .resize(3000)
      .withExif({ IFD0: { Artist: 'Secret Artist' } })
      .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">Secret City</x:xmpmeta>');
  const essence = async (picture: Buffer) => {
    const { format, width, space, icc, density, xmp } = await sharp(picture).metadata();
    const pixels = createHash('sha256').update(await sharp(picture).raw().toBuffer());
    return { format, width, space, icc: icc?.length, density, xmp, pixels: pixels.digest('hex') };
  };

  test.each([
    ['CMYK JPEG', () => described().flatten().toColorspace('cmyk').withIccProfile('cmyk').jpeg()],
    ['progressive JPEG at 300 dpi', () => described().withDensity(300).jpeg({ progressive: true })],
    ['PNG', () => described().withIccProfile('p3').png()],
    ['WebP', () => described().webp({ effort: 0 })],
  ])('that is a %s keeps its pixels, size and colors, and loses all that names someone', async (_kind, encode) => {
    const picture = await encode().toBuffer();
    expect(picture.includes('Secret Artist')).toBe(true);
    const kept = await original(Buffer.concat([picture, Buffer.from('A phone appended a Secret video')]));
    expect(kept.includes('Secret')).toBe(false);
    expect(await essence(kept)).toEqual({ ...(await essence(picture)), xmp: undefined });
  });

  test.each(['jpeg', 'png', 'webp'] as const)('that is a %s with no metadata is kept byte for byte', async (format) => {
    const picture = await logoPicture().toFormat(format).toBuffer();
    expect((await original(picture)).equals(picture)).toBe(true);
  });
});

test('an animated logo that is drawn in and fades out shows its finished frame', async () => {
  const drawn = (opacity: number) =>
    sharp(Buffer.from(svg(`<g opacity="${opacity}">${NAVY_SHAPE}</g>`)))
      .flatten({ background: 'white' })
      .png()
      .toBuffer();
  const frames = await Promise.all([0, 0.4, 1, 0.6, 0].map(drawn));
  const animation = await sharp(frames, { join: { animated: true } })
    .webp({ lossless: true })
    .toBuffer();
  expect(await pixelAt((await accept('logo.webp', animation)).shown, 0.15, 0.5)).toEqual([0x14, 0x28, 0x4b, 255]);
});

test('an animated PNG is refused, with the way out', async () => {
  const header = 33;
  const frameCount = Buffer.from('000000086163544c000000020000000000000000', 'hex');
  const animation = Buffer.concat([png.subarray(0, header), frameCount, png.subarray(header)]);
  expect(await check(animation)).toEqual(refusal(400, 'Save its finished frame'));
});

test.each([
  ['CMYK', () => logoPicture().flatten({ background: 'white' }).toColorspace('cmyk').jpeg()],
  ['greyscale', () => logoPicture().toColorspace('b-w').png()],
  ['16-bit', () => logoPicture().toColorspace('rgb16').png()],
  ['palette', () => logoPicture().png({ palette: true })],
])('a %s logo is shown', async (_kind, encode) => {
  const { shown, ground } = await accept('logo', await encode().toBuffer());
  expect([ground, await showsSomething(shown)]).toEqual(['light', true]);
});

test('a white logo on transparency asks for a dark ground, and a navy one on white does not', async () => {
  const white = svg(NAVY_SHAPE.replace('#14284b', '#fff'));
  expect((await accept('white.svg', white)).ground).toBe('dark');
  expect((await accept('white.png', await sharp(Buffer.from(white)).png().toBuffer())).ground).toBe('dark');
  expect((await accept('navy.svg', svg(`<rect width="200" height="100" fill="#fff"/>${NAVY_SHAPE}`))).ground).toBe(
    'light',
  );
});

test('a picture is served as a PNG and as a JPEG, on a ground where it shows', async () => {
  const white = await accept('white.svg', svg(NAVY_SHAPE.replace('#14284b', '#fff')));
  const navy = await accept('navy.png', png);
  const photo = await accept('photo.jpg', await flat(40, 40, 'navy').jpeg().toBuffer());
  const formatOf = async (url: string) => (await sharp(await owner.download(url)).metadata()).format;
  for (const { url } of [white, navy, photo]) {
    expect([await formatOf(`${url}.png`), await formatOf(`${url}.jpg`)]).toEqual(['png', 'jpeg']);
  }
  const hole = async (url: string) => (await pixelAt(await owner.download(`${url}.jpg`), 0.5, 0.5))[0];
  expect(await hole(white.url)).toBeLessThan(40);
  expect(await hole(navy.url)).toBe(255);
});

describe('an SVG', () => {
  const declared = (encoding: string) =>
    `<?xml version="1.0" encoding="${encoding}"?>${svg(`<title>Café</title>${NAVY_SHAPE}`)}`;

  test.each([
    ['only a viewBox', svg(NAVY_SHAPE)],
    ['a size in percent', svg(NAVY_SHAPE, 'width="100%" height="100%" viewBox="0 0 200 100"')],
    [
      'a byte order mark and a long prologue',
      `\uFEFF<?xml version="1.0"?>\r\n<!-- ${'Generator '.repeat(300)}-->\r\n${svg(NAVY_SHAPE)}`,
    ],
    ['UTF-16 text', Buffer.from(`\uFEFF${declared('UTF-16')}`, 'utf16le')],
    ['ISO-8859-1 text', Buffer.from(declared('ISO-8859-1'), 'latin1')],
    ['a blank first line', `\r\n${declared('UTF-8')}`],
    ['a size of a million pixels a side', svg(NAVY_SHAPE, 'width="2000000" height="1000000" viewBox="0 0 200 100"')],
  ])('with %s is shown as a large PNG', async (_what, content) => {
    const { metadata, shown } = await accept('logo.svg', content, 'avatar');
    expect(metadata).toMatchObject({ format: 'png', width: 1200, height: 600 });
    expect(await pixelAt(shown, 0.15, 0.5)).toEqual([0x14, 0x28, 0x4b, 255]);
  });

  test('with a script is shown as a PNG, and its original only as a sandboxed download', async () => {
    const { id, metadata } = await accept('logo.svg', svg(`<script>alert(1)</script>${NAVY_SHAPE}`));
    expect(metadata.format).toBe('png');
    expect(Object.fromEntries((await owner.fetch(`/v1/uploads/${id}/original`)).headers)).toMatchObject({
      'content-disposition': 'attachment; filename=logo.svg',
      'content-security-policy': expect.stringMatching(/^sandbox;/),
      'x-content-type-options': 'nosniff',
    });
  });

  test('with outside references is drawn without them, and refused as a logo', async () => {
    const red = await flat(20, 20, 'red').png().toBuffer();
    const requests: unknown[] = [];
    const server = createServer((request, response) => {
      requests.push(request.url);
      response.end(red);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const folder = await mkdtemp(join(tmpdir(), 'outside-'));
    try {
      const file = join(folder, 'red.png');
      await sharp(red).toFile(file);
      const served = `http://127.0.0.1:${(server.address() as AddressInfo).port}/red.png`;
      const corner = (href: string) => `<image xlink:href="${href}" width="20" height="20"/>`;
      const outside = [served, pathToFileURL(file).href, file].map(corner).join('');
      const linking = svg(`<style>@import url(${served});</style>${outside}${NAVY_SHAPE}`);
      const { shown } = await accept('logo.svg', linking, 'asset');
      expect((await pixelAt(shown, 0.05, 0.1))[3]).toBe(0);
      expect(await check(linking)).toEqual(refusal(400, 'links to a picture that it does not hold'));
      expect(requests).toEqual([]);

      const embedded = await accept('logo.svg', svg(corner(`data:image/png;base64,${red.toString('base64')}`)));
      expect(await pixelAt(embedded.shown, 0.05, 0.1)).toEqual([255, 0, 0, 255]);
    } finally {
      server.close();
      await rm(folder, { recursive: true });
    }
  });

  test('with a filter that would run for minutes is refused, and the next upload works', async () => {
    const filter = `<filter id="slow">${'<feMorphology operator="dilate" radius="60"/><feTurbulence numOctaves="9" baseFrequency="0.5"/>'.repeat(200)}</filter>`;
    expect(await check(svg(`${filter}<g filter="url(#slow)">${NAVY_SHAPE}</g>`))).toEqual(
      refusal(400, 'seconds to draw'),
    );
    expect(await check(png)).toEqual({ status: 200 });
  });
});
