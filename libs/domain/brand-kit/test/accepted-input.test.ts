import { DesignError, designBoards, redesignBoard, requireDesignable } from '@brandwright/brand-engine';
import { CALLS, toMessaging } from '@brandwright/contracts';
import { composePassages } from '@brandwright/copywriter';
import { findPrintProblems, findProblems, toBrief, withAbout } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { wcagContrast } from 'culori';
import fc from 'fast-check';
import sharp from 'sharp';
import { links, people, texts } from './awkward-values';
import { readOffice, readPdf, removeKits, render } from './kits';

const SEED = 20261231;
const OPTIONS = { seed: 'accepted', drawingBase: '/drawings/' };

afterAll(removeKits);

/** The checks that stand between saved answers and a kit: those of Submit, and those of designing the boards. */
function isAccepted(answers) {
  const brief = toBrief(answers);
  if ([...findProblems(answers), ...findPrintProblems(brief, answers)].length > 0) return false;
  try {
    requireDesignable(brief);
    return true;
  } catch (error) {
    if (error instanceof DesignError) return false;
    throw error;
  }
}

const withPerson = (answers, person) => ({ ...answers, people: [...answers.people, person] });

/** Puts an awkward value that is accepted into every printed answer, so that one render tries some hundreds. */
function awkwardAnswers(seed) {
  const changes = [
    ...['firm_name', 'address', 'phone'].map((field) => [texts(4), (all, text) => withAbout(all, field, text)]),
    [links, (all, link) => withAbout(all, 'website', link)],
    [links, (all, value) => ({ ...all, socials: [{ key: 'facebook', value }] })],
    [texts(12), (all, disclosure) => ({ ...all, disclosure })],
    [texts(4), (all, slogan) => ({ ...all, existing_assets: { slogan } })],
    [texts(4), (all, value) => ({ ...all, services: [...all.services.slice(0, 2), { key: 'other', value }] })],
    ...Array.from({ length: 4 }, () => [people, withPerson]),
  ];
  const answers = changes.reduce(
    (all, [values, change], index) =>
      change(
        all,
        fc.sample(values, { seed: seed + index * 1000, numRuns: 60 }).find((value) => isAccepted(change(all, value))),
      ),
    { ...SAMPLE_ANSWERS.nguyenOkafor, people: [] },
  );
  const withLines = (length) =>
    withPerson(answers, {
      name: 'Wei Wang (王伟)',
      title: 'µCap Analyst and Managing Director of Women’s Wealth Management, 理财顾问',
      email: 'wei@example.com',
      phone: '207-555-0142',
      address: Array.from({ length }, () => 'Commonwealth Commons, Mammoth Meadow Road').join('\n'),
    });
  // The last person fills their card to the line.
  return Array.from({ length: 14 }, (_, index) => withLines(14 - index)).find(isAccepted);
}

async function awkwardBrand(style, primary, seed) {
  const brief = toBrief(awkwardAnswers(seed));
  const boards = designBoards(brief, OPTIONS);
  const index = boards.styleguides.findIndex((each) => each.style === style);
  const change = { kind: 'color', key: 'primaryColor', hex: primary };
  const look = { recipe: boards.recipes[index], styleguide: boards.styleguides[index] };
  const { styleguide, drawings } = redesignBoard(brief, look, [change], { ...OPTIONS, stored: boards.drawings });

  const names = ['📷', '\u200d', ...fc.sample(texts(3), { seed, numRuns: 7 })];
  styleguide.images = styleguide.images.map((image, place) => ({ ...image, alt: names[place] }));
  const editSchema = CALLS['POST /v1/boards/:boardId/copy'].body.shape.text;
  const passages = composePassages(brief, { style, websiteCopy: true });
  const edits = fc.sample(texts(8), { seed, numRuns: passages.length }).map((text) => editSchema.safeParse(text));
  const edited = passages.map((passage, place) => ({ ...passage, text: edits[place].data ?? passage.text }));
  const bytes = Object.fromEntries(Object.entries(drawings).map(([name, svg]) => [`/drawings/${name}`, svg]));
  return { styleguide, messaging: toMessaging(edited, styleguide.people), practice: brief, bytes };
}

/** The highest contrast between a picture's ground, taken from its corner, and a colour that covers a part of it. */
async function contrastIn(picture) {
  const { data } = await sharp(picture).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const colors = new Set(data.toString('hex').match(/.{6}/g));
  return Math.max(...[...colors].map((color) => wcagContrast(`#${color}`, `#${data.toString('hex', 0, 3)}`)));
}

describe.each([
  ['traditional', '#f5f0e6', SEED],
  ['modern', '#e8b923', SEED + 1],
  ['playful', '#20504f', SEED + 2],
])('whatever is accepted, on a %s board with the primary colour %s', (style, primary, seed) => {
  let brand;
  let kit;

  beforeAll(async () => {
    brand = await awkwardBrand(style, primary, seed);
    kit = await render(brand);
  });

  it('gives every file, with its thumbnail', () => {
    expect(kit.faults).toEqual([]);
    expect(kit.files.filter(({ id }) => /^business-card-.*-pdf$/.test(id))).toHaveLength(
      brand.styleguide.people.length,
    );
    for (const { id } of kit.files.filter(({ type }) => type === 'office')) readOffice(kit.open(id));
  });

  it('gives cards with no type below 6 points, none outside the safe area, and no lines that meet', async () => {
    for (const { id } of kit.files.filter((file) => /^business-card-.*-pdf$/.test(file.id))) {
      const { pdf, pages } = await readPdf(kit.open(id));
      expect(pages[0]).not.toContain('[?]');
      for (const number of [1, 2]) {
        const { items } = await (await pdf.getPage(number)).getTextContent();
        const runs = items.filter(({ str }) => /[\p{L}\p{N}]/u.test(str));
        for (const { transform, width } of runs) {
          const [size, , , , x, y] = transform;
          expect(size).toBeGreaterThan(5.99);
          expect(Math.min(x, y, 270 - x - width, 162 - y - size * 0.7)).toBeGreaterThanOrEqual(18);
          const gaps = runs.map((other) => y - other.transform[5]).filter((gap) => gap > 2);
          expect(Math.min(...gaps)).toBeGreaterThan(6);
        }
      }
    }
  });

  it('prints Chinese and a micro sign as they were typed', async () => {
    const { prose } = await readPdf(kit.open('business-card-wei-wang-pdf'));
    for (const words of ['王伟', '理财顾问']) expect(prose.replaceAll(' ', '')).toContain(words);
    expect(prose.replaceAll(' ', '')).toMatch(/[µμ]C(?:ap|AP)/);
    expect(kit.find('website-fonts-noto-sans-sc-400-ttf').size).toBeLessThan(20_000);
    expect(readOffice(kit.open('letterhead-docx')).parts['word/fontTable.xml'].xml).toContain('Noto Sans SC');
  });

  it('shows the logo on every ground', async () => {
    const onPrimary = await sharp(kit.open('website-images-logo-on-dark-svg')).flatten({ background: primary }).png();
    const pictures = ['icon-192-png', 'logo-mark-reversed-jpg', 'logo-mark-white-jpg'].map(kit.open);
    for (const picture of [...pictures, await onPrimary.toBuffer()]) {
      expect(await contrastIn(picture)).toBeGreaterThan(4.4);
    }
  });
});
