import { Brands, Versions } from '@brandwright/brands';
import { can } from '@brandwright/contracts';
import { Database, OrgRow, UserRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { describePerson } from '../audit/audit-log';
import type { Decided, Entry } from './ledger';
import { mailboxOf } from './mailbox';

/** What can be told of whoever holds an officer's link. */
export interface Decider {
  /** The parent's owner or the superuser that they are, by their sign-in or by the link's address. */
  overseer?: UserRow;
  /** Whether they are one of those whose kit it is. Their name counts once they have given it. */
  isInsider(name?: string): boolean;
  mayLift(returned: Decided): boolean;
}

const plain = (name: string): string => name.toLowerCase().replace(/,.*|[^\p{L}\p{N}]/gu, '');

@Injectable()
export class Deciders {
  constructor(
    private readonly database: Database,
    private readonly versions: Versions,
    private readonly brands: Brands,
  ) {}

  /** Those who may lift a return for a firm, its parent's owners first. */
  async overseers({ parentId }: OrgRow): Promise<UserRow[]> {
    const users = this.database.repository(UserRow);
    const owners = parentId ? await users.findBy({ orgId: parentId, role: 'owner', status: 'active' }) : [];
    return [...owners, ...(await users.findBy({ role: 'superuser', status: 'active' }))];
  }

  /** `caller` is whoever the browser is signed in as. */
  async identify(request: Entry['request'], caller?: Caller | null): Promise<Decider> {
    const { orgId } = await this.brands.get(request.brandId);
    const org = await this.database.repository(OrgRow).findOneByOrFail({ id: orgId });
    const overseers = await this.overseers(org);
    const insiders = await this.insiders(request, org, overseers);

    const isSignedInInsider = insiders.some(({ id }) => id && id === caller?.id);
    // A link that was passed on to the firm no longer speaks for its address.
    const address = isSignedInInsider && caller?.email !== request.sentTo ? undefined : request.sentTo;
    const overseer = overseers.find(({ id }) => id === caller?.id) ?? overseers.find(({ email }) => email === address);
    return {
      overseer,
      isInsider: (name = '') =>
        isSignedInInsider ||
        insiders.some(({ email }) => mailboxOf(email) === mailboxOf(request.sentTo)) ||
        (!overseer && plain(name) !== '' && insiders.some((insider) => plain(insider.name) === plain(name))),
      mayLift: ({ request: returned, outcome }) => {
        // Approving a kit from before the returned one says nothing of what was returned.
        if (request.kitId !== returned.kitId && request.createdAt < returned.createdAt) return false;
        const isSameAccount = Boolean(caller && outcome.signedInAs === describePerson(caller));
        return overseer !== undefined || returned.sentTo === (isSameAccount ? request.sentTo : address);
      },
    };
  }

  /** Members who can change the brand, deactivated or not, the link's sender, and the adviser of a one-person brand. */
  private async insiders(
    { senderId, sentBy, versionId }: Entry['request'],
    org: OrgRow,
    overseers: UserRow[],
  ): Promise<{ id?: string; name: string; email: string }[]> {
    const members = await this.database.repository(UserRow).findBy({ orgId: org.id });
    const { people } = (await this.versions.get(versionId)).styleguide;
    // The address that the sender had then, which may have changed since.
    const sender = { id: senderId, name: '', email: /<([^<>]*)>$/.exec(sentBy)?.[1] ?? '' };
    return [
      ...members.filter(({ role }) => can({ role, orgId: org.id, orgType: org.type }, 'changeBrands', org.id)),
      ...(overseers.some(({ id }) => id === senderId) ? [] : [sender]),
      ...(people.length === 1 ? people.map(({ name, email }) => ({ name, email })) : []),
    ];
  }
}
