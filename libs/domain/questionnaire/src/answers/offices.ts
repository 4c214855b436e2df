import { FIRST_OFFICE, LIMITS, type Office } from '@brandwright/contracts';
import { readAbout, withAbout } from './about';
import { asArray, asRecord, asString, type Answers } from './read';

/** The firm's offices, as typed. There is always one, and its address and phone are stored under `about`. */
export function readOffices(answers: Answers): [Office, ...Office[]] {
  const taken = new Set<string>();
  const [first, ...others] = asArray(answers.offices)
    .slice(0, LIMITS.offices)
    .map(asRecord)
    .map((stored, index) => {
      let id = /^[\w-]{1,64}$/.exec(asString(stored.id))?.[0] ?? (index === 0 ? FIRST_OFFICE : `office-${index + 1}`);
      while (taken.has(id)) id += '-2';
      taken.add(id);
      return { id, name: asString(stored.name), address: asString(stored.address), phone: asString(stored.phone) };
    });
  const [address, phone] = [readAbout(answers, 'address'), readAbout(answers, 'phone')];
  return [{ id: FIRST_OFFICE, name: '', ...first, address, phone }, ...others];
}

/** The answers with another list of offices. */
export function withOffices(answers: Answers, [first, ...others]: Office[]): Answers {
  const { id = FIRST_OFFICE, name = '', address = '', phone = '' } = first ?? {};
  return { ...withAbout(withAbout(answers, 'address', address), 'phone', phone), offices: [{ id, name }, ...others] };
}
