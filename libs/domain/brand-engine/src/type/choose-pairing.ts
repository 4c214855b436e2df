import type { Brief, Style } from '@brandwright/contracts';
import { DesignError } from '../design-error';
import { best, prefer } from '../lists';
import { polished } from './polished';
import type { Random } from '../random';
import { missingCharacters } from './coverage';
import { FONT_SETS, pairingName, setOf, type Pairing } from './pairings';

const MOST_CHARACTERS_NAMED = 12;

function missingFrom({ heading, body }: Pairing, texts: readonly string[]): string[] {
  const text = polished(texts.join(' '));
  return [...new Set([...missingCharacters(heading, text), ...missingCharacters(body, text)])];
}

function namesIn({ about, nameParts, people }: Brief): string[] {
  return [about.firm_name, ...Object.values(nameParts ?? {}), ...people.map(({ name }) => name)];
}

/** Those of the pairings that leave the fewest characters of the names to a fallback font. */
export function ablePairings(pairings: Pairing[], names: readonly string[]): Pairing[] {
  const counts = pairings.map((pairing) => missingFrom(pairing, names).length);
  return pairings.filter((_, index) => counts[index] === Math.min(...counts));
}

/** The characters of the names that a pairing lacks, although another of its set would do without a fallback. */
function avoidablyMissing(brief: Brief, pairing: Pairing): string[] {
  const names = namesIn(brief);
  const able = ablePairings(setOf(pairing).pairings, names);
  if (able.includes(pairing)) return [];
  return missingFrom(pairing, names).filter((character) =>
    able.some((other) => missingFrom(other, [character]).length === 0),
  );
}

export function covers(brief: Brief, pairing: Pairing): boolean {
  return avoidablyMissing(brief, pairing).length === 0;
}

export function requireCoverage(brief: Brief, pairing: Pairing): void {
  const missing = avoidablyMissing(brief, pairing).slice(0, MOST_CHARACTERS_NAMED).join(' ');
  if (missing) throw new DesignError(`${pairingName(pairing)} cannot draw these characters in your names: ${missing}.`);
}

function suitablePairings(brief: Brief, style: Style): readonly Pairing[] {
  const { about, people, slogan } = brief;
  const details = [about.address, slogan, ...people.flatMap(({ title, address }) => [title, address])];
  return prefer(
    ablePairings(FONT_SETS[style].pairings, namesIn(brief)),
    (pairing) => missingFrom(pairing, details).length === 0,
    ({ reserve }) => !reserve,
  );
}

/** A pairing of the style's font set that draws the names, and the firm's other printed details, where one can. */
export function choosePairing(brief: Brief, style: Style, random: Random): Pairing {
  return random.pick(suitablePairings(brief, style));
}

/** Pairings are few, so a shuffle steps through them all before it repeats one. */
export function nextPairing(brief: Brief, style: Style, showing: string): Pairing {
  const pairings = suitablePairings(brief, style);
  const next = (pairings.findIndex((pairing) => pairingName(pairing) === showing) + 1) % pairings.length;
  return best(pairings, (pairing) => Number(pairing === pairings[next]));
}
