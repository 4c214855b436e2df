import { inCapitals, isDesignation, parseName } from '@brandwright/contracts';
import type { NameParts } from './split-name';
import { describes, isMinorWord } from './trade-words';

const MOST_INITIALS = 3;

/** Initials that spell something which no adviser would put on a door. */
const UNFORTUNATE = new Set(
  'NO BS BM BMF BO BJ FU PP PU SS VD WC KO OD ED HO ASS BAD BUM CON DIE DUI FAT IRS KKK LIE OWE PEE POO POS ROB SAD SEC SEX SOB STD SUE WTF'.split(
    ' ',
  ),
);
const PARTICLE = /^(?:d[aeiu]|de[lnr]|dos|l[ae]|v[ao]n|y)$/;
const LETTER = /[\p{L}\p{N}]\p{M}*/gu;

/** A firm may bear its owner's whole name. A title in full, as in "Coach House" or "Major Oak", is a word like any other. */
function withoutTitles(core: string): string {
  const { honorific, suffix, service } = parseName(core);
  const title = /\.|^(?:Dr|Mr|Mrs|Ms)$/.test(honorific) ? honorific : '';
  const isAdded = (word: string): boolean =>
    word === suffix ||
    (/^\S{2,6}[®℠]$/u.test(word) && !/\p{Ll}{2}/u.test(word)) ||
    (/\p{Lu}.*\p{Lu}/u.test(word) && isDesignation(word));
  const words = core.slice(title.length).replace(service, '').trim().split(/,? /);
  return words.filter((word, index) => index === 0 || !isAdded(word)).join(' ');
}

/** One to three capitals that stand for the core of a name. An acronym such as "JMK", or an opening number, stands for itself. */
function capitalsOf(core: string): string[] {
  const words = core.split(/[\s/&+–—-]+|(?<=\.)/u).filter((word) => word.match(LETTER));
  const major = words.filter((word) => !isMinorWord(word) && !PARTICLE.test(word));
  const chosen = major.length > 0 ? major : words;
  const [first] = chosen;
  if (first === undefined) return [...core].slice(0, 1);
  if (/^\d{2,3}$/.test(first)) return [...first];
  if (chosen.length === 1 && /^[\p{Lu}\p{N}]{2,3}$/u.test(first)) return [...first];
  return chosen.slice(0, MOST_INITIALS).flatMap((word) => inCapitals(word).match(LETTER)?.slice(0, 1) ?? []);
}

/** The initials of the core. Where they would spell something unfortunate, the descriptor's joins them, or one stands alone. */
export function initialsOf({ core, descriptor }: NameParts): string[] {
  const own = capitalsOf(core.match(LETTER) ? withoutTitles(core) : descriptor);
  // A designation or a parent firm lends no letter.
  const trade = describes(descriptor.split(' ')) ? descriptor : '';
  const extended = [...own, ...capitalsOf(trade).slice(0, 1)].slice(0, MOST_INITIALS);
  return [own, extended].find((initials) => !UNFORTUNATE.has(initials.join(''))) ?? own.slice(0, 1);
}
