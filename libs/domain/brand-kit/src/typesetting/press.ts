import type { PrintSize } from '@brandwright/contracts';
import { PDFDocument } from 'pdf-lib';
import type { Made } from '../made';
import { rasterize, type Drawn } from '../pictures/compose';

const POINTS_PER_INCH = 72;

/** Marks where each page is cut. A printer's software reads these boxes, which Typst does not write. */
export async function withTrimBox(pdf: Buffer, { width, height, bleed }: PrintSize): Promise<Buffer> {
  const document = await PDFDocument.load(pdf, { updateMetadata: false });
  const margin = bleed * POINTS_PER_INCH;
  for (const page of document.getPages()) {
    page.setBleedBox(0, 0, page.getWidth(), page.getHeight());
    page.setTrimBox(margin, margin, width * POINTS_PER_INCH, height * POINTS_PER_INCH);
  }
  return Buffer.from(await document.save({ useObjectStreams: false }));
}

/** A printed piece as a PNG, with its bleed. */
export function proof(drawing: Made<Buffer>, { width, height, bleed }: PrintSize, dotsPerInch: number): Drawn {
  const pixels = (inches: number): number => Math.round((inches + 2 * bleed) * dotsPerInch);
  return rasterize(drawing, { width: pixels(width), height: pixels(height) }, 'png', dotsPerInch);
}
