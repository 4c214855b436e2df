import { cleanLine } from '@brandwright/contracts';

/** How a firm's name is set in a logo: `core` large, `descriptor` small beneath it. */
export interface NameParts {
  core: string;
  descriptor: string;
}

const LEGAL_SUFFIX =
  /[\s,]+(?:p?\.?l\.?l\.?c|l\.?l?\.?l?\.?p|inc|incorporated|corp|corporation|ltd|limited|plc|gmbh|p\.?c|p\.a)[.,]*$/iu;

const DESCRIPTOR_WORDS = new Set(
  `advice adviser advisers advisor advisors advisory asset assets associates capital consultants consulting counsel
  estate family fiduciary finance financial group holdings insurance investment investments investors management
  managers office partners planners planning private retirement securities services solutions strategies tax trust
  wealth`.split(/\s+/),
);

const MINOR_WORDS = new Set(['&', '+', 'and', 'of', 'the', 'for', 'at']);

/** Words that join or introduce others, and so give no initial. */
export function isMinorWord(word: string): boolean {
  return MINOR_WORDS.has(word.toLowerCase());
}

/** Text as it is lettered: with a typographer's quotation marks, and no joiner or selector, which has no outline. */
export function polished(text: string): string {
  return cleanLine(text.replace(/\p{Default_Ignorable_Code_Point}/gu, ''))
    .replace(/(^|\s)"/g, '$1“')
    .replaceAll('"', '”')
    .replaceAll("'", '’');
}

function isDescriptorWord(word: string): boolean {
  return DESCRIPTOR_WORDS.has(word.toLowerCase().replace(/,$/, ''));
}

/** Splits "Harbor & Pine Wealth Partners, LLC" into "Harbor & Pine" and "Wealth Partners". */
export function splitName(firmName: string): NameParts {
  const name = polished(firmName);
  const words = (name.replace(LEGAL_SUFFIX, '') || name).split(' ');
  const start = words.findIndex(
    (word, index) =>
      (isDescriptorWord(word) || word === '&' || word.toLowerCase() === 'and') &&
      words.slice(0, index).some((earlier) => !isMinorWord(earlier)) &&
      describes(words.slice(index)),
  );
  if (start === -1) return { core: words.join(' '), descriptor: '' };
  return {
    core: words
      .slice(0, start)
      .join(' ')
      .replace(/(?<=\S)\s*[,:|–—-]$/u, ''),
    descriptor: words.slice(start).join(' '),
  };
}

/** A descriptor is trade words to the end ("Tax & Wealth"), or up to a place ("Advisors of Ohio"). */
function describes(words: string[]): boolean {
  const place = words.findIndex((word) => word.toLowerCase() === 'of');
  const trade = place === -1 ? words : words.slice(0, place);
  return trade.some(isDescriptorWord) && trade.every((word) => isDescriptorWord(word) || isMinorWord(word));
}
