import type { Brief } from '@brandwright/contracts';
import { capitalize, isWord, typeset } from '@brandwright/english';
import type { Guard } from '../guard/guard';

const LEGAL_FORM = /,? (?:L\.?L\.?C|L\.?L\.?P|PLLC|L\.?P|Inc|Ltd|Corp|P\.?C)\.?$/i;
const TRADE_NAME = /^.* (?:d\/b\/a|dba|doing business as) /i;
const DESCRIPTOR =
  /(?: (?:wealth|financial|capital|advis[oe]rs?|advisory|partners|planning|management|group|investments?|asset|services|strategies|solutions|associates|securities|retirement|private|family office|counsel))+$/i;

export interface FirmNames {
  /** Without its legal form. */
  full: string;
  /** As running text says it: "Harbor & Pine". */
  short: string;
}

/** A name with no capital, or with nothing else, was typed in a hurry or pasted from a letterhead. */
const hasBothCases = (name: string): boolean => /\p{Lu}/u.test(name) && (/\p{Ll}/u.test(name) || !name.includes(' '));

/** Short words that no dictionary has are initials, and keep the capitals that they have. */
function inTitleCase(name: string): string {
  return name.replace(/\p{L}[\p{L}’]*/gu, (word, at: number) => {
    const lower = word.toLowerCase();
    if (at > 0 && /^(?:and|of|for|the)$/.test(lower)) return lower;
    const isInitials =
      word !== lower &&
      word.length <= 4 &&
      !/^(?:st|mt)$/.test(lower) &&
      (word.length < 3 || !isWord(capitalize(lower)));
    return isInitials ? word : capitalize(lower).replace(/(?<=^(?:Mc|O’))\p{Ll}/u, (letter) => letter.toUpperCase());
  });
}

/** A name that breaks a rule, as "Advisors" does at a broker-dealer, is shortened or left unsaid. */
export function readNames({ about, nameParts, texts, avoidedTerms }: Brief, guard: Guard): FirmNames {
  const typed = typeset(about.firm_name)
    .replace(TRADE_NAME, '')
    .replace(/ \([^)]*\)$/, '')
    .replace(LEGAL_FORM, '');
  const isMeant = /\b(?:lower ?case|all caps|in capitals)\b/i.test(JSON.stringify([texts, avoidedTerms]));
  const inProse = (name: string): string => (isMeant || hasBothCases(typed) ? name : inTitleCase(name));
  const full = inProse(typed);
  const core = (inProse(typeset(nameParts?.core ?? '')) || full.replace(DESCRIPTOR, '')).replace(/^The /i, '');
  const fit = (name: string): boolean =>
    name !== '' && !/(?:^the|&|\band|\bof)$/i.test(name) && guard.tolerates(name, 'name');
  const choose = (...names: string[]): string => names.find(fit) ?? 'our firm';
  const trimmed = full.length > core.length ? full.replace(/^The | \S+$/g, '') : core;
  // Only a pair such as "Harbor & Pine" is surely a name by itself. "Porchlight Elder" is not.
  const stands = /^\S+ (?:&|and) \S+$/.test(core) || (nameParts !== null && core.includes(' '));
  return { full: choose(full, trimmed, core), short: stands ? choose(core, full) : choose(full, trimmed, core) };
}
