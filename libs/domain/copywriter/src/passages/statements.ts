import { join } from '@brandwright/english';
import { ownWords } from '../composing/own-words';
import type { Pen } from '../composing/pen';
import { isBrief } from '../composing/slots';
import * as about from '../phrasing/boilerplate';
import { BACKGROUNDS, QUESTIONS, WISHES } from '../phrasing/facts';
import * as say from '../phrasing/statements';
import { aim, distinction, invitation, offer, situation } from './sentences';

function elevatorPitch(pen: Pen): string {
  const opening = situation(pen);
  const introduction =
    pen.sentence(say.SUBJECT_INTRODUCTIONS) ?? pen.sentence(say.INTRODUCTIONS) ?? pen.sentence(say.OPEN_INTRODUCTIONS);
  const background = pen.material.isOne && pen.sentence(BACKGROUNDS);
  return join(opening, introduction, background || distinction(pen, 160), invitation(pen));
}

function positioning(pen: Pen): string {
  const named = !isBrief(pen.material.one('audience')?.value) && pen.sentence(say.NAMED_POSITIONS);
  return join(named || pen.sentence(say.POSITIONS), distinction(pen) ?? pen.sentence(say.STANDS_FOR));
}

function valueProposition(pen: Pen): string {
  const services = pen.sentence(say.SERVICE_OFFERS);
  return join(services, offer(pen) ?? ownWords(pen, 'service') ?? aim(pen));
}

/** Who the clients are, in the firm's own words where it described them. */
export function describeClients(pen: Pen): string {
  const [first] = pen.material.all('clients');
  const own =
    /^(?:(?:Our|My|Most of (?:our|my)) \w+ (?:are|include)|They are|(?:We|I) (?:serve|work))\b/.test(
      first?.value ?? '',
    ) &&
    first?.value.includes(pen.material.one('audience')?.value ?? '') &&
    ownWords(pen, 'clients', { longest: 800 });
  if (own) return own;
  const named = pen.sentence(say.AUDIENCES);
  if (!named) return join(pen.sentence(say.OPEN_AUDIENCES), pen.sentence(QUESTIONS) ?? aim(pen));
  const wishes = pen.sentence(WISHES);
  const needs = pen.sentence(QUESTIONS) ?? pen.sentence(say.AUDIENCE_NEEDS);
  return join(named, wishes, needs);
}

function boilerplate(pen: Pen): string {
  const opening = pen.sentence(about.WHO_AND_WHERE) ?? pen.sentence(about.WHO) ?? pen.sentence(about.WHERE);
  const work = opening
    ? (pen.sentence(about.SINCE_AND_WHAT) ?? pen.sentence(about.WHAT))
    : pen.sentence(about.NAME_AND_WHAT);
  return join(opening, work, pen.sentence(about.FEES), pen.sentence(about.VALUES), pen.sentence(about.CLOSINGS));
}

export function writeStatements(pen: Pen): void {
  pen.passage('mission', () => pen.sentence(say.MISSIONS) ?? aim(pen));
  pen.passage(
    'vision',
    () =>
      pen.sentence(say.VISIONS) ??
      pen.sentence(say.VISIONS, { hope: 'good advice is easy to find and easy to follow' }),
  );
  pen.passage('positioning', () => positioning(pen));
  pen.passage('valueProposition', () => valueProposition(pen));
  pen.passage('elevatorPitch', () => elevatorPitch(pen));
  pen.passage('audience', () => describeClients(pen));
  pen.passage('boilerplate', () => boilerplate(pen));
}
