import { sentencesOf, whole, type Excerpt, type Line } from '../outline';
import type { Page } from '../page';

const WORD = String.raw`[\p{Lu}\d][\p{L}\d’'.+-]*`;
const LEGAL_FORM = String.raw`,? (?:L\.?L\.?[CP]\.?|PLLC|L\.?P\.?|Inc\.?|Ltd\.?|Corp\.?|P\.C\.)`;
export const FIRM = String.raw`${WORD}(?: (?:(?:&|\+|and|of|for|the) )?(?!\d)${WORD}){0,7}(?:${LEGAL_FORM})?`;
const TRADE =
  /\b(?:wealth|financial|capital|advis[oe]r[sy]?|advice|partners|planning|planners|management|group|investments?|asset|associates|securities|retirement|counsel|money|LLC|Inc)\b/i;
const TRADE_NAME = new RegExp(String.raw`\b(?:[dD]/?[bB]/?[aA]:?|[dD]oing [bB]usiness [aA]s) [“"]?(${FIRM})`, 'u');
const pattern = (source: string): RegExp => new RegExp(source, 'u');

/** The sentences in which a firm gives its own name, the surest first. */
const NAMINGS = [
  pattern(`business practices of (${FIRM})`),
  pattern(`supplements (?:the )?(${FIRM}?)(?:’s|'s)?(?: \\([^)]*\\))? (?:[fF]irm )?[bB]rochure`),
  pattern(`(?:©|[cC]opyright)(?: ?©)? ?(?:\\d{4}(?: ?[–-] ?\\d{4})?[,.]? )?(?:by )?(${FIRM})`),
  pattern(`^(${FIRM})(?: \\([^)]*\\))? (?:is an? (?:[\\w-]+,? ){0,5}(?:firm|advis[oe]r|practice|RIA)\\b|was founded)`),
  pattern(`^(?:At|Welcome to) (${FIRM})(?:, (?:we|I|our)\\b|[.!]?$)`),
  pattern(`\\b(?:I|[wW]e) (?:founded|started|opened|launched) (${FIRM})`),
  pattern(`\\bis (?:the|a) (?:co-)?(?:[fF]ounder|[oO]wner|[pP]resident)(?: and [\\w ]{3,30}?)? (?:of|at) (${FIRM})`),
];

function tidy(name: string): string {
  return name
    .replace(/\.? All (?:Rights.*)?$|\.? All$|(?<=\p{Ll}{3}|LLC|Inc\.)\. .*$/u, '')
    .replace(/(?<!\b(?:Inc|Ltd|Corp|Co|\p{Lu}))\.+$|(?<=\.)\.$/u, '');
}

/** Without its legal form. */
export function shortName(name: string): string {
  return name.replace(pattern(`${LEGAL_FORM}$`), '');
}

/** Whether a text has the name, or its first two words. */
export function mentions(text: string, name: string): boolean {
  const start = shortName(name).replace(/^The /, '').split(' ').slice(0, 2).join(' ');
  return start !== '' && text.toLowerCase().includes(start.toLowerCase());
}

export interface FirmName {
  name: string;
  from: Excerpt;
}

/** The name that the firm trades under. A site also names its builder and its broker, so there the title must agree. */
export function readFirmName(lines: Line[], [home]: Page[]): FirmName | undefined {
  const head = home?.head;
  const isOwn = (name: string): boolean =>
    head
      ? mentions(`${head.title} ${head.siteName}`, name) ||
        home.address.replaceAll('-', '').includes(name.toLowerCase().split(' ').slice(0, 2).join('').replace(/\W/g, ''))
      : TRADE.test(name);
  const cover = sentencesOf(lines.filter(({ part }) => part === 'cover'));
  const sentences = [...sentencesOf(lines), ...lines.filter(({ text }) => /©|copyright/i.test(text)).map(whole)];
  const find = (among: Excerpt[], naming: RegExp): FirmName[] =>
    among.flatMap((from) => {
      const name = tidy(naming.exec(from.text)?.[1] ?? '');
      return name && (from.line.part === 'cover' || isOwn(name)) ? { name, from } : [];
    });
  const tradeNames = find(cover, TRADE_NAME);
  if (new Set(tradeNames.map(({ name }) => name.toLowerCase())).size === 1) return tradeNames[0];
  const [named] = NAMINGS.flatMap((naming) => find(sentences, naming));
  // "Welcome to Marlow" gives less of the name than the site's title does.
  const titles = `${head?.siteName ?? ''} | ${head?.title ?? ''}`.split(/ [|–—-] /);
  const fuller =
    named &&
    titles.find((title) => title.startsWith(`${named.name} `) && TRADE.test(title) && pattern(`^${FIRM}$`).test(title));
  if (named) return fuller ? { name: fuller, from: { ...named.from, text: fuller } } : named;

  // A letterhead, or a site's masthead.
  const [first] = lines;
  const name = head
    ? (head.siteName || head.title).replace(/^(?:home|welcome) [|–—-] /i, '').split(/ [|–—-] /)[0]
    : first?.text;
  const isName = name && pattern(`^${FIRM}$`).test(name) && TRADE.test(name.replace(/^\S+/, ''));
  const isGeneric = /^(?:about|our|why|fee|financial|wealth|retirement|investment|independent|comprehensive)\b| for /i;
  return first && isName && !isGeneric.test(name) ? { name, from: { text: name, line: first } } : undefined;
}
