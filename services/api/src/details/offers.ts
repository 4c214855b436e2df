import type { StoredBrand } from '@brandwright/brands';
import { parseName, type Brief, type DetailsOffer, type Person } from '@brandwright/contracts';
import { Database, OrgRow, UserRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';

function offersFor(person: Person, member: UserRow, people: Person[]): DetailsOffer[] {
  const offer = (kind: DetailsOffer['kind'], value: string, message: string): DetailsOffer[] => [
    { kind, person_id: person.id, value, message },
  ];
  if (member.status === 'deactivated')
    return offer('departure', person.name, `${person.name} has been deactivated, and is still in your brand.`);
  const isRenamed = parseName(member.name).plain !== parseName(person.name).plain;
  const isReaddressed = people.every(({ email }) => email !== member.email);
  return [
    ...(isRenamed ? offer('name', member.name, `${person.name} is ${member.name} in Settings.`) : []),
    ...(isReaddressed ? offer('email', member.email, `${person.name} now has the address ${member.email}.`) : []),
  ];
}

/** Nothing in Settings changes a submitted brand by itself. What differs is offered to the firm. */
@Injectable()
export class Offers {
  constructor(private readonly database: Database) {}

  async of({ orgId, submittedAt }: StoredBrand, { about, people }: Brief): Promise<DetailsOffer[]> {
    const { name, renamedAt } = await this.database.repository(OrgRow).findOneByOrFail({ id: orgId });
    const members = await this.database.repository(UserRow).findBy({ orgId });
    const isRenamed = renamedAt && submittedAt && renamedAt > submittedAt && name !== about.firm_name;
    const message = `Your firm is now called ${name} in Settings.`;
    const ofPeople = people.flatMap((person) => {
      // An address that several people share does not say whose account it is.
      if (people.some((other) => other !== person && other.email === person.email)) return [];
      const member =
        members.find(({ email }) => email === person.email) ??
        members.find(({ formerEmails }) => formerEmails.includes(person.email));
      return member ? offersFor(person, member, people) : [];
    });
    return [...(isRenamed ? [{ kind: 'firm_name' as const, person_id: null, value: name, message }] : []), ...ofPeople];
  }

  /** The firm has given its brand a name since, whether or not that of Settings. */
  async settleName(orgId: string): Promise<void> {
    await this.database.repository(OrgRow).update(orgId, { renamedAt: null });
  }
}
