import { isDesignation, parseName, type SuggestedPerson } from '@brandwright/contracts';

const HEADS =
  'founder|owner|president|principal|partner|member|ceo|cco|cio|coo|cfo|vp|officer|director|manager|advis[oe]r|planner|paraplanner|associate|analyst|assistant|specialist|coordinator|administrator|consultant|strategist|representative|chair(?:man|woman)?|concierge|controller|lead|trader';
const ONE_TITLE = new RegExp(
  `^(?:[\\w-]+ ){0,3}(?:co-?)?(?:${HEADS})$|^(?:\\w+ )?(?:director|head|vp|vice president|manager) of [\\w ]{3,30}$`,
  'i',
);
/** A client under a testimonial, somebody who has left, a credential, or the office dog. */
const NO_TITLE =
  /\b(?:business owner|retired|former|emerit\w+|late|certified|chartered|board|morale|bark\w*|canine|happiness|an?|our|your|the|is|with)\b/i;
const NO_NAME = new RegExp(
  `\\b(?:${HEADS}|our|your|my|the|meet|team|about|contact|us|we|why|how|what|who|wealth|financial|planning|management|services?|capital|group|llc|inc|investments?|retirement|clients?|chief|senior|read|more|bio|view|item|form|firm|office|street|suite|business|experience|university|college|leadership|staff|operations|support|email|call|schedule|book|connect|follow|linkedin|download|learn)s?\\b`,
  'i',
);
const NAME =
  /^(?:\p{Lu}[\p{L}’'.-]*|[“"(]\p{Lu}\p{L}+[”")])(?: (?:\p{Lu}[\p{L}’'.-]*|[“"(]\p{Lu}\p{L}+[”")]|d[aeiu]|del|v[ao]n|der|la)){1,4}$/u;
const SEPARATOR = /,? [|–—•·-] |, /;

export const NOBODY: SuggestedPerson = { name: '', title: '', designations: '', email: '', phone: '', bio: '' };

const withoutCapitals = (text: string): string =>
  /\p{Ll}/u.test(text)
    ? text
    : text.replace(
        /(?<![\p{L}])(?!C\wO\b|VP\b|II)(\p{Lu})(\p{Lu}+)/gu,
        (_, first: string, rest: string) => first + rest.toLowerCase(),
      );

/** Whether these words are a position in an advisory firm, and nothing besides. */
export function isTitle(text: string): boolean {
  const parts = text.split(/,? (?:and|&|[|/+–—-]) |, |\//i);
  return text.length <= 80 && !NO_TITLE.test(text) && parts.every((part) => ONE_TITLE.test(part));
}

export function toTitle(text: string): string {
  return withoutCapitals(text).replace(/(?<=^| )(?!and\b|of\b)\p{Ll}/gu, (letter) => letter.toUpperCase());
}

/** The person that a line names and says no more of: "Pat Lee, CFP®" or "Pat Lee | Founder". */
export function personIn(line: string): SuggestedPerson | undefined {
  if (line.length > 130) return undefined;
  const [first = '', ...rest] = line.replace(/^(?:meet|about|name:) /i, '').split(SEPARATOR);
  const isMark = (part: string): boolean =>
    part.split(' ').every((word) => isDesignation(word) || /^\w{2,6}[®™]$|^[JS]r\.?$|^II+$/.test(word));
  const title = rest.filter((part) => !isMark(part)).join(', ');
  const { plain, designations, given } = parseName([first, ...rest.filter(isMark)].join(', '));
  if (!given || !NAME.test(plain.replace(',', '')) || NO_NAME.test(plain) || (title && !isTitle(title)))
    return undefined;
  return { ...NOBODY, name: withoutCapitals(plain), designations: designations.join(', '), title: toTitle(title) };
}

/** Whether a text calls this person by their first, their family or their everyday name. */
export function names(text: string, { name }: SuggestedPerson): boolean {
  const { given, nickname, family } = parseName(name);
  const words = text.toLowerCase().split(/[^\p{L}-]+/u);
  // "Walt leads our research" is about Walter.
  const [opening = ''] = words;
  if (
    opening.length >= 3 &&
    !/^(?:the|and|all|her|our|for|can|ever)$/.test(opening) &&
    given.toLowerCase().startsWith(opening)
  )
    return true;
  return [given.split(' ')[0], nickname, family.split(/[ ’']/).at(-1)].some(
    (part) => part && words.includes(part.toLowerCase()),
  );
}
