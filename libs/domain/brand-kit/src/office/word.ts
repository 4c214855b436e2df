import type { About } from '@brandwright/contracts';
import {
  AlignmentType,
  BorderStyle,
  Footer,
  Header,
  HorizontalPositionRelativeFrom,
  ImageRun,
  Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableRow,
  TextRun,
  VerticalPositionRelativeFrom,
  WidthType,
  type IParagraphOptions,
  type IStylesOptions,
} from 'docx';
import { joined } from '../details';
import type { Seen } from '../plan/reads';
import type { Context } from '../producer';
import { eastAsianFamilies, packWithFonts } from './embedded-fonts';
import { officeColors, officeFonts } from './theme';

/** Without an address, a phone and a website, the footer has only the firm's name and the small print. */
type Sheet = Omit<Seen<'letter'>, 'about'> & { about: Partial<About> & Pick<About, 'firm_name'> };

/** Word measures in twentieths of a point. */
const INCH = 1440;
const COLUMN = 3.25 * INCH;

/** A paragraph that keeps the lines of its text. */
export function paragraph(text: string, options: IParagraphOptions = {}): Paragraph {
  const children = text.split('\n').map((line, index) => new TextRun({ text: line, break: index > 0 ? 1 : 0 }));
  return new Paragraph({ ...options, children });
}

function styles({ brand, fonts }: Context<Sheet>): IStylesOptions {
  const { ink, heading: color, accentText } = officeColors(brand);
  const { bold, ...families } = officeFonts(brand);
  const [eastAsia] = eastAsianFamilies(fonts);
  const [heading, body] = [families.heading, families.body].map((name) => {
    return { ascii: name, hAnsi: name, cs: name, eastAsia: eastAsia ?? name };
  });
  const display = (size: number, before: number): object => ({
    run: { font: heading, size, bold, color },
    paragraph: { keepNext: true, spacing: { before, after: 120, line: 240 } },
  });
  const small = { spacing: { after: 0, line: 250 } };
  return {
    default: {
      document: { run: { font: body, size: 21, color: ink }, paragraph: { spacing: { after: 180, line: 288 } } },
      title: display(56, 0),
      heading1: display(34, 480),
      heading2: {
        run: { font: body, size: 17, bold: true, allCaps: true, characterSpacing: 16, color: accentText },
        paragraph: { keepNext: true, spacing: { before: 260, after: 50 } },
      },
    },
    paragraphStyles: [
      { id: 'Entry', name: 'Entry title', ...display(25, 0) },
      { id: 'Details', name: 'Firm details', run: { size: 15 }, paragraph: small },
      { id: 'FirmName', name: 'Firm name', run: { size: 15, bold: true, color }, paragraph: small },
      {
        id: 'Disclosure',
        name: 'Disclosure',
        run: { size: 13 },
        paragraph: { spacing: { before: 120, after: 0, line: 240 } },
      },
    ],
  };
}

function footer(brand: Sheet): Footer {
  const { firm_name: name, address = '', phone = '', website = '' } = brand.about;
  const { LEFT, RIGHT, CENTER } = AlignmentType;
  const centered = brand.style === 'traditional';
  const [first, second] = centered ? [RIGHT, LEFT] : [LEFT, RIGHT];
  const cell = (side: 'left' | 'right', children: Paragraph[]): TableCell =>
    new TableCell({ children, margins: { top: 140, left: 0, right: 0, [side]: 180 } });
  const cells = [
    cell('right', [
      paragraph(name, { style: 'FirmName', alignment: first }),
      paragraph(address, { style: 'Details', alignment: first }),
    ]),
    cell('left', [paragraph(joined([phone, website], '\n'), { style: 'Details', alignment: second })]),
  ];
  const alone = new TableCell({
    children: [paragraph(name, { style: 'FirmName', alignment: centered ? CENTER : LEFT })],
    columnSpan: 2,
    margins: { top: 140, left: 0, right: 0 },
  });
  const table = new Table({
    width: { size: 2 * COLUMN, type: WidthType.DXA },
    columnWidths: [COLUMN, COLUMN],
    borders: {
      ...TableBorders.NONE,
      top: { style: BorderStyle.SINGLE, size: 4, color: officeColors(brand).accent },
    },
    rows: [new TableRow({ children: address || phone || website ? cells : [alone] })],
  });
  const disclosure = brand.smallPrint.letterhead;
  return new Footer({
    children: [table, paragraph(disclosure, { style: 'Disclosure', alignment: centered ? CENTER : LEFT })],
  });
}

async function drawHeader({ brand, artwork }: Context<Sheet>): Promise<Header> {
  const { content } = await artwork('head');
  const picture = new ImageRun({
    type: 'png',
    data: content,
    transformation: { width: 816, height: 168 },
    altText: { name: 'Logo', description: `${brand.about.firm_name} logo` },
    floating: {
      horizontalPosition: { relative: HorizontalPositionRelativeFrom.PAGE, offset: 0 },
      verticalPosition: { relative: VerticalPositionRelativeFrom.PAGE, offset: 0 },
      behindDocument: true,
    },
  });
  return new Header({ children: [new Paragraph({ children: [picture] })] });
}

/** A Word file on the firm's letterhead. Its footer is text, so that a new address can be typed in. */
export async function onLetterhead(context: Context<Sheet>, title: string, children: Paragraph[]): Promise<Buffer> {
  const { brand } = context;
  const author = brand.about.firm_name;
  const page = {
    size: { width: 8.5 * INCH, height: 11 * INCH },
    margin: { top: 2.1 * INCH, bottom: 1.7 * INCH, left: INCH, right: INCH, footer: INCH / 2 },
  };
  const furniture = { headers: { default: await drawHeader(context) }, footers: { default: footer(brand) } };
  const sections = [{ properties: { page }, ...furniture, children }];
  return packWithFonts({ title, creator: author, lastModifiedBy: author, styles: styles(context), sections }, context);
}
