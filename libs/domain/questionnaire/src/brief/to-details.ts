import {
  bareAddress,
  cleanLine,
  cleanText,
  type About,
  type Brief,
  type Office,
  type Person,
  type SocialLink,
} from '@brandwright/contracts';
import { cleanAbout } from '../answers/about';
import { CORRECTION_LIMITS, readCorrections } from '../answers/corrections';
import { readLinks } from '../answers/firm-links';
import { readOffices } from '../answers/offices';
import { readPeople, type PersonAnswer } from '../answers/people';
import type { Identity } from '../answers/person-ids';
import { readEntries, type Answers, type Entry } from '../answers/read';
import { SOCIAL_NETWORKS } from '../options/social-networks';
import { printedWebsite, socialUrl, websiteUrl } from './links';
import { withoutTracking } from './tracking';

function toSocials(entries: Entry[], owner: 'firm' | 'person'): SocialLink[] {
  return SOCIAL_NETWORKS.filter((network) => network.generated).flatMap((network) => {
    const value = withoutTracking(cleanLine(entries.find(({ key }) => key === network.key)?.value ?? ''));
    const url = socialUrl(network, owner, value);
    return url ? [{ key: network.key, value, url }] : [];
  });
}

export function toAbout(answers: Answers): About {
  const about = cleanAbout(answers);
  return { ...about, website: printedWebsite(about.website), websiteUrl: websiteUrl(about.website) ?? '' };
}

/** `offices` are the firm's, as a brief holds them. */
export function toPerson(person: PersonAnswer, offices: Office[] = []): Person {
  const office = offices.slice(1).find(({ id }) => id === person.office_id);
  const label = cleanLine(person.phone_label);
  const phones = person.phones
    .map((phone) => ({ label: cleanLine(phone.label), number: cleanLine(phone.number) }))
    .filter(({ number }) => number);
  return {
    id: person.id,
    name: cleanLine(person.name),
    title: cleanLine(person.title),
    designations: cleanLine(person.designations),
    email: bareAddress(person.email).toLowerCase(),
    phone: cleanLine(person.phone),
    ...(label && { phone_label: label }),
    ...(phones.length > 0 && { phones }),
    ...(office && { office_id: office.id }),
    address: cleanText(person.address) || (office?.address ?? ''),
    socials: toSocials(person.socials, 'person'),
    bio: cleanText(person.bio),
    image: person.image && { url: cleanLine(person.image.url), file: cleanLine(person.image.file) },
  };
}

function toBioFields(people: PersonAnswer[]): Pick<Brief, 'bioFields'> {
  const entries = people.flatMap(({ id, bio_fields: typed }) => {
    const fields = Object.entries(typed)
      .map(([key, text]) => [key, cleanLine(text)] as const)
      .filter(([, text]) => text && text.length <= CORRECTION_LIMITS.value);
    return fields.length > 0 ? [[id, Object.fromEntries(fields)] as const] : [];
  });
  return entries.length > 0 ? { bioFields: Object.fromEntries(entries) } : {};
}

function toCorrections(answers: Answers): Pick<Brief, 'corrections'> {
  const entries = Object.entries(readCorrections(answers)).map(
    ([id, typed]) => [id, { ...typed, value: cleanLine(typed.value), quote: cleanText(typed.quote) }] as const,
  );
  return entries.length > 0 ? { corrections: Object.fromEntries(entries) } : {};
}

/** An office that was added and left blank does not count. */
export function toOffices(answers: Answers): Pick<Brief, 'offices'> {
  const offices = readOffices(answers)
    .map(({ id, name, address, phone }) => ({
      id,
      name: cleanLine(name),
      address: cleanText(address),
      phone: cleanLine(phone),
    }))
    .filter(({ address, phone }, index) => index === 0 || address || phone);
  return offices.length > 1 || offices[0]?.name ? { offices } : {};
}

function toLinks(answers: Answers): Pick<Brief, 'links'> {
  const entries = Object.entries(readLinks(answers)).flatMap(([key, typed]) => {
    const url = websiteUrl(typed);
    return url ? [[key, url] as const] : [];
  });
  return entries.length > 0 ? { links: Object.fromEntries(entries) } : {};
}

/** The part of a brief that says where the firm is and who works there. What a firm does not use is left out. */
export function toDetails(
  answers: Answers,
  known: Identity[] = [],
): Pick<Brief, 'about' | 'offices' | 'people' | 'socials' | 'links' | 'bioFields' | 'corrections'> {
  const people = readPeople(answers, known).filter(({ name }) => cleanLine(name));
  const listed = toOffices(answers);
  return {
    about: toAbout(answers),
    people: people.map((person) => toPerson(person, listed.offices)),
    socials: toSocials(readEntries(answers.socials), 'firm'),
    ...toBioFields(people),
    ...toCorrections(answers),
    ...listed,
    ...toLinks(answers),
  };
}
