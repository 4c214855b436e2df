import { can } from '@brandwright/contracts';
import { AuditEventRow, Database, OrgRow } from '@brandwright/database';
import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import { findPage, mapPage } from '../http/paging';

const SEARCHED = ['event.actor', 'event.actingAs', 'event.action', 'event.summary', 'org.name'];

@Controller()
export class AuditController {
  constructor(private readonly database: Database) {}

  @Endpoint('GET /v1/audit', { ability: 'administer' })
  async list({ caller, query }: Input<'GET /v1/audit'>): Reply<'GET /v1/audit'> {
    const builder = this.database
      .repository<AuditEventRow & { org: OrgRow | null }>(AuditEventRow)
      .createQueryBuilder('event')
      .leftJoinAndMapOne('event.org', OrgRow, 'org', 'org.id = event.orgId');
    if (query.org_id) builder.andWhere({ orgId: query.org_id });
    // What concerns no firm concerns the installation, such as its releases, which a tenant admin does not see.
    if (!can(caller, 'auditSystem')) builder.andWhere('event.orgId is not null');
    const page = await findPage(builder, query, { search: SEARCHED, direction: 'DESC' });
    return mapPage(page, (event) => ({
      ...event,
      org: event.org ?? null,
      acting_as: event.actingAs,
      created_at: event.createdAt.toISOString(),
    }));
  }
}
