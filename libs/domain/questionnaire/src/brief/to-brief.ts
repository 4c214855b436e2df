import {
  cleanLine,
  cleanText,
  COLOR_TONES,
  LOGO_LAYOUTS,
  OPERATING_MODELS,
  type Brief,
  type Chosen,
} from '@brandwright/contracts';
import type { Identity } from '../answers/person-ids';
import { asRecord, asString, storedKey, type Answers } from '../answers/read';
import { attributeReasons, scoreAttributes } from '../answers/scoring';
import { readChosen } from '../answers/selection';
import { visibleSlides } from '../answers/visibility';
import { readWritten } from '../answers/written';
import { splitAvoidedTerms } from './avoided-terms';
import { toDetails } from './to-details';

const OPINIONS = ['like', 'dislike', 'none'] as const;
const DEVIATIONS = ['a_lot', 'a_little', 'in_between'] as const;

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
  const { about, people, socials, ...optional } = toDetails(answers, known);

  return {
    about,
    nameParts: toNameParts(answers),
    people,
    socials,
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
    ...optional,
  };
}
