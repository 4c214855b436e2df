import { selectSummaries, toBrandSummary } from '@brandwright/brands';
import { can, type Org, type Page, type ParsedOf } from '@brandwright/contracts';
import { Database, OrgRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { Scopes } from '../access/scopes';
import { AuditLog, describePerson } from '../audit/audit-log';
import { forbidden, invalid } from '../http/api-error';
import { findPage, mapPage } from '../http/paging';
import { SORTS } from '../http/sorts';
import { Members } from '../identity/members';
import { seatCap } from '../identity/seats';

type NewOrg = ParsedOf<'POST /v1/orgs', 'body'>;

interface Holdings {
  id: string;
  brand_ids: string[];
  seats: number;
}

// Firm by firm, so that the indexes are used even on the embedded database, which gathers no statistics.
const HOLDINGS = `
  select id, array(select brands.id from brands where org_id = firm.id) as brand_ids,
    (select count(*)::int from users where org_id = firm.id and status <> 'deactivated') as seats
  from unnest($1::uuid[]) as firm (id)`;

@Injectable()
export class FirmsService {
  constructor(
    private readonly database: Database,
    private readonly scopes: Scopes,
    private readonly members: Members,
    private readonly audit: AuditLog,
  ) {}

  async list(caller: Caller, query: ParsedOf<'GET /v1/orgs', 'query'>): Promise<Page<Org>> {
    const builder = this.scopes.restrict(caller, this.database.repository(OrgRow).createQueryBuilder('org'));
    if (query.type) builder.andWhere({ type: query.type });
    if (query.parent_id) builder.andWhere({ parentId: query.parent_id });
    const page = await findPage(builder, query, { search: ['org.name'], ...SORTS[query.sort] });
    return mapPage(page, await this.describer(caller, page.data));
  }

  async get(caller: Caller, id: string): Promise<Org> {
    const org = await this.database.repository(OrgRow).findOneByOrFail({ id });
    return (await this.describer(caller, [org]))(org);
  }

  async create(caller: Caller, body: NewOrg): Promise<Org & { invite_id: string }> {
    await this.checkParent(caller, body);
    return this.database.transaction(async () => {
      const org = await this.database
        .repository(OrgRow)
        .save({ type: body.type, parentId: body.parent_id ?? null, name: body.name });
      const nameParts = [body.owner_first, body.owner_last];
      const name = nameParts.join(' ');
      const owner = await this.members.add(org, { name, nameParts, email: body.owner_email, role: 'owner' });
      const token = await this.members.invite(org, owner, { mail: !body.suppress_email });
      await this.audit.record(caller, 'firm.create', org.id, `Created ${org.name}, owned by ${describePerson(owner)}`);
      return { ...(await this.get(caller, org.id)), invite_id: token };
    });
  }

  rename(caller: Caller, id: string, name: string): Promise<Org> {
    return this.database.transaction(async () => {
      const before = await this.members.lockFirm(id);
      if (name !== before.name) {
        await this.database.repository(OrgRow).update(id, { name, renamedAt: new Date() });
        await this.audit.record(caller, 'firm.rename', id, `Renamed ${before.name} to ${name}`);
      }
      return this.get(caller, id);
    });
  }

  private async checkParent(caller: Caller, { type, parent_id: parentId }: NewOrg): Promise<void> {
    if (type === 'parent') {
      if (!can(caller, 'administer')) throw forbidden('You can create client firms of your own firm only.');
      if (parentId) throw invalid('parent_id', 'must be null for a parent firm');
      return;
    }
    if (!parentId) throw invalid('parent_id', 'is required for a client firm');
    await this.scopes.resolve(caller, 'orgId', parentId);
    if (!(await this.database.repository(OrgRow).existsBy({ id: parentId, type: 'parent' }))) {
      throw invalid('parent_id', 'must name a parent firm');
    }
  }

  /** Reads the brands and seats of all the firms at once. */
  private async describer(caller: Caller, orgs: OrgRow[]): Promise<(org: OrgRow) => Org> {
    const { rows } = await this.database.query<Holdings>(HOLDINGS, [orgs.map(({ id }) => id)]);
    const brands = await selectSummaries(this.database)
      .where('brand.id = any(:ids)', { ids: rows.flatMap((row) => row.brand_ids) })
      .orderBy('brand.createdAt')
      .getMany();
    return (org) => ({
      id: org.id,
      type: org.type,
      parent_id: org.parentId,
      name: org.name,
      is_provider: org.isProvider,
      brands: brands.filter(({ orgId }) => orgId === org.id).map((brand) => toBrandSummary(brand, caller)),
      payment: JSON.stringify({ tier: org.tier }),
      subscription: {
        tier: org.tier,
        maxTeamMembers: seatCap(org),
        teamMembers: rows.find(({ id }) => id === org.id)?.seats ?? 0,
      },
      created_at: org.createdAt.toISOString(),
    });
  }
}
