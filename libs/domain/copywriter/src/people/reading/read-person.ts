import type { BioFields, Person } from '@brandwright/contracts';
import { REASONS, type Reading } from '../../facts/reading';
import type { Guard } from '../../guard/guard';

export function readPerson(person: Person, _context: { fields: BioFields; guard: Guard; names: string[] }): Reading {
  const unread = { slide: 'about', personId: person.id, quote: person.bio, reason: REASONS.unclear, kind: 'sentence' };
  return { facts: [], leftOut: person.bio ? [unread] : [] };
}
