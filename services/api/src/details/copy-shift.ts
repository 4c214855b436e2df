import type { Brief, Fact, FactSheet, Passage } from '@brandwright/contracts';
import { isUsable } from '@brandwright/copywriter';

/** The facts, and what the composer makes of them, at one moment. */
export interface Telling {
  brief: Brief;
  sheet: FactSheet;
  passages: Passage[];
}

/** A fact that copy could rest on before a change or after it, and not alike at both times. */
export interface ChangedFact {
  id: string;
  kind: string;
  personId: string | null;
  from: string | undefined;
  to: string | undefined;
  /** Its value is one of a few choices, and no words to look for in a text. */
  isChoice: boolean;
}

export function changedFacts(before: FactSheet, after: FactSheet): ChangedFact[] {
  const usable = ({ facts }: FactSheet): Map<string, Fact> =>
    new Map(facts.filter(isUsable).map((fact) => [fact.id, fact]));
  const [were, are] = [usable(before), usable(after)];
  const choices = [...before.forms, ...after.forms].filter((form) => form.choices.length > 0).map(({ kind }) => kind);
  return [...new Map([...were, ...are]).values()]
    .map(({ id, kind, personId }) => {
      const [from, to] = [were.get(id)?.value, are.get(id)?.value];
      return { id, kind, personId, from, to, isChoice: choices.includes(kind) };
    })
    .filter(({ from, to }) => from !== to);
}

/** Whose bio a passage is, if it is one. */
export const subjectOf = ({ id }: Pick<Passage, 'id'>): string | undefined => /^bios\.([^.]+)/.exec(id)?.[1];

/** Whether a passage lists the team. */
export const isOfTeam = ({ id }: Passage): boolean =>
  /^(?:launchPosts\.people|website\.about\.sections\.team)\./.test(id);

/** Copy from before facts had ids names only their slides. */
export function restsOn(passage: Passage, { id, personId }: ChangedFact): boolean {
  return personId ? subjectOf(passage) === personId : passage.facts.some((fact) => `${id}/`.startsWith(`${fact}/`));
}
