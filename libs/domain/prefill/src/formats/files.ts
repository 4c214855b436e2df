import { LIMITS } from '@brandwright/contracts';
import { isWord } from '@brandwright/english';
import { load } from 'cheerio';
import mammoth from 'mammoth';
import { extractText, getDocumentProxy } from 'unpdf';
import { UnreadableSource, type Page } from '../page';
import { readBlocks } from './html';
import { readText } from './text';

const MOST_PAGES = 150;
/** A scan has no text, or only a stamp or a page number. */
const LEAST_LETTERS_A_PAGE = 20;
const EDGE_ROWS = 2;

function refuseDamaged(error: Error): never {
  throw new UnreadableSource(
    error.name === 'PasswordException'
      ? 'is protected by a password. Save a copy without one, or paste its text'
      : 'is damaged, and cannot be read',
  );
}

function requireLength(characters: number): void {
  if (characters <= LIMITS.sourceCharacters) return;
  throw new UnreadableSource(
    `has more than the limit of ${LIMITS.sourceCharacters.toLocaleString('en-US')} characters`,
  );
}

/** A header or footer would otherwise land in the middle of any sentence that runs over a page. The cover keeps its own. */
function withoutRunningLines(pages: string[]): string[] {
  const rows = pages.map((page) => page.trim().split('\n'));
  const keyOf = (row: string): string => row.replace(/\d+/g, '').trim();
  const isAtEdge = (index: number, all: string[]): boolean => index < EDGE_ROWS || index >= all.length - EDGE_ROWS;
  const edges = rows.map((page) => page.filter((_, index) => isAtEdge(index, page)).map(keyOf));
  const runs = (row: string): boolean =>
    edges.filter((keys) => keys.includes(keyOf(row))).length >= Math.max(2, pages.length / 2);
  return rows.map((page, at) =>
    page.filter((row, index) => !(at > 0 && isAtEdge(index, page) && runs(row))).join('\n'),
  );
}

/** A typesetter's soft hyphen does not come out of a PDF, which leaves the two halves of a word. */
function withLostHyphens(text: string): string {
  return text.replace(/(?<!\p{L})(\p{L}{2,})\n(?=(\p{Ll}{2,}))/gu, (found, start: string, end: string) =>
    isWord(start + end) && !(isWord(start) && isWord(end)) ? `${start}-\n` : found,
  );
}

/** The text of a PDF. */
export async function readPdf(bytes: Uint8Array): Promise<Page> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { isEvalSupported: false, verbosity: 0 }).catch(
    refuseDamaged,
  );
  try {
    if (pdf.numPages > MOST_PAGES) throw new UnreadableSource(`has more than the limit of ${MOST_PAGES} pages`);
    const pages = withoutRunningLines((await extractText(pdf).catch(refuseDamaged)).text);
    const text = pages.join('\n');
    requireLength(text.length);
    if (text.replace(/\P{L}/gu, '').length >= LEAST_LETTERS_A_PAGE * pages.length)
      return readText(withLostHyphens(text));
    throw new UnreadableSource(
      'is a scan, with pictures of pages and no text. Use the original PDF or Word file, or paste the text',
    );
  } finally {
    await pdf.destroy();
  }
}

/** The text of a Word file, with its headings and lists. */
export async function readWord(bytes: Uint8Array): Promise<Page> {
  const convertImage = mammoth.images.imgElement(() => Promise.resolve({ src: '' }));
  const { value } = await mammoth.convertToHtml({ buffer: Buffer.from(bytes) }, { convertImage }).catch(refuseDamaged);
  const $ = load(value);
  requireLength($.text().length);
  if (!$.text().trim())
    throw new UnreadableSource('has no text. If it holds pictures of pages, paste the text instead');
  return { address: '', blocks: readBlocks($, '') };
}
