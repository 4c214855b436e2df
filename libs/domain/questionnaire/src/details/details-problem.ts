import { bareAddress, LINK_KEYS, type DetailsChange } from '@brandwright/contracts';
import type { Answers, Entry } from '../answers/read';
import { socialUrl, websiteUrl } from '../brief/links';
import { SOCIAL_NETWORKS } from '../options/social-networks';
import { readDetails } from './firm-details';

type Fault = [field: string, message: string];

const NO_LINK = 'must be a web address, such as yourfirm.com';
const EMAIL = /^[^\s@]+@[^\s@]+\.[^\s@.]+$/;

/** Why a change cannot be taken as it was sent, or undefined. What the firm already had is never held against it. */
export function detailsProblem(before: Answers, after: Answers, change: DetailsChange): Fault | undefined {
  const [was, is] = [readDetails(before), readDetails(after)];
  const faults: Fault[] = [];
  const refuse = (field: string, message: string): void => void faults.push([field, message]);
  const checkLink = (field: string, typed = '', known = ''): void => {
    if (typed && typed !== known && !websiteUrl(typed)) refuse(field, NO_LINK);
  };
  const checkSocials = (field: string, owner: 'firm' | 'person', sent: Entry[] = [], known: Entry[] = []): void =>
    sent.forEach(({ key, value }, index) => {
      if (!value || known.some((entry) => entry.key === key && entry.value === value)) return;
      const network = SOCIAL_NETWORKS.find((candidate) => candidate.key === key);
      if (!network)
        refuse(`${field}.${index}.key`, `must be one of ${SOCIAL_NETWORKS.map((one) => one.key).join(', ')}`);
      else if (!socialUrl(network, owner, value)) refuse(`${field}.${index}.value`, 'must be a link or a handle');
    });

  checkLink('about.website', change.about?.website, was.about.website);
  for (const key of LINK_KEYS) checkLink(`links.${key}`, change.links?.[key] ?? '', was.links[key]);
  checkSocials('socials', 'firm', change.socials, was.socials);
  for (const part of ['offices', 'people'] as const) {
    const ids = (change[part] ?? []).map(({ id }) => id);
    const twice = ids.findIndex((id, index) => id && ids.indexOf(id) < index);
    if (twice >= 0) refuse(`${part}.${twice}.id`, 'is in the list twice');
  }
  is.offices.forEach(({ address, phone }, index) => {
    if (change.offices && index > 0 && !address.trim() && !phone.trim())
      refuse(`offices.${index}.address`, 'is required');
  });
  change.people?.forEach(({ email, office_id: office, socials }, index) => {
    const known = was.people.find(({ id }) => id === is.people[index]?.id);
    if (email && email !== known?.email && !EMAIL.test(bareAddress(email)))
      refuse(`people.${index}.email`, 'must be an email address');
    if (office && office !== known?.office_id && is.offices.every(({ id }) => id !== office))
      refuse(`people.${index}.office_id`, 'must be the id of one of the offices');
    checkSocials(`people.${index}.socials`, 'person', socials, known?.socials);
  });
  return faults[0];
}
