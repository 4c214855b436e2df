import { cleanLine, cleanText } from '@brandwright/contracts';
import { editedSplit } from './name-split';
import { asRecord, asString, type Answers } from './read';

/** The firm's details, with the caption that is stored beside each. */
export const ABOUT_CAPTIONS = {
  firm_name: 'Firm name',
  website: 'Website',
  address: 'Address',
  phone: 'Phone',
} as const;

/** The name of one of the firm's details. */
export type AboutField = keyof typeof ABOUT_CAPTIONS;

/** One of the firm's details, as typed. */
export function readAbout(answers: Answers, field: AboutField): string {
  return asString(asRecord(asRecord(answers.about)[field]).value);
}

/** The answers with one detail changed. A correction of the name's split follows an edit of the name. */
export function withAbout(answers: Answers, field: AboutField, value: string): Answers {
  const about: Answers = { ...asRecord(answers.about), [field]: { value, caption: ABOUT_CAPTIONS[field] } };
  if (field === 'firm_name' && about.name_parts) {
    about.name_parts = editedSplit(about.name_parts, readAbout(answers, field), value);
    if (!about.name_parts) delete about.name_parts;
  }
  return { ...answers, about };
}

/** All the firm's details, fit to print. */
export function cleanAbout(answers: Answers): Record<AboutField, string> {
  return {
    firm_name: cleanLine(readAbout(answers, 'firm_name')),
    website: cleanLine(readAbout(answers, 'website')),
    address: cleanText(readAbout(answers, 'address')),
    phone: cleanLine(readAbout(answers, 'phone')),
  };
}
