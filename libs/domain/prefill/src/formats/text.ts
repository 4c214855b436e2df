import { cleanText } from '@brandwright/contracts';
import { isMinorWord, readLines, type Line } from '@brandwright/english';
import type { Block, Page } from '../page';
import { partOf, topicOf } from '../topics';

const PAGE_FURNITURE = /^(?:page )?\d{1,3}(?: of \d+)?$|^[ivx]{1,4}$|\bpage \d+(?: of \d+)?$|(?:\. ?){5}|…{2}/i;
const ADDRESS = /\b(?:https?:\/\/|www\.|(?:linkedin|facebook|twitter|x|youtube)\.com\/)[^\s<>()]*[\w/]/gi;
const LONGEST_HEADING = 70;
/** A row as long as this was cut by the page's edge, unless it ends a sentence. */
const FULL_ROW = 60;
/** Mending looks over all the rows that it is given, once for each. */
const ROWS_AT_ONCE = 200;

function isHeading(row: string, above: string, below: string): boolean {
  const title = row.replace(/^(?:[A-H]|\d)[.)] /, '');
  if (above.length > FULL_ROW && !/[.!?:)”"]$/.test(above) && !partOf(above)) return false;
  if (title.length > LONGEST_HEADING || /^\P{Lu}|[,;!]$|(?<!Inc|Jr|Sr)\.$/u.test(title) || /^\p{Ll}+ /u.test(below))
    return false;
  const words = title.split(' ');
  if (isMinorWord(words.at(-1) ?? '') && !topicOf(title)) return false;
  const isTitleCase = words.every((word) => !/^\p{Ll}/u.test(word) || isMinorWord(word));
  return isTitleCase || (words.length <= 6 && topicOf(title) !== undefined);
}

/** A sentence that is cut before a name shows no small letter to tell that it goes on. */
function rejoin(lines: Line[]): Line[] {
  return lines.reduce<Line[]>((joined, line) => {
    const last = joined.at(-1);
    const isCut =
      last &&
      last.text.length > FULL_ROW &&
      /(?:[\p{L},]|\b\p{Lu}\.)$/u.test(last.text) &&
      (last.text.match(/ \p{Ll}/gu)?.length ?? 0) >= 4;
    if (isCut && line.role === 'prose' && /\.(?: |$)/.test(line.text)) last.text += ` ${line.text}`;
    else joined.push(line);
    return joined;
  }, []);
}

function toBlock(text: string, role: Block['role'], level?: number): Block {
  const links = [...text.matchAll(ADDRESS)].map(({ 0: url, index }) => ({
    text: text.slice(Math.max(0, index - 40), index),
    url: /^http/i.test(url) ? url : `https://${url}`,
  }));
  return { text, role, level, links };
}

/** Plain text, as pasted or as a PDF gives it: its headings are found, and its cut lines joined. */
export function readText(text: string): Page {
  const rows = cleanText(text.replace(/[\u2010\u2011]/g, '-'))
    .split('\n')
    .filter((row) => row.length > 400 || !PAGE_FURNITURE.test(row));
  const blocks: Block[] = [];
  let run: string[] = [];
  function endRun(): void {
    for (const line of rejoin(readLines(run.join('\n')))) blocks.push(toBlock(line.text, line.role));
    run = [];
  }
  rows.forEach((row, index) => {
    if (partOf(row) || isHeading(row, rows[index - 1] ?? '', rows[index + 1] ?? '')) {
      endRun();
      blocks.push(toBlock(row, 'heading', topicOf(row) ? 2 : 3));
    } else if (!row || run.length >= ROWS_AT_ONCE) {
      endRun();
      run.push(row);
    } else run.push(row);
  });
  endRun();
  return { address: '', blocks };
}
