import {
  FALLBACK_WEIGHTS,
  FONT_BLOCK_SIZE,
  FONT_BLOCKS,
  fontBlockFile,
  type Font,
  type Fonts,
} from '@brandwright/contracts';

const FALLBACK = 'Brand-Fallback';

/** A name of its own keeps a brand's faces from replacing the application's when both use one family. */
function registeredFamily(font: Font): string {
  return `Brand-${font.family.replaceAll(/\W+/g, '-')}`;
}

/** The value of `font-family` for one of a brand's fonts. */
export function fontStack(font: Font): string {
  return `${registeredFamily(font)}, ${FALLBACK}, ${font.category}`;
}

/** Chinese, Japanese and Korean, in blocks, so that a name costs a few of them and any other text none. */
function loadFallback(): void {
  if ([...document.fonts].some(({ family }) => family === FALLBACK)) return;
  for (const block of FONT_BLOCKS) {
    const [first, last] = [block * FONT_BLOCK_SIZE, (block + 1) * FONT_BLOCK_SIZE - 1];
    const unicodeRange = `U+${first.toString(16)}-${last.toString(16)}`;
    for (const weight of FALLBACK_WEIGHTS) {
      const source = `url("/v1/fonts/${fontBlockFile(block, weight)}")`;
      document.fonts.add(new FontFace(FALLBACK, source, { weight: String(weight), unicodeRange, display: 'swap' }));
    }
  }
}

/** Makes a brand's fonts known to the page. The browser fetches each face when some text first needs it. */
export function loadBrandFonts(fonts: Fonts): void {
  if (typeof FontFace === 'undefined') return;
  loadFallback();
  for (const font of [fonts.heading, fonts.body]) {
    const family = registeredFamily(font);
    for (const { url, style, ...face } of font.faces) {
      const weight = String(face.weight);
      // The page is asked, since every remote has its own copy of this module.
      const known = [...document.fonts].some(
        (other) => other.family === family && other.weight === weight && other.style === style,
      );
      if (!known) document.fonts.add(new FontFace(family, `url("${url}")`, { weight, style, display: 'swap' }));
    }
  }
}
