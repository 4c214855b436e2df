import type { Brief, FirmDetails } from '@brandwright/contracts';
import { ABOUT_CAPTIONS, readAbout } from '../answers/about';
import { readCorrections } from '../answers/corrections';
import { readLinks } from '../answers/firm-links';
import { readOffices } from '../answers/offices';
import { readPeople, type PersonAnswer } from '../answers/people';
import { asString, readEntries, type Answers } from '../answers/read';

/** The answers that a firm can still change after Submit, as typed. */
export function readDetails(answers: Answers): Omit<FirmDetails, 'people'> & { people: PersonAnswer[] } {
  const offices = readOffices(answers);
  const [{ address, phone }] = offices;
  return {
    about: { firm_name: readAbout(answers, 'firm_name'), website: readAbout(answers, 'website'), address, phone },
    offices,
    people: readPeople(answers),
    socials: readEntries(answers.socials),
    disclosure: asString(answers.disclosure),
    links: readLinks(answers),
    facts: readCorrections(answers),
  };
}

/** Details in the shape of answers, so that the same forms and rules serve before and after Submit. */
export function detailsAsAnswers({ about, offices, people, socials, disclosure, links, facts }: FirmDetails): Answers {
  const captioned = Object.entries(ABOUT_CAPTIONS).map(([field, caption]) => [
    field,
    { value: about[field as keyof typeof about], caption },
  ]);
  return { about: Object.fromEntries(captioned), offices, people, socials, disclosure, links, facts };
}

/** The details that a version's facts hold. */
export function briefDetails(brief: Brief): FirmDetails {
  const { about, offices = [], socials, disclosure, links = {}, bioFields = {}, corrections = {} } = brief;
  const people = brief.people.map((person) => ({ ...person, bio_fields: bioFields[person.id] ?? {} }));
  return { about, offices, people, socials, disclosure, links, facts: corrections };
}
