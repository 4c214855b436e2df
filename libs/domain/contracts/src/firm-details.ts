// Apart from the schemas, so that the browser can read a firm's details without loading zod.
import type { Office, Person, Styleguide } from './styleguide';

/** The pages that a firm's website links to, in the order that they are asked for and printed. */
export const LINK_LABELS = {
  form_crs: 'Form CRS',
  form_adv: 'Form ADV',
  privacy: 'Privacy policy',
  client_login: 'Client login',
  scheduler: 'Book a meeting',
} as const;
export type LinkKey = keyof typeof LINK_LABELS;
export const LINK_KEYS = Object.keys(LINK_LABELS) as [LinkKey, ...LinkKey[]];

/** The id of the office that a firm has before it lists any. */
export const FIRST_OFFICE = 'main';

/** The facts that a styleguide prints as they are. */
export type PrintedDetails = Pick<Styleguide, 'about' | 'offices' | 'people' | 'socials' | 'links' | 'disclosure'>;

/** Those details of a brief or a styleguide. Every key is there, so that spreading them also clears what is gone. */
export function printedDetails({ about, offices, people, socials, links, disclosure }: PrintedDetails): PrintedDetails {
  return { about, offices, people, socials, links, disclosure };
}

/** All of a firm's offices. There is always one. */
export function officesOf({ about, offices = [] }: Pick<Styleguide, 'about' | 'offices'>): [Office, ...Office[]] {
  const [first, ...others] = offices;
  return [{ id: FIRST_OFFICE, name: '', ...first, address: about.address, phone: about.phone }, ...others];
}

/** What tells an office from the firm's others: its name, or else the first line of its address. */
export function officeLabel({ name, address }: Pick<Office, 'name' | 'address'>): string {
  return name.trim() || address.trim().split('\n', 1)[0] || 'Office';
}

/** A person's phones as they are printed, each after its label. */
export function printedPhones({
  phone,
  phone_label: label = '',
  phones = [],
}: Pick<Person, 'phone' | 'phone_label' | 'phones'>): string[] {
  return [{ label, number: phone }, ...phones]
    .filter(({ number }) => number)
    .map(({ label, number }) => (label ? `${label} ${number}` : number));
}
