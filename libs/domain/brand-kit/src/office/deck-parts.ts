import type { Styleguide } from '@brandwright/contracts';
import type PptxGenJS from 'pptxgenjs';
import { at, CONTENT, THEME, type Box } from './deck-layouts';
import { officeFonts } from './theme';

const GAP = 0.3;

/** The theme's heading font. */
const HEADING_FONT = '+mj-lt';

/**
 * The largest size, up to `largest` points, at which a text should fit a box. PowerPoint shrinks text only when it is
 * edited, so this estimates, with the letter width of the widest shipped font.
 */
export function fittingSize(text: string, [, , width, height]: Box, largest: number): number {
  const lines = (size: number): number =>
    text.split('\n').reduce((sum, line) => sum + Math.max(1, Math.ceil((line.length * size * 0.6) / (width * 72))), 0);
  let size = largest;
  while (size > 7 && lines(size) * size * 1.35 > height * 72) size -= 1;
  return size;
}

/** Equal cells of a slide's content area, row by row. */
export function cells(count: number, columns: number, tallest = CONTENT[3]): Box[] {
  const [left, top, width, height] = CONTENT;
  const rows = Math.ceil(count / columns);
  const w = (width - GAP * (columns - 1)) / columns;
  const h = Math.min(tallest, (height - GAP * (rows - 1)) / rows);
  return Array.from({ length: count }, (_item, index) => [
    left + (index % columns) * (w + GAP),
    top + Math.floor(index / columns) * (h + GAP),
    w,
    h,
  ]);
}

export function inset([x, y, w, h]: Box, left: number, top: number, right = left, bottom = top): Box {
  return [x + left, y + top, w - left - right, h - top - bottom];
}

export function chunks<Item>(items: Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_item, index) => items.slice(index * size, (index + 1) * size));
}

/** Draws on one slide in the manner of the brand's style. */
export class Canvas {
  constructor(
    readonly slide: PptxGenJS.Slide,
    private readonly brand: Pick<Styleguide, 'style' | 'fonts'>,
  ) {}

  panel(box: Box): void {
    const { style } = this.brand;
    this.slide.addShape(style === 'playful' ? 'roundRect' : 'rect', {
      ...at(box),
      fill: { color: THEME.paper },
      ...(style === 'playful' && { rectRadius: 0.28 }),
      ...(style === 'traditional' && { line: { color: THEME.accent, width: 0.5 } }),
    });
  }

  text(text: string, box: Box, largest: number, options: PptxGenJS.TextPropsOptions = {}): void {
    const fontSize = fittingSize(text, box, largest);
    this.slide.addText(text, { ...at(box), fontSize, margin: 0, valign: 'top', color: THEME.ink, ...options });
  }

  heading(text: string, box: Box, largest: number, options: PptxGenJS.TextPropsOptions = {}): void {
    const { bold } = officeFonts(this.brand);
    this.text(text, box, largest, { fontFace: HEADING_FONT, bold, color: THEME.heading, ...options });
  }
}
