const LINE_BREAKS = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
// Soft hyphens, zero-width spaces, direction overrides and half characters: invisible, or illegal in XML.
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\p{Cs}\p{Noncharacter_Code_Point}]/gu;
const GAPS = /(?:(?!\n)[\p{Cc}\p{Zs}])+/gu;
// A joiner or a filler means something after a letter. With none before it, it only makes an empty text look filled.
const BLANKS = /(^|\s)[\p{Default_Ignorable_Code_Point}\u2800 ]+/gu;
// Word takes its bullets from Symbol and Wingdings, whose codes mean nothing in any other font.
const WORD_BULLETS = /\uf0b7|(?<=^ ?)[\uf021-\uf0ff]/gm;
// A PDF gives “fi” as one character, which few fonts have and no search finds.
const LIGATURES = /[\ufb00-\ufb06]/g;

/** Text as typed or pasted, in NFC, with `\n` between lines, single spaces and no other control character. */
export function cleanText(text: string): string {
  return text
    .replace(LINE_BREAKS, '\n')
    .replace(INVISIBLE, '')
    .replace(GAPS, ' ')
    .replace(BLANKS, '$1')
    .replace(WORD_BULLETS, '•')
    .replace(/ ?\n ?/g, '\n')
    .replace(LIGATURES, (ligature) => ligature.normalize('NFKC'))
    .trim()
    .normalize();
}

/** The same, on one line. */
export function cleanLine(text: string): string {
  return cleanText(text).replace(/\n+/g, ' ');
}

// The name holds no address of its own, unless in quotation marks, so that a list of people never passes for its last.
const NAMED_ADDRESS = /^(?:"[^"]*" ?|'[^']*' ?|[^<>@]*|([^\s@]+@[^\s<]+) ?)(?:<|\[(?=mailto:))([^<>[\]]+)[>\]][,;]?$/i;

/**
 * An email address without what a copy from a mail program brings along: invisible marks, `mailto:`, and the name in
 * `Pat Lee <pl@a.example>`. Anything else, such as two addresses, stays as it is, for validation to refuse.
 */
export function bareAddress(text: string): string {
  const line = cleanLine(text.replace(/\p{Cf}/gu, ''));
  const [, repeated, address = line] = NAMED_ADDRESS.exec(line) ?? [];
  const bare = address.trim().replace(/^mailto:(?=.+@)/i, '');
  return repeated && repeated.toLowerCase() !== bare.toLowerCase() ? line : bare;
}
