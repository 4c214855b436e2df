import { readFileSync } from 'node:fs';
import { Document, Packer, Paragraph, TextRun } from 'docx';
import { PDFDocument, StandardFonts } from 'pdf-lib';

export const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 20"><path fill="#1d4d36" d="M0 0h40v20H0z"/></svg>';

const read = (file: string) => readFileSync(new URL(`./firms/${file}.txt`, import.meta.url), 'utf8');

/** A fictional firm's pages by their paths. Its file holds the frame, and then what stands in the frame's `{}` on each page. */
export function siteOf(firm: string): Record<string, string> {
  const [frame = '', ...pages] = read(`${firm}.site`).split(/^=== /m);
  return Object.fromEntries(
    pages.map((page) => [page.split('\n', 1)[0], frame.replace('{}', () => page.replace(/.*\n/, ''))]),
  );
}

/** A fictional firm's brochure: a paragraph a line, and `---` between pages. */
export const brochureOf = (firm: string) => read(`${firm}.brochure`);

/** Sets a text as a word processor would, with wrapped lines, a running header and page numbers. */
export async function toPdf(text: string, header = ''): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.TimesRoman);
  const sheets = text.split(/^---\n/m).flatMap((part) => {
    const rows = part.split('\n').flatMap((line) => line.match(/\S.{0,92}(?= |$)/g) ?? []);
    return Array.from({ length: Math.ceil(rows.length / 24) || 1 }, (_, at) => rows.slice(at * 24, at * 24 + 24));
  });
  sheets.forEach((rows, at) => {
    const page = pdf.addPage([612, 792]);
    const all = header && at > 0 ? [header, ...rows, `Page ${at + 1}`] : rows;
    all.forEach((row, line) => page.drawText(row, { x: 72, y: 730 - line * 24, size: 11, font }));
  });
  return pdf.save();
}

/** The same as a Word file, whose headings are only bold, as most people make them. */
export function toWord(text: string): Promise<Buffer> {
  const children = text
    .split('\n')
    .filter((line) => line !== '---')
    .map((line) =>
      line.startsWith('• ')
        ? new Paragraph({ text: line.slice(2), bullet: { level: 0 } })
        : new Paragraph({ children: [new TextRun({ text: line, bold: /^(?:Item \d|[A-Z]\. )/.test(line) })] }),
    );
  return Packer.toBuffer(new Document({ sections: [{ children }] }));
}
