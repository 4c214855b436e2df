import {
  initialsOf,
  parseName,
  printedName,
  printedPhones,
  type Messaging,
  type Person,
  type Styleguide,
} from '@brandwright/contracts';
import { labeledSocials } from './details';
import { slugOf, uniqueIn } from './text';

/** A person as a kit prints them. Their raw notes are left out. */
export interface Member extends Omit<Person, 'bio' | 'socials' | 'phone_label' | 'phones' | 'office_id'> {
  /** A line for each of their phones, with its label. */
  phone: string;
  /** Names their files. It comes from the name, so that a replaced card stays theirs when the team is reordered. */
  slug: string;
  /** The name with its designations. */
  fullName: string;
  initials: string;
  socials: ReturnType<typeof labeledSocials>;
  short: string;
  long: string;
}

export function describeTeam({ people }: Styleguide, { copy }: Messaging): Member[] {
  // The cards' shared back has the first of these names.
  const slugs = new Set(['back']);
  const bios = new Map(copy.bios.map((bio) => [bio.person_id, bio]));
  return people.map(({ bio: _notes, ...person }) => {
    // Letters that were typed into the name join the designations, so that no piece prints them twice.
    const { plain, designations } = parseName(person.name, person.designations);
    return {
      ...person,
      name: plain,
      phone: printedPhones(person).join('\n'),
      designations: designations.join(', '),
      slug: uniqueIn(slugs, slugOf(person.name).replace(/^-|-$/g, '') || 'person'),
      fullName: printedName(person),
      initials: initialsOf(person.name),
      socials: labeledSocials(person.socials),
      short: bios.get(person.id)?.short ?? '',
      long: bios.get(person.id)?.long ?? '',
    };
  });
}

/** One adviser is no team. */
export function teamHeading([first, second]: Pick<Member, 'name'>[]): string {
  return first && !second ? `Meet ${first.name}` : 'The team';
}
