import type { Correction, Fact, FactForm, FactSheet } from '@brandwright/contracts';
import isEqual from 'fast-deep-equal';
import { blankFact, isOfForm, isOwn } from './corrections';

export type Corrections = Record<string, Correction>;

/** A sheet, and the corrections that it was read with. */
export interface Reading {
  sheet: FactSheet;
  corrections: Corrections;
}

export type Place = 'lead' | 'questions' | 'folded' | 'left-out';

/** A fact as the screen shows it: the server's reading, with what the firm has said since. */
export interface Row {
  fact: Fact;
  form: FactForm;
  /** What the field holds. The fact's own value may have been typeset. */
  typed: string;
  correction: Correction | undefined;
}

export function leadingForms(forms: FactForm[]): FactForm[] {
  return forms.filter(({ leading }) => leading);
}

export const isOpenQuestion = ({ fact }: Row): boolean => fact.state === 'asked' && fact.value !== '';

export const isUsed = ({ fact }: Row): boolean => fact.value !== '' && ['read', 'confirmed'].includes(fact.state);

/** Where a fact goes when it is first seen. */
export function firstPlace(row: Row, forms: FactForm[]): Place {
  if (leadingForms(forms).includes(row.form)) return 'lead';
  return isOpenQuestion(row) ? 'questions' : 'folded';
}

function withWord(fact: Fact, correction: Correction): Fact {
  return { ...fact, value: correction.value, state: correction.use ? 'confirmed' : 'declined', doubt: null };
}

interface Sources {
  reading: Reading;
  /** As they are now. */
  corrections: Corrections;
  /** A model's. */
  proposals: Fact[];
  /** Fields that the firm has opened, which are stored once it types in them. */
  opened: Fact[];
}

/** Every fact to show, in the order of the forms. Each leading form has at least a blank one. */
export function toRows({ reading, corrections, proposals, opened }: Sources): Row[] {
  const { facts, forms } = reading.sheet;
  const isNews = (proposal: Fact): boolean =>
    !facts.some((fact) => isOfForm(fact, proposal) && fact.value.toLowerCase() === proposal.value.toLowerCase());
  const unread = Object.entries(corrections)
    .filter(([id, correction]) => !isEqual(correction, reading.corrections[id]) || (isOwn(id) && correction.value))
    .map(([id, { use: _use, ...given }]): Fact => ({ ...given, id, state: 'asked', doubt: null }));
  const asked = proposals.filter(isNews).map((proposal): Fact => ({ ...proposal, state: 'asked' }));
  const all = [...facts, ...asked, ...opened, ...unread];
  const distinct = all.filter((fact, at) => all.findIndex(({ id }) => id === fact.id) === at);
  const leading = leadingForms(forms);

  return forms.flatMap((form) => {
    const own = distinct.filter((fact) => isOfForm(fact, form));
    return (own.length === 0 && leading.includes(form) ? [blankFact(form)] : own).map((fact): Row => {
      const correction = Object.hasOwn(corrections, fact.id) ? corrections[fact.id] : undefined;
      const isRead = facts.includes(fact) && isEqual(correction, reading.corrections[fact.id]);
      const shown = correction && !isRead ? withWord(fact, correction) : fact;
      return { fact: shown, form, typed: correction?.value ?? fact.value, correction };
    });
  });
}
