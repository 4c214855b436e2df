import { listPassages } from '@brandwright/contracts';
import { describe, expect, it } from '@jest/globals';
import ase from 'ase-utils';
import { unzipSync } from 'fflate';
import { PDFDocument } from 'pdf-lib';
import sharp from 'sharp';
import { distance, pixel, readOffice, readPdf } from './kits';

const squeezed = (text) => text.replace(/\s+/g, '');

/** Tests of Harbor & Pine's traditional kit. They take it from their caller, so that it is rendered once. */
export function describePieces(getKit, { styleguide, messaging }) {
  const open = (id) => getKit().open(id);
  const { disclosure, colors, fonts } = styleguide;

  describe('the pieces', () => {
    it('include a card with a trim box, whose ground reaches into the bleed', async () => {
      const pages = (await PDFDocument.load(new Uint8Array(open('business-card-daniel-erdos-pdf')))).getPages();
      const boxes = pages.map((page) => [page.getSize(), page.getTrimBox()]);
      const expected = [
        { width: 270, height: 162 },
        { x: 9, y: 9, width: 252, height: 144 },
      ];
      expect(boxes).toEqual([expected, expected]);
      const back = open('business-card-back-png');
      expect(await sharp(back).metadata()).toMatchObject({ width: 1125, height: 675, density: 300 });
      expect(distance(await pixel(back, 0.002, 0.002), colors.primaryColor)).toBe(0);
    });

    it('carry the disclosure wherever it belongs', async () => {
      const pdfs = ['business-card-daniel-erdos-pdf', 'letterhead-pdf', 'bio-daniel-erdos-pdf', 'compliance-packet'];
      const markup = ['signature-daniel-erdos-html', 'website-index-html', 'website-contact-html'];
      const texts = [
        ...(await Promise.all(pdfs.map(async (id) => (await readPdf(open(id))).text))),
        ...['letterhead-docx', 'messaging-docx', 'presentation-pptx'].map((id) => readOffice(open(id)).text),
        ...markup.map((id) => open(id).toString().replaceAll('<br>', '').replaceAll('&amp;', '&')),
        ...['captions-txt', 'signature-daniel-erdos-txt'].map((id) => open(id).toString()),
      ];
      for (const text of texts) expect(squeezed(text)).toContain(squeezed(disclosure));
    });

    it('include every passage in the messaging document and the packet, which never says "compliant"', async () => {
      const { pages } = await readPdf(open('compliance-packet'));
      const packet = pages.map((page) => page.replace(/^.* Compliance packet\s*Page \d+ of \d+$/m, '')).join('');
      const document = readOffice(open('messaging-docx')).text;
      for (const { text } of listPassages(messaging)) {
        expect(squeezed(document)).toContain(squeezed(text));
        expect(squeezed(packet)).toContain(squeezed(text));
      }
      expect(packet).not.toMatch(/compliant/i);
    });

    it("include a deck whose theme has the brand's colours and fonts", () => {
      const { xml } = readOffice(open('presentation-pptx')).parts['ppt/theme/theme1.xml'];
      for (const hex of Object.values(colors)) expect(xml).toContain(`val="${hex.slice(1).toUpperCase()}"`);
      expect(xml).toContain(`<a:majorFont><a:latin typeface="${fonts.heading.family}"`);
      expect(xml).toContain(`<a:minorFont><a:latin typeface="${fonts.body.family}"`);
    });

    it("include Word files that carry the brand's fonts", () => {
      const { xml } = readOffice(open('letterhead-docx')).parts['word/fontTable.xml'];
      const embedded = [...xml.matchAll(/<w:font w:name="([^"]+)".*?<w:embedRegular .*?<w:embedBold /g)];
      expect(embedded.map(([, name]) => name)).toEqual([fonts.heading.family, fonts.body.family]);

      // Each face, unscrambled with its key, is the font's own file.
      const parts = unzipSync(new Uint8Array(open('letterhead-docx')));
      const shipped = getKit().files.filter(({ path }) => /^fonts.*ttf$/.test(path));
      const keys = [...xml.matchAll(/<w:embed\w+ [^>]*w:fontKey="\{(.+?)\}"/g)];
      const faces = keys.map(([, guid], index) => {
        const key = Buffer.from(guid.replaceAll('-', ''), 'hex').reverse();
        const face = Buffer.from(parts[`word/fonts/font${index + 1}.odttf`]);
        for (let place = 0; place < 32; place++) face[place] ^= key[place % 16];
        return shipped.find(({ id }) => open(id).equals(face))?.label;
      });
      expect(faces).toEqual([fonts.heading, fonts.body].flatMap(({ family }) => [`${family} 400`, `${family} 700`]));
    });

    it('include six different posts, and covers in the sizes of the networks', async () => {
      const posts = getKit().files.filter(({ id }) => /^launch-post-\d-png$/.test(id));
      expect(new Set(posts.map(({ sha256 }) => sha256)).size).toBe(6);
      expect(await sharp(open('launch-post-6-png')).metadata()).toMatchObject({ width: 1080, height: 1080 });
      expect(await sharp(open('x-cover-png')).metadata()).toMatchObject({ width: 1500, height: 500 });
    });

    it('include a website of four pages whose every link leads somewhere', () => {
      const site = unzipSync(new Uint8Array(open('website-zip')));
      const texts = Object.keys(site).filter((path) => /\.(html|css)$/.test(path));
      expect(texts).toEqual(['index.html', 'about.html', 'services.html', 'contact.html', 'styles.css']);
      const source = texts.map((path) => Buffer.from(site[path]).toString()).join('');
      const links = [...source.matchAll(/(?:src="|href="|url\()([^"):#]+)[")]/g)].map(([, path]) => path);
      expect(links.length).toBeGreaterThan(30);
      expect(links.filter((path) => !site[path])).toEqual([]);
      expect(source).not.toMatch(/brokercheck|<script/i);
    });

    it('give the primary colour as a W3C token, for Tailwind and as a swatch', () => {
      const { hex, components } = JSON.parse(open('w3c-tokens-json')).color.primary.$value;
      expect(hex).toBe(colors.primaryColor);
      expect(open('tailwind-theme-css').toString()).toContain(`--color-primary: ${hex};`);
      for (const channels of [components, ase.decode(open('swatches-rgb-ase')).colors[0].color]) {
        expect(
          distance(
            channels.map((value) => Math.round(value * 255)),
            hex,
          ),
        ).toBe(0);
      }
    });

    it('include each font with its licence', () => {
      const paths = Object.keys(getKit().zip);
      for (const { file } of [...fonts.heading.faces, ...fonts.body.faces]) {
        const license = paths.find((path) => path.endsWith(file)).replace(file, 'license.txt');
        expect(Buffer.from(getKit().zip[license]).toString()).toMatch(/SIL Open Font License/i);
      }
    });
  });
}
