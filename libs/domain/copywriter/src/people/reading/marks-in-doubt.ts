import { isPostNominal, parseName, type Person } from '@brandwright/contracts';
import { credentialsIn } from '../words/learning';
import type { Standing } from './standing';

const LETTERS = /^(?=.*\p{Lu})[\p{L}.®™℠/&-]{2,14}$/u;
const isMark = (mark: string): boolean => LETTERS.test(mark) && isPostNominal(mark);

/** What was typed as designations: the marks that can follow a name, and remarks such as "Series 7" or "CFA candidate". */
export function splitDesignations(person: Person): { marks: string[]; remarks: string[] } {
  const { designations } = parseName(person.name, person.designations);
  return {
    marks: designations.filter((mark) => isMark(mark)),
    remarks: designations.filter((mark) => !isMark(mark)),
  };
}

/** The marks typed beside a name that the notes say are lapsed, denied or not yet earned. */
export function marksInDoubt(person: Person, standings: Map<string, Standing>): string[] {
  const { marks } = splitDesignations(person);
  return marks.filter((mark) => credentialsIn(mark).some((name) => (standings.get(name) ?? 'examined') !== 'examined'));
}
