import { Kits } from '@brandwright/brands';
import {
  IMPORT_FIELDS,
  parseName,
  STAGE_LABELS,
  type ClientProgress,
  type ClientStage,
  type Page,
  type ParsedOf,
  type ResultOf,
  type User,
} from '@brandwright/contracts';
import { Database, OrgRow } from '@brandwright/database';
import { SECTIONS, SLIDES } from '@brandwright/questionnaire';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { findPage } from '../http/paging';
import { SORTS } from '../http/sorts';
import { INVITE_FAILED } from '../identity/members';

interface ClientRecord extends Pick<ClientProgress, 'id' | 'name' | 'stage' | 'brand_id'> {
  owner: (User & { name_parts: string[] | null }) | null;
  current_slide: string | null;
  created_at: Date;
  updated_at: Date;
}

const ACTIVE_BRAND = 'from brands where brands.org_id = org.id order by brands.created_at desc limit 1';

/** Of the firm under the alias `org`. */
const STAGE = `coalesce(
  (select case when version_id is not null then status when board_ids = '{}' then 'answering' else 'choosing' end
    ${ACTIVE_BRAND}),
  (select 'not_started' from users where users.org_id = org.id and status = 'active' limit 1),
  'invited')`;

const OWNERS = `(select string_agg(users.name || chr(10) || email, chr(10)) from users
  where users.org_id = org.id and role = 'owner' and status <> 'deactivated')`;

const SELECT_CLIENTS = `
  select org.id, org.name, org.created_at, ${STAGE} as stage, brand.id as brand_id, brand.current_slide,
    coalesce(brand.updated_at, org.created_at) as updated_at,
    (select to_json(person) from (
      select id, org_id, name, name_parts, email, role as type, status, ${INVITE_FAILED} as invite_failed from users
      where org_id = org.id and role = 'owner' and status <> 'deactivated' order by created_at limit 1) person) as owner
  from orgs org left join lateral (select id, current_slide, updated_at ${ACTIVE_BRAND}) brand on true`;

/** A parent firm's view of its clients. */
@Injectable()
export class ClientsService {
  constructor(
    private readonly database: Database,
    private readonly kits: Kits,
    private readonly audit: AuditLog,
  ) {}

  async list(parentId: string, query: ParsedOf<'GET /v1/orgs/:orgId/clients', 'query'>): Promise<Page<ClientProgress>> {
    const builder = this.database.repository(OrgRow).createQueryBuilder('org').where({ parentId });
    if (query.stage) builder.andWhere(`${STAGE} = :stage`, { stage: query.stage });
    const page = await findPage(builder, query, { search: ['org.name', OWNERS], ...SORTS[query.sort] });
    const { rows } = await this.database.query<ClientRecord>(
      `${SELECT_CLIENTS} where org.id = any($1) order by array_position($1, org.id)`,
      [page.data.map(({ id }) => id)],
    );
    const data = rows.map((client) => ({
      ...client,
      position: client.stage === 'answering' ? positionOf(client.current_slide) : null,
      updated_at: client.updated_at.toISOString(),
    }));
    return { ...page, data };
  }

  async summarize(parentId: string): Promise<ResultOf<'GET /v1/orgs/:orgId/clients/summary'>> {
    const stages = { invited: 0, not_started: 0, answering: 0, choosing: 0, pending: 0, complete: 0 };
    const { rows } = await this.database.query<{ stage: ClientStage; count: number }>(
      `select ${STAGE} as stage, count(*)::int as count from orgs org where parent_id = $1 group by 1`,
      [parentId],
    );
    for (const { stage, count } of rows) stages[stage] = count;
    return { stages, kits_rendering: await this.kits.countRendering(parentId) };
  }

  /** Its first columns are those of an import. */
  async tabulate(caller: Caller, parentId: string, timeZone: string): Promise<string[][]> {
    const { rows } = await this.database.query<ClientRecord>(
      `${SELECT_CLIENTS} where org.parent_id = $1 order by org.sort_name, org.id`,
      [parentId],
    );
    await this.audit.record(caller, 'firm.export_clients', parentId, `Exported the list of clients: ${rows.length}`);
    // Sweden writes a date as ISO 8601 does.
    const { format: day } = new Intl.DateTimeFormat('sv-SE', { timeZone });
    return [
      [...IMPORT_FIELDS, 'progress', 'created', 'last_change', 'time_zone'],
      ...rows.map((client) => [
        client.name,
        ...ownerCells(client.owner),
        STAGE_LABELS[client.stage],
        day(client.created_at),
        day(client.updated_at),
        timeZone,
      ]),
    ];
  }
}

/** As they came in. A name that was typed whole is split, and its title and designations belong to neither part. */
function ownerCells(owner: ClientRecord['owner']): string[] {
  if (owner?.name_parts && owner.name_parts.join(' ') === owner.name) return [...owner.name_parts, owner.email];
  const { given, family } = parseName(owner?.name ?? '');
  return [given, family, owner?.email ?? ''];
}

function positionOf(slideKey: string | null): ClientProgress['position'] {
  const index = Math.max(
    0,
    SLIDES.findIndex(({ key }) => key === slideKey),
  );
  const section = SECTIONS.find(({ slides }) => slides.some((slide) => slide === SLIDES[index]));
  return { section: section?.title ?? '', percent: Math.round((100 * index) / (SLIDES.length - 1)) };
}
