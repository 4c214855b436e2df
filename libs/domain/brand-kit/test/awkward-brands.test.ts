import { checkBrand } from '@brandwright/compliance';
import { toMessaging } from '@brandwright/contracts';
import { toBrief } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import sharp from 'sharp';
import { darkStage, smallMark, wideLogo } from '../src/pictures/choose-logo';
import { design, distance, pixel, readOffice, readPdf, removeKits, render } from './kits';

const nguyen = toBrief(SAMPLE_ANSWERS.nguyenOkafor);
afterAll(removeKits);

describe('awkward text', () => {
  const markup = '#1 $*@ _x_ `y` \\ // #panic("no") =SUM(A1)';
  const longName = 'Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh-Cholmondeley Łukasz';
  const longEmail = `${'a.very.long.address'.repeat(4)}@example.com`;
  let kit;
  let guide;

  beforeAll(async () => {
    const brand = design({ ...nguyen, about: { ...nguyen.about, firm_name: 'Smith & Jones <Wealth>' } });
    const [linh] = nguyen.people;
    const colleagues = Array.from({ length: 3 }, (_, index) => ({ ...linh, name: `Colleague ${index + 1}` }));
    brand.styleguide.people = [
      { ...linh, address: 'Floor\u00002\r\nSuite 9\nAustin' },
      linh,
      { ...linh, name: longName, email: longEmail },
      { ...linh, name: 'Dan ד', title: 'Planner 🎉' },
      { ...linh, name: 'Dr. Pat Lee Jr., CFP®', designations: 'CFP®, AAMS℠' },
      ...colleagues,
    ];
    brand.styleguide.about.address = 'Floor\u00002\r\n1 Main\u00adland\u0007St\u2028Austin';
    brand.styleguide.disclosure = `${'Investing involves risk. '.repeat(300)}\nThe last line.`;
    const texts = {
      subheadline: markup,
      mission: 'Pasted\u000b from\u0000 a\ufffe PDF\ud83d',
      headline: 'We guarantee returns',
    };
    const passages = brand.messaging.passages.map((passage) => ({
      ...passage,
      text: texts[passage.id] ?? passage.text,
    }));
    brand.messaging = toMessaging(passages, nguyen.people);
    brand.practice = { ...brand.practice, operatingModel: 'broker_dealer' };
    const [{ passage_id, path, rule, text, start, end }] = checkBrand(brand, brand.practice).filter(
      ({ path }) => path === 'headline',
    );
    brand.reasons = [{ passage_id, path, rule, quote: text.slice(start, end), reason: 'Counsel has seen it.' }];
    brand.styleguide.images = brand.styleguide.images.map((image, index) => ({
      ...image,
      url: `https://photos.example/${index}.jpg`,
      credit: { name: 'Ada Lens', source: 'Pexels', url: `https://photos.example/page/${index}` },
    }));
    kit = await render(brand);
    guide = await readPdf(kit.open('style-guide-pdf'));
  }, 120_000);

  it('stays literal', () => {
    expect(kit.faults).toEqual([]);
    for (const words of ['Smith & Jones <Wealth>', markup, 'Linh Nguyễn']) expect(guide.prose).toContain(words);
    expect(kit.open('read-me').toString()).toMatch(/^Smith & Jones <Wealth>\n/);
    for (const path of Object.keys(kit.zip)) expect(path).toMatch(/^[\w/-]+\.[a-z]+$/);
  });

  it('keeps its lines and loses its control characters', () => {
    expect(guide.text).toContain('Floor 2\n1 Mainland St\nAustin');
  });

  it('stays literal in Office files, which stay well formed', () => {
    for (const id of ['letterhead-docx', 'messaging-docx', 'presentation-pptx']) {
      const { text } = readOffice(kit.open(id));
      expect(text).toContain('Smith & Jones <Wealth>');
      expect(text.includes('Floor 2\n1 Mainland St\nAustin')).toBe(id !== 'messaging-docx');
    }
    expect(readOffice(kit.open('messaging-docx')).text).toContain(markup);
    expect(readOffice(kit.open('presentation-pptx')).text).toContain('The last line.');
  });

  it('stays text in the website and in signatures', () => {
    for (const id of ['website-index-html', 'signature-linh-nguyen-html']) {
      expect(kit.open(id).toString()).toContain('Smith &amp; Jones &lt;Wealth&gt;');
      expect(kit.open(id).toString()).not.toMatch(/<Wealth|(?!\n)\p{Cc}/u);
    }
  });

  it('keeps an address in the same lines on cards and letterhead, and points to a disclosure that is too long', async () => {
    const card = await readPdf(kit.open('business-card-linh-nguyen-pdf'));
    const letterhead = await readPdf(kit.open('letterhead-pdf'));
    expect(card.text).toContain('Linh Nguyễn');
    expect(card.text).toContain('Floor 2\nSuite 9\nAustin');
    expect(letterhead.text).toContain('Floor 2\n1 Mainland St\nAustin');
    for (const { prose } of [card, letterhead]) expect(prose).toContain('Please read the important disclosures at');
  });

  it('prints a mark once that was typed in the name too', async () => {
    for (const id of ['business-card-dr-pat-lee-jr-cfp-pdf', 'bio-dr-pat-lee-jr-cfp-pdf']) {
      const { prose } = await readPdf(kit.open(id));
      expect(prose.match(/Pat Lee Jr\.|CFP|AAMS/g).slice(0, 3)).toEqual(['Pat Lee Jr.', 'CFP', 'AAMS']);
    }
  });

  it('gives two people of one name a card each', () => {
    expect(kit.find('business-card-linh-nguyen-2-pdf').sha256).not.toBe(
      kit.find('business-card-linh-nguyen-pdf').sha256,
    );
  });

  it("links a broker-dealer's one page to BrokerCheck, above and below", () => {
    expect(kit.files.filter(({ path }) => /^website.*html$/.test(path))).toHaveLength(1);
    expect(kit.open('website-index-html').toString()).toMatch(
      /brokercheck\.finra\.org[^]*<main[^]*<footer[^]*brokercheck\.finra\.org/,
    );
  });

  it("links to a library's photographs, and holds none", () => {
    expect(kit.open('photographs-txt').toString()).toContain(
      'Photo by Ada Lens on Pexels\nhttps://photos.example/page/0',
    );
    expect(Object.keys(kit.zip).filter((path) => /picture-\d/.test(path))).toEqual([]);
  });

  it('has its findings in the packet, with the reason that was recorded', async () => {
    const { prose } = await readPdf(kit.open('compliance-packet'));
    expect(prose).toMatch(
      /Needs a decision Headline “[^”]*guarantee[^]*Reason recorded at publishing: Counsel has seen it/,
    );
    expect(prose).toContain('It is too long for the business cards');
  });

  it('runs on to further pages, and never off the edge of one', async () => {
    for (const words of ['Colleague 3', 'The last line.']) expect(guide.prose).toContain(words);
    expect(guide.prose.replaceAll(' ', '')).toContain(longEmail);
    expect(guide.text).not.toContain(longEmail);
    for (let number = 1; number <= guide.pdf.numPages; number++) {
      const { items } = await (await guide.pdf.getPage(number)).getTextContent();
      const outside = items.filter(
        ({ str, transform: [, , , , x, y], width }) => str.trim() && (x + width > 780 || y < 6),
      );
      expect(outside).toEqual([]);
    }
  });

  it('marks a character that no font has, and names it in the read-me', () => {
    expect(guide.prose).toContain('Dan [?]');
    expect(kit.open('read-me').toString()).toMatch(/cannot print[^]*: ד\n$/);
  });
});

