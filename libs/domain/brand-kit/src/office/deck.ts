import PptxGenJS from 'pptxgenjs';
import { joined } from '../details';
import type { Seen } from '../plan/reads';
import type { ContextOf } from '../producer';
import { teamHeading } from '../team';
import { at, CONTENT, defineLayouts, embedded, THEME, type Box, type Layout } from './deck-layouts';
import { Canvas, cells, chunks, fittingSize, inset } from './deck-parts';
import { officeFonts, withThemeColors } from './theme';

type Titled = { title: string; text: string };

/** About as much as stays legible on one slide. */
const DISCLOSURE_PER_SLIDE = /\S[^]{0,2400}(?=\s|$)|\S{1,2400}/g;

function drawPillars(canvas: Canvas, pillars: Titled[]): void {
  const longest = pillars.map(({ text }) => text).sort((first, second) => second.length - first.length)[0] ?? '';
  for (const [index, box] of cells(pillars.length, pillars.length).entries()) {
    const { title = '', text = '' } = pillars[index] ?? {};
    const body = inset(box, 0.32, 1.95, 0.32, 0.2);
    canvas.panel(box);
    canvas.heading(`0${index + 1}`, inset(box, 0.32, 0.3, 0.32, 3.6), 26, { color: THEME.accentText });
    canvas.heading(title, inset(box, 0.32, 0.95, 0.32, 2.55), 21);
    canvas.text(text, body, fittingSize(longest, body, 15));
  }
}

function drawValues(canvas: Canvas, values: Titled[]): void {
  for (const [index, box] of cells(values.length, 1).entries()) {
    const { title = '', text = '' } = values[index] ?? {};
    const [x, y, w] = box;
    canvas.slide.addShape('line', { ...at([x, y - 0.15, w, 0]), line: { color: THEME.accent, width: 0.5 } });
    canvas.heading(title, inset(box, 0, 0, 8.3), 24, { valign: 'middle' });
    canvas.text(text, inset(box, 3.7, 0, 0), 17, { valign: 'middle' });
  }
}

async function drawServices(canvas: Canvas, context: ContextOf<'deck'>): Promise<void> {
  const { services } = context.brand;
  const columns = services.length <= 4 ? services.length : Math.ceil(services.length / (services.length > 10 ? 3 : 2));
  for (const [index, box] of cells(services.length, columns, 3.8).entries()) {
    const { label = '' } = services[index] ?? {};
    const [x, y, w, h] = box;
    const side = Math.min(1.15, h * 0.38);
    const data = embedded(await context.artwork(`service-${index}`));
    canvas.panel(box);
    canvas.slide.addImage({ data, altText: label, ...at([x + (w - side) / 2, y + h * 0.52 - side, side, side]) });
    canvas.heading(label, inset(box, 0.18, h * 0.6, 0.18, 0.05), 19, { align: 'center' });
  }
}

async function drawTeam(
  canvas: Canvas,
  members: Seen<'deck'>['people'],
  { pictures }: ContextOf<'deck'>,
): Promise<void> {
  for (const [index, box] of cells(members.length, members.length).entries()) {
    const member = members[index];
    if (!member) continue;
    const photo: Box = [box[0] + 0.32, box[1] + 0.3, 1.05, 1.2];
    canvas.panel(box);
    if (member.image) {
      const data = embedded(await pictures.portrait(member.image.url));
      canvas.slide.addImage({ data, altText: `Portrait of ${member.name}`, ...at(photo) });
    } else {
      const look = { shape: 'ellipse', fill: { color: THEME.primary }, color: THEME.white } as const;
      canvas.heading(member.initials, [photo[0], photo[1], 1.15, 1.15], 26, {
        ...look,
        align: 'center',
        valign: 'middle',
      });
    }
    canvas.heading(member.fullName, inset(box, 0.32, 1.6, 0.25, 2.2), 20, { valign: 'bottom' });
    canvas.text(member.title, inset(box, 0.32, 2.3, 0.25, 1.72), 13, { color: THEME.accentText, bold: true });
    canvas.text(members.length > 1 ? member.short : member.long, inset(box, 0.32, 2.78, 0.25, 0.15), 15);
  }
}

/** A deck that introduces the firm, on layouts and a theme that its own slides can start from. */
export async function deck(context: ContextOf<'deck'>): Promise<Buffer> {
  const { brand } = context;
  const { about, disclosure, copy, people: team } = brand;
  const fonts = officeFonts(brand);
  const file = Object.assign(new PptxGenJS(), {
    layout: 'LAYOUT_WIDE',
    theme: { headFontFace: fonts.heading, bodyFontFace: fonts.body },
    ...{ title: about.firm_name, author: about.firm_name, subject: copy.tagline, company: '' },
  });
  await defineLayouts(file, context);

  const slide = (layout: Layout, texts: Record<string, [text: string, fontSize?: number]>): Canvas => {
    const added = file.addSlide({ masterName: layout });
    for (const [placeholder, [text, fontSize]] of Object.entries(texts)) {
      added.addText(
        text.split('\n').map((line) => ({ text: line, options: { fontSize, breakLine: true } })),
        { placeholder },
      );
    }
    return new Canvas(added, brand);
  };
  const fitted = (text: string, width: number, height: number, largest: number): [string, number] => {
    const paragraphs = text.replace(/\n\s*\n/g, '\n');
    return [paragraphs, fittingSize(text, [0, 0, width, height], largest)];
  };

  slide('Title', { title: fitted(copy.tagline, 6.2, 2.7, 42), text: [about.firm_name] });
  slide('Statement', { title: fitted(copy.mission, 6.2, 4.4, 30), text: ['Mission'] });
  slide('Two columns', {
    title: ['About the firm'],
    text: fitted(copy.boilerplate, 4.9, 3.7, 19),
    second: fitted(copy.valueProposition, 4.9, 3.7, 19),
  });
  for (const some of chunks(copy.pillars, 3)) drawPillars(slide('Title only', { title: ['Approach'] }), some);
  if (brand.services.length > 0) await drawServices(slide('Title only', { title: ['Services'] }), context);
  for (const some of chunks(copy.values, 5)) drawValues(slide('Title only', { title: ['Values'] }), some);
  for (const some of chunks(team, 3))
    await drawTeam(slide('Title only', { title: [teamHeading(team)] }), some, context);
  const contact = joined([about.phone, about.website, about.address], '\n');
  slide('Title', {
    title: fitted(copy.callToAction, 6.2, 2.7, 42),
    text: fitted(contact || about.firm_name, 6.2, 1.8, 16),
  });
  for (const part of disclosure.match(DISCLOSURE_PER_SLIDE) ?? []) {
    slide('Title and text', { title: ['Disclosure'], text: fitted(part, CONTENT[2], CONTENT[3] - 0.6, 15) });
  }
  return withThemeColors((await file.write({ outputType: 'uint8array' })) as Uint8Array, brand);
}
