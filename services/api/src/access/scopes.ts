import { can, idSchema, type Role } from '@brandwright/contracts';
import { Database } from '@brandwright/database';
import { Injectable, type Provider } from '@nestjs/common';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { notFound } from '../http/api-error';
import type { Caller } from './caller';
import type { Resource, Scope } from './scope';

interface Owner {
  org_id: string;
  parent_id: string | null;
  role?: Role;
}

/** The one place that decides which firms a caller reaches. */
@Injectable()
export class Scopes {
  private readonly firmOf = new Map<string, (id: string) => Promise<Owner | undefined>>();

  constructor(private readonly database: Database) {}

  declare(resource: Resource, select: string): void {
    const withParent = `select resource.*, orgs.parent_id from (${select}) resource join orgs on orgs.id = resource.org_id`;
    this.firmOf.set(resource, this.database.lookup(withParent));
  }

  knows(parameter: string): parameter is Resource {
    return this.firmOf.has(parameter);
  }

  /** Refuses with 404 when the resource is missing or out of the caller's reach. */
  async resolve(caller: Caller, resource: Resource, id: string): Promise<Scope> {
    if (!idSchema.safeParse(id).success) throw notFound();
    const row = await this.firmOf.get(resource)?.(id.toLowerCase());
    if (!row) throw notFound();

    const isClient = can(caller, 'haveClients') && row.parent_id === caller.orgId;
    if (row.org_id === caller.orgId || isClient || can(caller, 'administer')) {
      return { orgId: row.org_id, user: row.role && { id: id.toLowerCase(), role: row.role } };
    }
    throw notFound();
  }

  /** Narrows a list to what the caller reaches. The query must have the firm under the alias `org`. */
  restrict<Row extends ObjectLiteral>(caller: Caller, builder: SelectQueryBuilder<Row>): SelectQueryBuilder<Row> {
    if (can(caller, 'administer')) return builder;
    const reach = can(caller, 'haveClients') ? '(org.id = :ownFirm or org.parentId = :ownFirm)' : 'org.id = :ownFirm';
    return builder.andWhere(reach, { ownFirm: caller.orgId });
  }
}

/** How a domain tells access whose its resources are. Given the ids as $1, `select` gives each `key` with its `org_id`. */
export function ownedResource(resource: Resource, select: string): Provider {
  return { provide: resource, inject: [Scopes], useFactory: (scopes: Scopes) => scopes.declare(resource, select) };
}
