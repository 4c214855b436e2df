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

/** A name as prose has it: `full` without its legal form, and `core` without its trade words too. */
export function namesInProse(name: string, ownCore = '', keepsCase = false): { full: string; core: string } {
  const typed = typeset(name)
    .replace(TRADE_NAME, '')
    .replace(/ \([^)]*\)$/, '')
    .replace(LEGAL_FORM, '');
  const inProse = (words: string): string => (keepsCase || hasBothCases(typed) ? words : inTitleCase(words));
  const full = inProse(typed);
  return { full, core: (inProse(typeset(ownCore)) || full.replace(DESCRIPTOR, '')).replace(/^The /i, '') };
}

/** Only a pair such as "Harbor & Pine" is surely a name by itself. "Porchlight Elder" is not. */
export const isPair = (core: string): boolean => /^\S+ (?:&|and) \S+$/.test(core);

/** A name that breaks a rule, as "Advisors" does at a broker-dealer, is shortened or left unsaid. */
export function readNames({ about, nameParts, texts, avoidedTerms }: Brief, guard: Guard): FirmNames {
  const keepsCase = /\b(?:lower ?case|all caps|in capitals)\b/i.test(JSON.stringify([texts, avoidedTerms]));
  const { full, core } = namesInProse(about.firm_name, nameParts?.core, keepsCase);
  const fit = (name: string): boolean =>
    name !== '' && !/(?:^the|&|\band|\bof)$/i.test(name) && guard.tolerates(name, 'name');
  const choose = (...names: string[]): string => names.find(fit) ?? 'our firm';
  const trimmed = full.length > core.length ? full.replace(/^The | \S+$/g, '') : core;
  const stands = isPair(core) || (nameParts !== null && core.includes(' '));
  return { full: choose(full, trimmed, core), short: stands ? choose(core, full) : choose(full, trimmed, core) };
}
