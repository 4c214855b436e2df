import { WHOLE } from '@brandwright/contracts';
import { drawSvg, type Svg } from './svg';

const SIDE = 400;
const TEXT = /<(?:\w+:)?text\b/;
/** Inkscape's flowed text and a web page's text, of which nothing at all would be drawn. */
const UNDRAWN_TEXT = /<(flowRoot|foreignObject)\b[^>]*(?<!\/)>(?:\s*<(?!\/\1)[^>]*>)*\s*[^<\s]/;
const LINK = /(<(?:\w+:)?image\b[^>]*?\s(?:\w+:)?href\s*=\s*)(?:"(?!\s*data:|#)[^"]+"|'(?!\s*data:|#)[^']+')/g;
const STAND_IN = `"data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="#f0f"/></svg>',
)}"`;

const LIVE_TEXT =
  'has text that is not outlined, which would be set in the wrong font. Ask your designer for an outlined file';
const LINKED_PICTURE =
  'links to a picture that it does not hold, which would be left out. Ask your designer for a file with it embedded';

/**
 * Why an SVG cannot be drawn as its designer saw it, in words that complete "file: …", or null. Text and links often
 * lie on hidden layers, so each counts only if it changes the picture.
 */
export async function findSvgFault({ markup, metadata }: Svg): Promise<string | null> {
  const draw = async (variant: string, stylesheet?: string): Promise<Buffer> =>
    (await drawSvg({ markup: variant, metadata }, WHOLE, SIDE, stylesheet)).data;
  const changes = async (other: Promise<Buffer>): Promise<boolean> => !(await other).equals(await draw(markup));

  if (UNDRAWN_TEXT.test(markup)) return LIVE_TEXT;
  if (TEXT.test(markup) && (await changes(draw(markup, 'text { display: none !important }')))) return LIVE_TEXT;
  const relinked = markup.replace(LINK, `$1${STAND_IN}`);
  return relinked !== markup && (await changes(draw(relinked))) ? LINKED_PICTURE : null;
}
