import { parseName, type Brief, type Person } from '@brandwright/contracts';
import { contactMoves, followMoves } from '@brandwright/questionnaire';
import { followNames } from '../boards/follow-names';

/** How words that were written for one set of details stand under the next. */
export interface Turnover {
  /** The text with the new phones and addresses. */
  withContacts(text: string): string;
  /** The text with the new names too. `personId` is whom it is about. */
  follow(text: string, personId?: string): string;
  /** Whether it names someone who has left, or a phone or an address that nothing has replaced. */
  isOutdated(text: string, personId?: string): boolean;
}

/** At the start of a sentence these are words before they are names. */
const ALSO_WORDS =
  /^(?:Will|May|Mark|Bill|Grace|Hope|Faith|Joy|Grant|Rich|Frank|Chase|Young|Long|Price|Best|Page|Gay|Art)$/;

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/['’]/g, "['’]");
const anyOf = (names: string[], rest = ''): RegExp | null =>
  names.length > 0 ? new RegExp(`(?<![\\p{L}-])(?:${names.map(literal).join('|')})(?![\\p{L}-])${rest}`, 'gu') : null;

/** The ways of naming someone: in full, and by one name alone. */
export function namesOf({ name }: Person): { whole: string[]; single: string[] } {
  const { plain, given, family, nickname } = parseName(name);
  const called = [given.split(' ')[0] ?? '', nickname].filter((part) => part.length > 2);
  const whole = family ? [plain, ...[given, ...called].map((first) => `${first} ${family}`)] : [];
  return { whole, single: [...called, family || plain].filter(Boolean) };
}

function leaverTest(before: Brief, after: Brief): Turnover['isOutdated'] {
  const staying = after.people.map(namesOf);
  const leavers = before.people.filter(({ id }) => after.people.every((other) => other.id !== id)).map(namesOf);
  const [names, place] = [staying.flatMap(({ whole, single }) => [...whole, ...single]), after.about.address];
  const isTheirs = (name: string): boolean => !names.includes(name);
  const whole = anyOf(leavers.flatMap((leaver) => leaver.whole).filter(isTheirs));
  const single = anyOf(
    leavers.flatMap((leaver) => leaver.single).filter((name) => isTheirs(name) && !place.includes(name)),
    '(?! \\p{Lu})',
  );
  // A firm may bear its founder's name, and keeps it.
  const firm = after.about.firm_name.replace(/,? \S+$/, '').split(' ');
  const firmNames = firm
    .map((_word, at) => firm.slice(0, firm.length - at).join(' '))
    .filter((name) => name.includes(' '));
  const isPersonal = (name: string): boolean => leavers.some((leaver) => leaver.whole.includes(name));
  const masked = anyOf([after.about.firm_name, ...firmNames.filter((name) => !isPersonal(name))]);

  return (text, personId) => {
    const words = masked ? text.replace(masked, 'the firm') : text;
    if (whole && words.search(whole) >= 0) return true;
    // In a colleague's bio one name alone may as well be a relative's.
    if (!single || personId) return false;
    return [...words.matchAll(single)].some(({ 0: name, index }) => {
      const lead = words.slice(0, index);
      if (/(?:^|[.!?]\s+|\n)["“]?$/.test(lead) && !/\b(?:Dr|Mrs?|Ms)\. $/.test(lead)) return !ALSO_WORDS.test(name);
      return !/[\p{Ll},] (?!(?:Dr|Mrs?|Ms|Miss)\b)\p{Lu}\p{L}* $/u.test(lead);
    });
  };
}

export function turnoverOf(before: Brief, after: Brief): Turnover {
  const moves = contactMoves(before, after);
  const namesLeaver = leaverTest(before, after);
  const withContacts = (text: string): string => followMoves(text, moves);
  return {
    withContacts,
    follow: (text, personId) => followNames(withContacts(text), before, after, personId),
    isOutdated: (text, personId) => namesLeaver(text, personId) || moves.some((move) => move.isStranded(text)),
  };
}
