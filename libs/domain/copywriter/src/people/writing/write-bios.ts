import { printedName, type Fact, type Person, type Style, type Wording } from '@brandwright/contracts';
import type { Guard } from '../../guard/guard';

export function writeBios(
  person: Person,
  _facts: Fact[],
  firm: { name: string; town?: string; audience?: string; style: Style; variation: number },
  _guard: Guard,
): { short: Wording; long: Wording } {
  const wording: Wording = {
    text: `${printedName(person)} works at ${firm.name}.`,
    author: 'composer',
    facts: ['about'],
  };
  return { short: wording, long: wording };
}
