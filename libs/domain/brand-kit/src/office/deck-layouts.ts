import type PptxGenJS from 'pptxgenjs';
import { darkStage, fitWithin, lightGround } from '../pictures/choose-logo';
import type { Picture } from '../pictures/pictures';
import type { ContextOf } from '../producer';
import { officeColors, officeFonts } from './theme';

/** Left, top, width and height, in inches on a slide of 13.33 by 7.5. */
export type Box = [x: number, y: number, w: number, h: number];
export type Layout = 'Title' | 'Statement' | 'Title and text' | 'Two columns' | 'Title only';
type Part = NonNullable<PptxGenJS.SlideMasterProps['objects']>[number];

const MARGIN = 0.8;
export const CONTENT: Box = [MARGIN, 2.05, 11.73, 4.45];

/** Colours by their slot in the theme, so that slides follow if the theme is edited. */
export const THEME = {
  ink: 'tx1',
  white: 'bg1',
  heading: 'tx2',
  paper: 'bg2',
  primary: 'accent1',
  accent: 'accent2',
  middle: 'accent3',
  accentText: 'accent6',
} as const;

export function at([x, y, w, h]: Box): { x: number; y: number; w: number; h: number } {
  return { x, y, w, h };
}

export function embedded({ format, content }: Picture): string {
  return `image/${format === 'jpg' ? 'jpeg' : format};base64,${content.toString('base64')}`;
}

function placed(picture: Picture, [x, y, w, h]: Box, altText: string, centered = false): Part {
  const { width, height } = fitWithin(picture, w, h);
  const box: Box = [centered ? x + (w - width) / 2 : x, y + (h - height) / 2, width, height];
  return { image: { data: embedded(picture), altText, ...at(box) } };
}

function placeholder(name: string, box: Box, options: Partial<PptxGenJS.PlaceholderProps>): Part {
  const type = name === 'title' ? 'title' : 'body';
  const text = name === 'title' ? 'Add a title' : 'Add your text';
  return {
    placeholder: { options: { name, type, ...at(box), margin: 0, align: 'left', valign: 'top', ...options }, text },
  };
}

/** Defines the layouts that the deck's slides, and any that the firm adds, start from. */
export async function defineLayouts(deck: PptxGenJS, context: ContextOf<'deck'>): Promise<void> {
  const { brand, artwork } = context;
  const { style } = brand;
  const colors = officeColors(brand);
  const { bold } = officeFonts(brand);
  const stage = darkStage(brand);
  const isDark = stage !== null;
  const centered = style === 'traditional';
  const align = centered ? 'center' : 'left';
  const name = `${brand.about.firm_name} logo`;
  const [logo, stageLogo, cover, second] = await Promise.all([
    artwork('logo'),
    artwork('stageLogo'),
    artwork('cover'),
    artwork('second'),
  ]);

  const block = (box: Box, color: string): Part => ({ rect: { ...at(box), fill: { color } } });
  const disc = (x: number, y: number, size: number, color: string): Part => ({
    text: { text: '', options: { shape: 'ellipse', ...at([x, y, size, size]), fill: { color } } },
  });
  const frame = (x: number): Part[] =>
    centered ? [{ rect: { ...at([x + 0.25, 0.25, 7.28, 7]), line: { color: THEME.accent, width: 0.75 } } }] : [];
  const background = { color: (stage ?? lightGround(brand)).slice(1).toUpperCase() };
  const title = { bold, align, color: isDark ? colors.onPrimary : THEME.heading } as const;
  const highlight = { align, color: isDark ? colors.accentOnPrimary : THEME.accentText } as const;

  deck.defineSlideMaster({
    title: 'Title' satisfies Layout,
    background,
    objects: [
      placed(cover, [7.778, 0, 5.556, 7.5], 'Artwork'),
      ...frame(0),
      placed(stageLogo, [centered ? 2.29 : MARGIN, 0.8, 3.2, 1], name, centered),
      placeholder('title', [MARGIN, 2.2, 6.18, 2.7], { ...title, fontSize: 42, valign: 'bottom' }),
      placeholder('text', [MARGIN, 5.2, 6.18, 1.8], { ...highlight, fontSize: 16 }),
    ],
  });
  deck.defineSlideMaster({
    title: 'Statement' satisfies Layout,
    background,
    objects: [
      placed(second, [0, 0, 5.556, 7.5], 'Artwork'),
      ...frame(5.556),
      placeholder('text', [6.35, 1.2, 6.18, 0.5], { ...highlight, fontSize: 16, bold: true }),
      placeholder('title', [6.35, 1.9, 6.18, 4.4], { ...title, fontSize: 30, valign: centered ? 'middle' : 'top' }),
    ],
  });

  const trim = {
    traditional: [block([0, 0, 13.334, 0.16], THEME.primary), block([0, 0.2, 13.334, 0.012], THEME.accent)],
    modern: [block([0, 0, 0.2, 7.5], THEME.primary), block([0, 0, 0.2, 1.6], THEME.accent)],
    playful: [disc(12.2, 0.35, 0.8, THEME.middle), disc(11.75, 0.3, 0.32, THEME.accent)],
  }[style];
  const body = { fontSize: 18, color: THEME.ink, paraSpaceAfter: 12 };
  const bodies: Partial<Record<Layout, Part[]>> = {
    'Title and text': [placeholder('text', CONTENT, body)],
    'Two columns': [
      block([MARGIN, 2.05, 5.72, 4.45], THEME.paper),
      block([6.81, 2.05, 5.72, 4.45], THEME.paper),
      placeholder('text', [1.2, 2.4, 4.92, 3.75], body),
      placeholder('second', [7.21, 2.4, 4.92, 3.75], body),
    ],
    'Title only': [],
  };
  for (const [layout, parts] of Object.entries(bodies)) {
    deck.defineSlideMaster({
      title: layout,
      background: { color: 'FFFFFF' },
      slideNumber: { ...at([11.73, 6.82, 0.9, 0.3]), align: 'right', fontSize: 10, color: THEME.ink },
      objects: [
        ...trim,
        placed(logo, [MARGIN, 6.76, 1.7, 0.42], name),
        placeholder('title', [MARGIN, 0.65, centered ? 11.73 : 10.7, 1], {
          bold,
          align,
          color: THEME.heading,
          fontSize: 34,
          valign: 'middle',
        }),
        ...parts,
      ],
    });
  }
}
