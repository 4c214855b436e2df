import * as pdf from 'pdf-lib';
import svgpath from 'svgpath';
import type { Picture } from './pictures';

const POINTS_PER_UNIT = 0.5;
/** A drawn logo holds nothing but named groups of filled paths. One from before there were groups has only the paths. */
const GROUP = /<g id="(\w+)">(.*?)<\/g>/g;
const PATH = /<path fill="#(\w{6})" d="([^"]*)"/g;

/** PDF has no quadratic curve, and pdf-lib's own stand-in for one bends it. */
function outline(data: string): pdf.PDFOperator[] {
  const operators: pdf.PDFOperator[] = [];
  svgpath(data)
    .abs()
    .iterate((segment, _index, x, y) => {
      if (segment[0] === 'M') operators.push(pdf.moveTo(segment[1], segment[2]));
      else if (segment[0] === 'L') operators.push(pdf.lineTo(segment[1], segment[2]));
      else if (segment[0] === 'C') operators.push(pdf.appendBezierCurve(...(segment.slice(1) as Curve)));
      else if (segment[0] === 'Q') operators.push(pdf.appendBezierCurve(...raised(x, y, segment)));
      else operators.push(pdf.closePath());
    });
  return operators;
}

type Curve = Parameters<typeof pdf.appendBezierCurve>;

function raised(
  x: number,
  y: number,
  [, handleX, handleY, endX, endY]: ['Q' | 'q', number, number, number, number],
): Curve {
  return [(x + 2 * handleX) / 3, (y + 2 * handleY) / 3, (endX + 2 * handleX) / 3, (endY + 2 * handleY) / 3, endX, endY];
}

function painted(markup: string): pdf.PDFOperator[] {
  return [...markup.matchAll(PATH)].flatMap(([, hex = '', data = '']) => {
    const [red = 0, green = 0, blue = 0] = [...Buffer.from(hex, 'hex')].map((value) => value / 255);
    return [pdf.setFillingRgbColor(red, green, blue), ...outline(data), pdf.fill()];
  });
}

/** A drawn logo with the nodes of its SVG, and a named layer for each of its groups, which Typst would drop. */
export async function logoPdf({ content, width, height }: Picture): Promise<Buffer> {
  const document = await pdf.PDFDocument.create({ updateMetadata: false });
  const { context } = document;
  const page = document.addPage([width * POINTS_PER_UNIT, height * POINTS_PER_UNIT]);
  page.pushOperators(pdf.concatTransformationMatrix(POINTS_PER_UNIT, 0, 0, -POINTS_PER_UNIT, 0, page.getHeight()));

  const svg = content.toString();
  const groups = [...svg.matchAll(GROUP)].map(([, name = '', markup = '']) => ({ name, markup }));
  const layers: Record<string, pdf.PDFRef> = {};
  for (const { name, markup } of groups.length > 0 ? groups : [{ name: 'logo', markup: svg }]) {
    layers[name] = context.register(context.obj({ Type: 'OCG', Name: pdf.PDFString.of(name) }));
    const begin = pdf.PDFOperator.of(pdf.PDFOperatorNames.BeginMarkedContentSequence, ['OC', name].map(pdf.PDFName.of));
    page.pushOperators(begin, ...painted(markup), pdf.endMarkedContent());
  }
  page.node.normalizedEntries().Resources.set(pdf.PDFName.of('Properties'), context.obj(layers));
  const all = Object.values(layers);
  document.catalog.set(pdf.PDFName.of('OCProperties'), context.obj({ OCGs: all, D: { Order: all } }));
  return Buffer.from(await document.save({ useObjectStreams: false }));
}
