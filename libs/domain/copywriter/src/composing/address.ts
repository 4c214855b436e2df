import type { Address } from '../facts/address';

/** "You" as the object of these can become a plural noun with no other change. */
const AS_OBJECT = /(?<=\b(?:helps?|helping|for|gives?|lets?) )you\b(?!’)/;

export function speaksToReader(text: string): boolean {
  return /\byou(?:rs?|rsel(?:f|ves))?\b/i.test(text.replace(/“[^”]*”/g, ''));
}

/** A template's wording for this form of address. Nothing where it says "you" in a way that cannot simply be changed. */
export function addressed(wording: string, { direct, plural }: Address): string | undefined {
  const changed = direct ? wording : wording.replace(AS_OBJECT, plural);
  return direct || !speaksToReader(changed) ? changed : undefined;
}

/** Only where a contraction cannot end a clause, as "who we’re" would. */
export function contract(text: string): string {
  return text
    .replace(/^(We|You) are (?=\p{L})/u, '$1’re ')
    .replace(/^I am (?=\p{L})/u, 'I’m ')
    .replace(/\b([Ww]e|I) (?:wi(ll)|woul(d)) (?!not\b)(?=\p{L})/gu, '$1’$2$3 ')
    .replace(/^(It|That|Here|There) is (?=\p{L})/u, '$1’s ')
    .replace(/\b(do|does|is|are|should) not\b/g, '$1n’t');
}

export function expand(text: string): string {
  return text
    .replace(/\bI’m\b/g, 'I am')
    .replace(/\b(we|you|they)’re\b/gi, '$1 are')
    .replace(/\b(we|you|they|I)’ll\b/gi, '$1 will')
    .replace(/\b(do|does|did|is|are|should|would|could|have|has)n’t\b/gi, '$1 not')
    .replace(/\b(can)’t\b/gi, '$1not');
}
