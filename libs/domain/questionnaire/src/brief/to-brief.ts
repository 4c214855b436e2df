import {
  bareAddress,
  cleanLine,
  cleanText,
  COLOR_TONES,
  LOGO_LAYOUTS,
  OPERATING_MODELS,
  type About,
  type Brief,
  type Chosen,
  type Person,
  type SocialLink,
} from '@brandwright/contracts';
import { cleanAbout } from '../answers/about';
import { CORRECTION_LIMITS, readCorrections } from '../answers/corrections';
import { readPeople, type PersonAnswer } from '../answers/people';
import type { Identity } from '../answers/person-ids';
import { asRecord, asString, readEntries, storedKey, type Answers, type Entry } from '../answers/read';
import { attributeReasons, scoreAttributes } from '../answers/scoring';
import { readChosen } from '../answers/selection';
import { visibleSlides } from '../answers/visibility';
import { readWritten } from '../answers/written';
import { SOCIAL_NETWORKS } from '../options/social-networks';
import { splitAvoidedTerms } from './avoided-terms';
import { printedWebsite, socialUrl, websiteUrl } from './links';
import { withoutTracking } from './tracking';

const OPINIONS = ['like', 'dislike', 'none'] as const;
const DEVIATIONS = ['a_lot', 'a_little', 'in_between'] as const;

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

export function toPerson(person: PersonAnswer): Person {
  return {
    id: person.id,
    name: cleanLine(person.name),
    title: cleanLine(person.title),
    designations: cleanLine(person.designations),
    email: bareAddress(person.email).toLowerCase(),
    phone: cleanLine(person.phone),
    address: cleanText(person.address),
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

function toNameParts(answers: Answers): Brief['nameParts'] {
  const parts = asRecord(asRecord(answers.about).name_parts);
  const core = cleanLine(asString(parts.core));
  return core ? { core, descriptor: cleanLine(asString(parts.descriptor)) } : null;
}

/**
 * Cleans and types whatever was saved as answers. It never throws, and what hidden slides hold is left out.
 * `known` holds the people who already have an id in the brand.
 */
export function toBrief(stored: Answers, known: Identity[] = []): Brief {
  const answers = asRecord(stored);
  const slides = visibleSlides(answers);
  const chosen = (key: string): Chosen[] =>
    slides.flatMap((slide) =>
      slide.key === key && slide.kind === 'choice' ? readChosen(answers, slide).slice(0, slide.maximum) : [],
    );
  const chosenKeys = <Key extends string>(key: string, known: readonly Key[]): Key[] =>
    chosen(key).flatMap((choice) => known.filter((candidate) => candidate === choice.key));
  const inputs = (key: string): string[] =>
    slides.flatMap((slide) => (slide.key === key && slide.kind === 'inputs' ? readWritten(answers, slide) : []));
  const texts = Object.fromEntries(
    slides
      .filter((slide) => slide.kind === 'text')
      .map((slide) => [storedKey(slide), readWritten(answers, slide).join('')]),
  );
  const existing = asRecord(answers.existing_assets);
  const people = readPeople(answers, known).filter(({ name }) => cleanLine(name));

  return {
    about: toAbout(answers),
    nameParts: toNameParts(answers),
    people: people.map(toPerson),
    socials: toSocials(readEntries(answers.socials), 'firm'),
    services: chosen('services'),
    values: chosen('values'),
    personality: chosen('brand_personality'),
    addressAs: chosen('message_address'),
    callToAction: chosen('call_to_action')[0] ?? null,
    standout: inputs('standout'),
    descriptorWords: inputs('descriptor_words'),
    texts,
    slogan: cleanLine(asString(existing.slogan)),
    designElements: cleanText(asString(existing.designElements)),
    avoidedTerms: splitAvoidedTerms(texts.language_to_avoid ?? ''),
    brandingOpinion: chosenKeys('current_branding_opinion', OPINIONS)[0] ?? 'none',
    messagingOpinion: chosenKeys('current_messaging_opinion', OPINIONS)[0] ?? 'none',
    deviation: chosenKeys('message_deviation', DEVIATIONS)[0] ?? null,
    // Until the firm says how it is registered, its copy is held to both sets of rules.
    operatingModel: chosenKeys('operating_model', OPERATING_MODELS)[0] ?? 'hybrid',
    colorTones: chosenKeys('colors', COLOR_TONES),
    logoLayout: chosenKeys('logo_layout', LOGO_LAYOUTS)[0] ?? 'symbol',
    uploadedLogo: null,
    attributes: scoreAttributes(answers),
    attributeReasons: attributeReasons(answers),
    disclosure: texts.disclosure ?? '',
    oneToMany: answers.oneToMany === true,
    ...toBioFields(people),
    ...toCorrections(answers),
  };
}
