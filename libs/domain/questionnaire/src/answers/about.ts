import { cleanLine, cleanText } from '@brandwright/contracts';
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

/** The answers with one detail changed. A correction of the name's split belongs to that name, and goes with it. */
export function withAbout(answers: Answers, field: AboutField, value: string): Answers {
  const about: Answers = { ...asRecord(answers.about), [field]: { value, caption: ABOUT_CAPTIONS[field] } };
  if (field === 'firm_name') delete about.name_parts;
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
