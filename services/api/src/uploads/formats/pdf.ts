import { inPixels } from '@brandwright/contracts';
import { PDFiumLibrary } from '@hyzyla/pdfium';
import { PDFDict, PDFDocument, PDFName } from 'pdf-lib';
import sharp from 'sharp';
import { UnreadableFile, type Source } from './source';

/** A page is drawn whole, so this bounds the memory that a small logo on a large page takes. */
const LONGEST_PAGE = 6000;
const name = PDFName.of;

/** Whether a font is named and not included, so that each reader would set its text in another. */
async function lacksFont(bytes: Uint8Array): Promise<boolean> {
  const { context } = await PDFDocument.load(bytes, { ignoreEncryption: true });
  return context.enumerateIndirectObjects().some(([, font]) => {
    if (!(font instanceof PDFDict) || font.get(name('Type')) !== name('Font')) return false;
    // The one holds other fonts, and the other its own drawings.
    if ([name('Type0'), name('Type3')].some((kind) => font.get(name('Subtype')) === kind)) return false;
    const descriptor = font.lookupMaybe(name('FontDescriptor'), PDFDict);
    return !['FontFile', 'FontFile2', 'FontFile3'].some((key) => descriptor?.has(name(key)));
  });
}

/** Gives `use` the first page of a PDF, or of an Illustrator file, which is one. */
export async function withPdf<Result>(bytes: Uint8Array, use: (source: Source) => Promise<Result>): Promise<Result> {
  // WebAssembly never gives memory back, so each file has an instance of its own.
  const library = await PDFiumLibrary.init();
  try {
    const document = await library.loadDocument(bytes).catch((error: unknown) => {
      throw /password/i.test(String(error)) ? new UnreadableFile('has a password. Save a copy without it') : error;
    });
    const text = document.getPage(0).getText();
    if (/saved without\s+PDF\s+Content/i.test(text)) {
      throw new UnreadableFile(
        'was saved without its picture. In Illustrator, save it with Create PDF Compatible File',
      );
    }
    if (text.trim() && (await lacksFont(bytes))) {
      throw new UnreadableFile('has text in a font that it does not include. Ask your designer for an outlined file');
    }
    const { originalWidth: width, originalHeight: height } = document.getPage(0).getOriginalSize();
    return await use({
      original: { bytes, extension: 'pdf', contentType: 'application/pdf' },
      async draw(region, side) {
        const wanted = side / Math.max(region.width * width, region.height * height);
        const scale = Math.min(wanted, LONGEST_PAGE / Math.max(width, height));
        const page = await document.getPage(0).render({ scale, transparent: true, renderFormFields: false });
        return sharp(page.data, { raw: { width: page.width, height: page.height, channels: 4 } })
          .extract(inPixels(region, page))
          .resize(side, side, { fit: 'inside', withoutEnlargement: true });
      },
    });
  } finally {
    library.destroy();
  }
}
