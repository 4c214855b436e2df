import { isDeepStrictEqual } from 'node:util';
import { can, type Brief, type DetailsChange } from '@brandwright/contracts';
import {
  asRecord,
  briefDetails,
  detailsAsAnswers,
  detailsProblem,
  findPrintProblems,
  followDetails,
  readPeople,
  toBrief,
  withDetails,
  type Answers,
} from '@brandwright/questionnaire';
import type { Caller } from '../access/caller';
import { forbidden, invalid } from '../http/api-error';

/** A version's details, in the shape that they had before Submit. */
export function asAnswers(facts: Brief): Answers {
  const answers = detailsAsAnswers(briefDetails(facts));
  return { ...answers, about: { ...asRecord(answers.about), name_parts: facts.nameParts } };
}

/** As before Submit, other roles may add people, and not edit or remove them. */
function requireSamePeople(before: Answers, after: Answers): void {
  const detailsIn = (answers: Answers): object[] =>
    toBrief(answers).people.map((person) => [
      person,
      readPeople(answers).find(({ id }) => id === person.id)?.bio_fields,
    ]);
  const kept = detailsIn({ ...after, offices: before.offices });
  if (!detailsIn(before).every((person) => kept.some((other) => isDeepStrictEqual(person, other)))) {
    throw forbidden('Only an owner or an editor can edit or remove a person.');
  }
}

/** The answers after a change of details, or the reason why there are none. */
export function applyChange(caller: Caller, before: Answers, change: DetailsChange): Answers {
  const sent = withDetails(before, change);
  if (change.people && !can(caller, 'editPeople')) requireSamePeople(before, sent);
  const problem = detailsProblem(before, sent, change);
  if (problem) throw invalid(...problem);
  const after = followDetails(before, sent);
  const unprintable = (answers: Answers): ReturnType<typeof findPrintProblems> =>
    findPrintProblems(toBrief(answers), answers);
  const known = unprintable(before).map(({ message }) => message);
  const fault = unprintable(after).find(({ message }) => !known.includes(message));
  if (fault)
    throw invalid(fault.slide === 'about' && change.people && !change.about ? 'people' : fault.slide, fault.message);
  return after;
}

/** The facts with the details of these answers. */
export function withAnswers(facts: Brief, answers: Answers): Brief {
  const { about, nameParts, offices, people, socials, links, disclosure, bioFields, corrections } = toBrief(answers);
  // The printed address may lack a part of the link.
  const { websiteUrl } = about.website === facts.about.website ? facts.about : about;
  const texts = { ...facts.texts, disclosure };
  const details = { nameParts, offices, people, socials, links, disclosure, bioFields, corrections };
  const merged = Object.entries({ ...facts, ...details, texts, about: { ...about, websiteUrl } });
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined)) as unknown as Brief;
}