it('makes a kit from a name alone', async () => {
  const kit = await render(design(toBrief({ about: { firm_name: { value: 'Q' } } }), { style: 'playful' }));
  expect(kit.faults).toEqual([]);
  const { prose } = await readPdf(kit.open('style-guide-pdf'));
  expect(prose).toContain('No disclosure was given.');
  expect(prose).not.toContain('Team');
});

it('renders a palette with a middle tone, on which neither its ink nor white is legible', async () => {
  const brand = design(nguyen, { style: 'traditional' });
  Object.assign(brand.styleguide.palette, { ink: '#222222' }).swatches[1].hex = '#7b7b7b';
  const { prose } = await readPdf((await render(brand)).open('style-guide-pdf'));
  expect(prose).toContain('4.2 large');
});

describe('an uploaded logo', () => {
  const block = (fill) =>
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 100"><path d="M50 20h200v60H50z" fill="${fill}"/></svg>`,
    );

  async function designUpload({ original, file, color, ground, ...traits }) {
    const uploadedLogo = {
      url: '/upload/file',
      file: 'logo.png',
      original: { url: '/upload/original', file },
      width: 300,
      height: 100,
      colors: [color],
      ground,
      ...traits,
    };
    return design(
      { ...nguyen, uploadedLogo },
      { uploads: { '/upload/original': original, '/upload/file': await sharp(original).png().toBuffer() } },
    );
  }

  async function renderUpload(upload) {
    const brand = await designUpload(upload);
    return { kit: await render(brand), primary: brand.styleguide.colors.primaryColor };
  }

  it('ships a white SVG as supplied, and visible on both plates', async () => {
    const original = block('#ffffff');
    const { kit, primary } = await renderUpload({ original, file: 'logo.svg', color: '#ffffff', ground: 'dark' });
    expect(kit.faults).toEqual([]);
    expect(kit.open('logo-as-supplied-svg')).toEqual(original);
    const light = kit.open('logo-on-light-png');
    expect(distance(await pixel(light, 0, 0), '#ffffff')).toBe(0);
    expect(distance(await pixel(light, 0.2, 0.5), primary)).toBe(0);
    expect(distance(await pixel(light, 0.5, 0.5), '#ffffff')).toBe(0);
    expect(distance(await pixel(kit.open('logo-on-dark-jpg'), 0, 0), primary)).toBeLessThan(4);
  });

  it('stands on the ink, if it is white and the primary colour pale', async () => {
    const { styleguide, bytes } = await designUpload({
      original: block('#ffffff'),
      file: 'a.svg',
      color: '#ffffff',
      ground: 'dark',
    });
    styleguide.colors.primaryColor = '#f5f0e6';
    styleguide.palette.swatches[0].onColor = styleguide.palette.ink;
    const pictures = { raster: async () => ({ content: bytes['/upload/file'], width: 300, height: 100 }) };
    const brand = { ...styleguide, logo: styleguide.logos[0] };
    const { content } = await wideLogo({ brand, pictures }, true, 300);
    expect(distance(await pixel(content, 0, 0), styleguide.palette.ink)).toBe(0);
    expect((await smallMark({ brand, pictures })).ground).toBe(styleguide.palette.ink);
  });

  it('keeps a white name and its symbol off the primary colour, and gives icons its mark', async () => {
    const original = Buffer.from(
      block('#ffffff').toString().replace('<path', '<path d="M0 25h50v50H0z" fill="#0b5d4b"/>$&'),
    );
    const mark = { left: 0, top: 0.25, width: 1 / 6, height: 0.5 };
    const traits = { color: '#0b5d4b', ground: 'dark', edgeColors: ['#ffffff', '#0b5d4b'], mark };
    const { styleguide, bytes } = await designUpload({ original, file: 'a.svg', ...traits });
    const pictures = { raster: async () => ({ content: bytes['/upload/file'], width: 300, height: 100 }) };
    const brand = { ...styleguide, logo: styleguide.logos[0] };
    expect([brand.colors.primaryColor, darkStage(brand)]).toEqual(['#0b5d4b', brand.palette.ink]);
    const icon = await smallMark({ brand, pictures });
    expect(icon).toMatchObject({ ground: brand.palette.ink, mark: { width: 50, height: 50 } });
    expect(distance(await pixel(icon.mark.content, 0.9, 0.9), '#0b5d4b')).toBe(0);
  });

  it('ships a JPEG as it is, and never recolours it', async () => {
    const original = await sharp(block('#aa2233')).flatten({ background: '#ffffff' }).jpeg().toBuffer();
    const { kit } = await renderUpload({ original, file: 'logo.jpg', color: '#aa2233', ground: 'light' });
    expect(kit.open('logo-as-supplied-jpg')).toEqual(original);
    expect(distance(await pixel(kit.open('logo-on-dark-png'), 0.5, 0.5), '#aa2233')).toBeLessThan(4);
  });
});
