import type { Brief, FactSheet } from '@brandwright/contracts';

export function readFacts(_brief: Brief): FactSheet {
  return { facts: [], forms: [], leftOut: [] };
}
