import { fingerprint, LIMITS, LINK_KEYS, LINK_LABELS, type PrefillSuggestion } from '@brandwright/contracts';
import { ABOUT_CAPTIONS, readAbout, withAbout, type AboutField } from '../answers/about';
import { readLinks, withLink } from '../answers/firm-links';
import { readOffices, withOffices } from '../answers/offices';
import { asString, readEntries, readFile, storedKey, type Answers, type Entry } from '../answers/read';
import { blockingOption, readChosen, readSelection, withSelection } from '../answers/selection';
import { readInputs } from '../answers/written';
import { SOCIAL_NETWORKS } from '../options/social-networks';
import { SLIDES } from '../slides/sections';
import type { ChoiceSlide, InputsSlide, TextSlide } from '../slides/slide';
import { withSuggestedPerson } from './suggested-people';

/** Where a suggestion goes in the answers. */
export interface Place {
  label: string;
  /** The suggested option's words, where the value is only its key. */
  option?: string;
  /** What taking the suggestion would replace. It is empty where a suggestion is added to what is there. */
  held: (answers: Answers) => string;
  /** Gives the very same answers when it has nothing to add. */
  write: (answers: Answers) => Answers;
}

const CHOICE_LABELS: Partial<Record<string, string>> = {
  services: 'Service',
  values: 'Value',
  colors: 'Color',
  operating_model: 'Registration',
};

/** "www.firm.example" is "firm.example", "(207) 555-0142" is "207.555.0142", and "Firm, LLC" is "Firm". */
function comparable(text: string): string {
  // Addresses are spelled in many ways, and their numbers in one.
  if (/^\d.{5,120} \d{5}$/s.test(text.trim())) return text.replace(/\D/g, '');
  return text
    .toLowerCase()
    .replace(/^(?:https?:\/\/)?(?:www\.)?|,? (?:llc|inc\.?)$/g, '')
    .replace(/[^\p{L}\d]/gu, '');
}

function single(label: string, value: string, held: Place['held'], write: Place['write']): Place {
  return {
    label,
    held: (answers) => held(answers).trim(),
    write: (answers) => (comparable(held(answers)) === comparable(value) ? answers : write(answers)),
  };
}

const valueIn = (entries: Entry[], key: string): string => entries.find((entry) => entry.key === key)?.value ?? '';

function inText(slide: TextSlide, field: string, value: string): Place {
  const key = storedKey(slide);
  const read = (answers: Answers): string => asString(answers[key]);
  if (key === 'disclosure') return single('Disclosure', value, read, (answers) => ({ ...answers, [key]: value }));
  return {
    label: field === 'fees' ? 'How you are paid' : slide.title,
    held: () => '',
    write(answers) {
      const typed = read(answers);
      const fresh = value.split('\n').filter((line) => !comparable(typed).includes(comparable(line)));
      return fresh.length > 0
        ? { ...answers, [key]: [typed.trimEnd(), fresh.join('\n')].filter(Boolean).join('\n\n') }
        : answers;
    },
  };
}

function inInputs(slide: InputsSlide, field: string, value: string): Place {
  return single(
    `${slide.inputs[Number(field) - 1]?.label} to remember`,
    value,
    (answers) => valueIn(readInputs(answers, slide), field),
    (answers) => ({
      ...answers,
      [slide.key]: readInputs(answers, slide).map((entry) => (entry.key === field ? { ...entry, value } : entry)),
    }),
  );
}

function inChoice(slide: ChoiceSlide, key: string): Place | undefined {
  const option = slide.options.find((one) => one.key === key)?.text;
  if (!option) return undefined;
  const [label, entry] = [CHOICE_LABELS[slide.key] ?? slide.title, { key, value: option }];
  if (slide.maximum === 1) {
    const held = (answers: Answers): string => readChosen(answers, slide)[0]?.label ?? '';
    return { ...single(label, option, held, (answers) => withSelection(answers, slide, [entry])), option };
  }
  function write(answers: Answers): Answers {
    const chosen = readSelection(answers, slide);
    const hasRoom = chosen.length < (slide.maximum ?? Infinity) && !blockingOption(slide, chosen, key);
    return hasRoom && !chosen.some((one) => one.key === key)
      ? withSelection(answers, slide, [...chosen, entry])
      : answers;
  }
  return { label, option, held: () => '', write };
}

/** The value is an address, with perhaps a phone number as its last line. The office is named for its town. */
function inOffices(value: string): Place {
  const [, address = '', phone = ''] = /^(.*?)(?:\n([+(\d][\d ().-]{9,}[^\n]*))?$/s.exec(value.trim()) ?? [];
  const name = /\n([^,\n]+),[^\n]*$/.exec(address)?.[1] ?? '';
  function write(answers: Answers): Answers {
    const offices = readOffices(answers);
    const isListed = offices.some((office) => comparable(office.address) === comparable(address));
    return isListed || offices.length >= LIMITS.offices
      ? answers
      : withOffices(answers, [...offices, { id: fingerprint(comparable(address)), name, address, phone }]);
  }
  return { label: 'Another office', held: () => '', write };
}

function inForm(field: string, value: string): Place | undefined {
  if (field === 'offices') return inOffices(value);
  const link = LINK_KEYS.find((key) => key === field);
  const network = SOCIAL_NETWORKS.find(({ key }) => key === field);
  const detail = (Object.keys(ABOUT_CAPTIONS) as AboutField[]).find((key) => key === field);
  if (link)
    return single(
      LINK_LABELS[link],
      value,
      (answers) => readLinks(answers)[link],
      (answers) => withLink(answers, link, value),
    );
  if (detail)
    return single(
      ABOUT_CAPTIONS[detail],
      value,
      (answers) => readAbout(answers, detail),
      (answers) => withAbout(answers, detail, value),
    );
  if (network) {
    const others = (answers: Answers): Entry[] => readEntries(answers.socials).filter(({ key }) => key !== field);
    return single(
      network.label,
      value,
      (answers) => valueIn(readEntries(answers.socials), field),
      (answers) => ({ ...answers, socials: [...others(answers), { key: field, value }] }),
    );
  }
  // The value is the picture itself, which has to be uploaded before the answers can name it.
  const held = (answers: Answers): string => readFile(answers.logo)?.file ?? '';
  return field === 'logo' ? { label: 'Logo', held, write: (answers) => ({ ...answers }) } : undefined;
}

/** The place of a suggestion, unless this questionnaire has none for it. */
export function placeOf({ slide: key, field, value }: PrefillSuggestion): Place | undefined {
  if (typeof value !== 'string')
    return { label: value.name, held: () => '', write: (answers) => withSuggestedPerson(answers, value) };
  const slide = SLIDES.find((one) => one.key === key);
  if (slide?.kind === 'text') return inText(slide, field, value);
  if (slide?.kind === 'inputs') return inInputs(slide, field, value);
  return slide?.kind === 'choice' ? inChoice(slide, value) : inForm(field, value);
}
