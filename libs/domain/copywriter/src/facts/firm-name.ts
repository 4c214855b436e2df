import type { Brief } from '@brandwright/contracts';
import { typeset } from '@brandwright/english';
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

/** A name that breaks a rule, as "Advisors" does at a broker-dealer, is shortened or left unsaid. */
export function readNames({ about, nameParts }: Brief, guard: Guard): FirmNames {
  const typed = typeset(about.firm_name)
    .replace(TRADE_NAME, '')
    .replace(/ \([^)]*\)$/, '')
    .replace(LEGAL_FORM, '');
  // A name typed with no capital at all was typed in a hurry.
  const full = /\p{Lu}/u.test(typed)
    ? typed
    : typed.replace(/(?<=^|[ -])(?!(?:and|of|for)\b)\p{Ll}/gu, (letter) => letter.toUpperCase());
  const core = (typeset(nameParts?.core ?? '') || full.replace(DESCRIPTOR, '')).replace(/^The /i, '');
  const fit = (name: string): boolean =>
    name !== '' && !/(?:^the|&|\band|\bof)$/i.test(name) && guard.tolerates(name, 'name');
  const choose = (...names: string[]): string => names.find(fit) ?? 'our firm';
  const trimmed = full.length > core.length ? full.replace(/^The | \S+$/g, '') : core;
  // Only a pair such as "Harbor & Pine" is surely a name by itself. "Porchlight Elder" is not.
  const stands = /^\S+ (?:&|and) \S+$/.test(core) || (nameParts !== null && core.includes(' '));
  return { full: choose(full, trimmed, core), short: stands ? choose(core, full) : choose(full, trimmed, core) };
}
