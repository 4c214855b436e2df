import type { Brief } from '@brandwright/contracts';
import { typeset } from '@brandwright/english';
import type { Guard } from '../guard/guard';

/** How copy speaks of the people whom the firm serves. */
export interface Address {
  /** Whether it says "you". */
  direct: boolean;
  /** "clients", "investors" or the firm's own word. */
  plural: string;
}

/** "You" wins where the firm chose it or chose nothing. Its own word comes before "clients" and "investors". */
export function readAddress({ addressAs }: Brief, guard: Guard): Address {
  const own = addressAs
    .filter(({ key }) => key === 'other')
    .map(({ label }) =>
      typeset(label)
        .toLowerCase()
        .replace(/[“”.]|^(?:our|the) /g, ''),
    )
    .filter((label) => /^(?:[\p{L}-]+ )?[\p{L}-]+(?:[^s]s|men|people)$/u.test(label) && !/names?$/.test(label));
  const listed = addressAs.map(({ key }) => key).filter((key) => key === 'clients' || key === 'investors');
  const chosen = [...own, ...listed].find((noun) => guard.trusts(noun));
  const plural = chosen ?? ['clients', 'people'].find((noun) => guard.allows(noun)) ?? 'households';
  const direct = guard.allows('you') && (!chosen || addressAs.some(({ key }) => key === 'you'));
  return { direct, plural };
}
