import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toBrief } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import sharp from 'sharp';
import { runTasks } from '../src';
import { toKitBrand } from '../src/plan/kit-brand';
import { task } from '../src/plan/task';
import { design, distance, pixel, readPdf, removeKits, render } from './kits';
import { describePieces } from './pieces';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const brand = design(toBrief(SAMPLE_ANSWERS.harborAndPine), { style: 'traditional', websiteCopy: true });
const { styleguide, messaging } = brand;
const progress = [];
let kit;

beforeAll(async () => {
  kit = await render(brand, ({ percent }) => progress.push(percent));
}, 120_000);
afterAll(removeKits);

describePieces(() => kit, brand);

describe('the bundle', () => {
  it('has at least 80 files that stand on their own, and reports its progress in order', () => {
    expect(kit.files.filter(({ supporting }) => !supporting).length).toBeGreaterThanOrEqual(80);
    expect(kit.faults).toEqual([]);
    expect(progress.length).toBeGreaterThan(10);
    expect(progress).toEqual(progress.toSorted((first, second) => first - second));
  });

  it('holds every listed file, with the listed size and hash', () => {
    expect(Object.keys(kit.zip)).toEqual(kit.files.map(({ path }) => path));
    for (const file of kit.files) {
      const bytes = kit.zip[file.path];
      expect(file).toMatchObject({
        size: bytes.length,
        sha256: sha256(bytes),
        id: expect.stringMatching(/^[a-z0-9-]+$/),
      });
    }
    expect(kit.bundle).toEqual({ size: kit.zipSize, path: 'harbor-and-pine-brand-kit.zip' });
  });

  it('has a manifest of all its other files, and a read-me that explains each folder', () => {
    const { files } = JSON.parse(kit.open('manifest'));
    expect(files.map(({ path }) => path)).toEqual(Object.keys(kit.zip).filter((path) => path !== 'manifest.json'));
    for (const { path, sha256: hash } of files) expect(sha256(kit.zip[path])).toBe(hash);
    for (const folder of Object.keys(kit.zip).flatMap((path) => path.match(/^.+?\//) ?? [])) {
      expect(kit.open('read-me').toString()).toContain(`\n${folder}\n`);
    }
  });

  it('has a thumbnail, not blank, of every picture and document', async () => {
    const pictured = kit.files.filter(({ type }) => ['image', 'pdf', 'office'].includes(type));
    for (const thumbnail of new Set(pictured.map((file) => file.thumbnailKey))) {
      expect((await sharp(thumbnail).metadata()).format).toBe('webp');
      expect((await sharp(thumbnail).stats()).channels[0].stdev).toBeGreaterThan(2);
    }
  });
});

describe('the logos', () => {
  it('come as a PDF whose layers are the groups of the SVG', async () => {
    const { pdf } = await readPdf(kit.open('logo-horizontal-color-pdf'));
    const layers = [...(await pdf.getOptionalContentConfig())].map(([, { name }]) => name);
    const groups = [
      ...kit
        .open('logo-horizontal-color-svg')
        .toString()
        .matchAll(/<g id="(\w+)"/g),
    ];
    expect(layers).toEqual(groups.map(([, name]) => name));
    expect(layers).toContain('name');
  });

  it('come in every version as the drawing, a transparent PNG, and a JPG on a ground where they show', async () => {
    expect(styleguide.logos[0].variants).toHaveLength(12);
    for (const { arrangement, coloring, svg, width, height } of styleguide.logos[0].variants) {
      const open = (format) => kit.open(`logo-${arrangement}-${coloring}-${format}`);
      expect(open('svg').toString()).toBe(brand.bytes[svg.url]);
      const png = await sharp(open('png')).metadata();
      expect(png).toMatchObject({ format: 'png', hasAlpha: true });
      expect(Math.max(png.width, png.height)).toBeGreaterThanOrEqual(800);
      expect(open('pdf').toString('latin1')).not.toContain('/Subtype /Image');
      expect(png.width / png.height).toBeCloseTo(width / height, 1);
      const ground = ['reversed', 'white'].includes(coloring) ? styleguide.colors.primaryColor : '#ffffff';
      expect(distance(await pixel(open('jpg'), 0, 0), ground)).toBeLessThan(4);
    }
  });

  it('include the other options', () => {
    const others = Object.keys(kit.zip).filter((path) => path.startsWith('logos/other-options/'));
    expect(others).toHaveLength((styleguide.logos.length - 1) * 4);
    expect(kit.open('logo-option-2-svg').toString()).toBe(brand.bytes[styleguide.logos[1].svg.url]);
  });
});

describe('the palette', () => {
  it('gives the same colours as a picture, CSS and JSON', async () => {
    const hexes = styleguide.palette.swatches.map(({ hex }) => hex);
    expect(JSON.parse(kit.open('palette-json')).colors.map(({ hex }) => hex)).toEqual(hexes);
    expect(kit.open('properties-css').toString()).toContain(`--brand-accent-1: ${styleguide.colors.accentColor1};`);
    for (const [index, hex] of hexes.entries()) {
      expect(distance(await pixel(kit.open('palette-png'), 0.15 + index * 0.19, 0.01), hex)).toBe(0);
    }
  });
});

describe('the style guide', () => {
  it("tells the brand's colours, words, team and disclosure, and keeps raw notes out", async () => {
    const { text, prose } = await readPdf(kit.open('style-guide-pdf'));
    const colors = Object.values(styleguide.colors).map((hex) => hex.toUpperCase());
    const { tagline, headline, subheadline } = messaging.copy;
    for (const words of [...colors, tagline, headline, subheadline, 'Margaret O’Neill, CFP®', 'Dániel Erdős']) {
      expect(prose).toContain(words);
    }
    expect(text).toContain('48 Commercial Street, Suite 3\nPortland, ME 04101');
    expect(text).toContain('is a registered investment adviser.\nRegistration does not imply');
    for (const notes of [styleguide.people[0].bio, 'youtube']) expect(prose).not.toContain(notes);
  });

  it('is tagged, and has a bookmark for each page of guidance', async () => {
    const { pdf, pages } = await readPdf(kit.open('style-guide-pdf'));
    expect((await pdf.getMarkInfo()).Marked).toBe(true);
    expect((await pdf.getOutline()).map(({ title }) => title)).toEqual([
      'Story',
      'Pillars and values',
      'Your logo',
      'Versions',
      'Using the logo',
      'Palette',
      'Contrast',
      'Typefaces',
      'Type scale',
      'Pictures',
      'Icons',
      'Patterns',
      'Voice',
      'Messaging',
      'Introducing the firm',
      'Team',
      'Stationery',
      'On screen',
      'Details and disclosure',
    ]);
    expect(pages).toHaveLength(22);
  });

  it("embeds the brand's two families and no other", () => {
    const names = kit
      .open('style-guide-pdf')
      .toString('latin1')
      .matchAll(/\/BaseFont \/[A-Z]{6}\+(\w+)/g);
    const families = [styleguide.fonts.heading, styleguide.fonts.body].map(({ family }) => family.replaceAll(' ', ''));
    expect(new Set([...names].map(([, name]) => name))).toEqual(new Set(families));
  });
});

describe('a brand with a fault', () => {
  const faultsOf = async (faulty) => {
    const folder = mkdtempSync(join(tmpdir(), 'brand-kit-'));
    const [{ faults }] = await runTasks([faulty], {}, folder).finally(() => rmSync(folder, { recursive: true }));
    return faults.join();
  };
  const withHeading = (change) => {
    const heading = { ...styleguide.fonts.heading, ...change };
    return task('palette', { ...toKitBrand(brand), fonts: { ...styleguide.fonts, heading } });
  };

  it('gives every file that does without a missing source, and a packet that claims no other', async () => {
    const { url } = styleguide.icons[0];
    const { files, missing, faults, open } = await render({ ...brand, bytes: { ...brand.bytes, [url]: undefined } });
    expect(faults.join('\n')).toContain(`The kit needs ${url}`);
    const standing = (list) => list.filter(({ supporting }) => !supporting).map(({ id }) => id);
    expect(standing([...files, ...missing]).sort()).toEqual(standing(kit.files).sort());

    const { prose } = await readPdf(open('compliance-packet'));
    expect(prose).toContain('in full in the email signatures, in the messaging document and in the captions');
    expect(prose).toContain('are not in this kit: Style guide; Bio sheet: Margaret O’Neill;');
  });

  it('names a font that Typst does not know, or whose file is not shipped', async () => {
    expect(await faultsOf(withHeading({ family: 'Missing Display' }))).toMatch(/unknown font family: missing display/);
    expect(await faultsOf(withHeading({ faces: [{ file: 'missing.ttf' }] }))).toMatch(/Unknown font.*missing\.ttf/);
  });

  it('fails a template that reads what its producer does not declare', async () => {
    const undeclared = withHeading({});
    delete undeclared.brand.about;
    expect(await faultsOf(undeclared)).toMatch(/does not contain key "about"/);
  });
});
