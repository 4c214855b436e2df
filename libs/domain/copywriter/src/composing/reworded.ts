import type { Fact } from '@brandwright/contracts';
import type { Address } from '../facts/address';
import type { Material } from './material';

/** The firm told us what its clients get, "with their attorney". In the copy, "their" would point at nobody. */
export function forReaders(offering: Fact, { direct, plural }: Address): Fact {
  if (/\b(?:children|kids|heirs|parents|families|employees|clients|people)\b.* the(?:ir|y) /.test(offering.value))
    return offering;
  const value = offering.value
    .replace(/\b(with|for|of) their /g, direct ? '$1 your ' : `$1 each ${plural.replace(/s$/, '')}’s `)
    .replace(/\b(if|when) they /g, direct ? '$1 you ' : `$1 ${plural} `);
  return { ...offering, value };
}

/** "The finances of divorce" would take in whatever followed it. */
export function openEndedLast(topics: string[]): string[] {
  const isOpenEnded = (topic: string): number => Number(/ (?:of|for) /.test(topic));
  return topics.toSorted((first, second) => isOpenEnded(first) - isOpenEnded(second));
}

/** "Tulsa families" are "families", since the sentences that name them name the town too. */
export function audienceOf({ one }: Material): Fact | undefined {
  const [audience, town] = [one('audience'), one('town')?.value.split(',')[0]];
  const rest = town && audience?.value.startsWith(`${town} `) ? audience.value.slice(town.length + 1) : '';
  return audience && /^(?!area|and|or|metro)\p{Ll}/u.test(rest) ? { ...audience, value: rest } : audience;
}
