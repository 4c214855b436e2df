import type { PrefillSuggestion, SuggestedPerson } from '@brandwright/contracts';
import { readPeople } from '../answers/people';
import { answerLength } from '../answers/problems';
import type { Answers } from '../answers/read';
import { SLIDES } from '../slides/sections';
import { placeOf } from './places';
import { areNamesakes, isSamePerson, missingFrom } from './suggested-people';

/** A suggestion as it is put to the firm. */
export interface Offer extends PrefillSuggestion {
  /** Its place among the suggestions. */
  id: number;
  label: string;
  /** The suggested option's words, where the value is only its key. */
  option?: string;
  /** The present answer that it would replace. */
  replaces: string;
  /** Set where it must not be used without a yes of its own. */
  question: string | null;
}

/** These are the firm's present brand, which it may have come here to leave behind. */
const OF_THE_OLD_BRAND: Partial<Record<string, string>> = {
  existing_assets: 'Keep this logo? We would build the brand around it, and draw no new one.',
  colors: 'Keep this color in the new brand?',
  language_to_keep: 'Keep this line in the new brand?',
};

/** A brochure's "individuals and families" would blur whatever else is said of the clients, however short that is. */
function isAnswered(answers: Answers, key: string): boolean {
  const slide = SLIDES.find((one) => one.key === key);
  return slide?.kind === 'text' && answerLength(answers, slide) > (key === 'client_desires' ? 0 : slide.minLength);
}

function questionOn(
  { slide, field, value, page }: PrefillSuggestion,
  earlier: Offer[],
  replaces: string,
  rival: string,
  taken: Answers,
): string | null {
  if (replaces) return `Your answer is now “${replaces}”. Replace it?`;
  if (rival) return `We also found “${rival}”. Use this instead?`;
  if (typeof value === 'string')
    return (
      OF_THE_OLD_BRAND[slide] ??
      (field !== 'fees' && isAnswered(taken, slide) ? 'This question has an answer already. Add this to it?' : null)
    );
  const people = readPeople(taken);
  // Two cards on one web page are two people, as in a family firm.
  const isBeside = (known: Pick<SuggestedPerson, 'name' | 'email'>): boolean =>
    page.startsWith('http') &&
    earlier.some((offer) => offer.page === page && typeof offer.value !== 'string' && isSamePerson(offer.value, known));
  const namesake =
    !people.some((known) => isSamePerson(known, value)) &&
    people.find((known) => areNamesakes(known, value) && !isBeside(known));
  return namesake ? `Is this somebody other than ${namesake.name}?` : null;
}

/** The suggestions that would add to these answers, each once. Where two sources differ, the earlier leads. */
export function toOffers(answers: Answers, suggestions: PrefillSuggestion[]): Offer[] {
  const offers: Offer[] = [];
  let taken = answers;
  suggestions.forEach((suggestion, id) => {
    const place = placeOf(suggestion);
    if (!place || place.write(taken) === taken) return;
    const { slide, field, value, quote } = suggestion;
    const isRepeat = (offer: Offer): boolean => {
      const alone = offer.slide === slide && offer.field === field && placeOf(offer)?.write({});
      return alone ? place.write(alone) === alone : false;
    };
    if (offers.some(isRepeat)) return;
    const earlier = offers.find(
      (offer) => typeof offer.value !== 'string' && typeof value !== 'string' && isSamePerson(offer.value, value),
    );
    if (earlier && typeof earlier.value !== 'string' && typeof value !== 'string') {
      Object.assign(earlier, {
        value: { ...earlier.value, ...missingFrom(earlier.value, value) },
        quote: `${earlier.quote} … ${quote}`,
      });
    } else {
      const [{ label, option }, replaces] = [place, place.held(answers)];
      offers.push({
        ...suggestion,
        id,
        label,
        option,
        replaces,
        question: questionOn(suggestion, offers, replaces, place.held(taken), taken),
      });
    }
    if (!place.held(taken)) taken = place.write(taken);
  });
  return offers;
}

/** The answers with these offers taken. One is passed over if its place has come to hold something that the firm was not shown. */
export function acceptOffers(answers: Answers, offers: Offer[], logo?: object): Answers {
  return offers.reduce((accepted, offer) => {
    const place = placeOf(offer);
    if (!place || !['', offer.replaces].includes(place.held(answers))) return accepted;
    return offer.field === 'logo' && logo ? { ...accepted, logo } : place.write(accepted);
  }, answers);
}
