import type { Logo, Styleguide } from '@brandwright/contracts';

/** Given to the engine as the base of its links, to mark the ones that `inlineDrawings` fills in. */
export const INLINE_BASE = 'inline:';

export function svgDataUrl(svg: string): string {
  return `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
}

/** The value with each link to a drawing replaced by the drawing itself. */
export function inlineDrawings<Value>(value: Value, drawings: Record<string, string>): Value {
  return JSON.parse(JSON.stringify(value), (key, link: unknown) => {
    const isDrawing = ['url', 'link'].includes(key) && typeof link === 'string' && link.startsWith(INLINE_BASE);
    const svg = isDrawing && drawings[link.slice(INLINE_BASE.length)];
    return svg ? svgDataUrl(svg) : link;
  });
}

/** Rasters are made from stored drawings, so here every format is the SVG. */
function asVector<Files extends Pick<Logo, 'svg' | 'png' | 'jpg'>>(files: Files): Files {
  return files.svg ? { ...files, png: files.svg, jpg: files.svg } : files;
}

/** A styleguide that needs nothing stored. To keep it small, only the first logo has its variants, and none in white. */
export function selfContained(styleguide: Styleguide, drawings: Record<string, string>): Styleguide {
  const logos = styleguide.logos.map((logo, index) => ({
    ...asVector(logo),
    variants: logo.variants.filter(({ coloring }) => index === 0 && coloring !== 'white').map(asVector),
  }));
  return inlineDrawings({ ...styleguide, logos }, drawings);
}
