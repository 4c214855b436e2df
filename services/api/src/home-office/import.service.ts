import { randomUUID } from 'node:crypto';
import type { ImportReport, ImportRow } from '@brandwright/contracts';
import { Database, type OrgRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { RateLimits, type RateLimit } from '../http/rate-limits';
import { newToken } from '../http/tokens';
import { Members, refuseKnownAddress } from '../identity/members';
import type { ClientFile } from './client-file';

const IMPORTS: RateLimit = { name: 'import', count: 60, minutes: 60, what: 'imports' };

/** From this many new firms on, the planner's figures are worth renewing. */
const LARGE_IMPORT = 100;

const FIND_HOLDERS = `
  select email, case when orgs.parent_id = $2 then orgs.name end as client
  from users join orgs on orgs.id = users.org_id where email = any($1)`;

const CREATE = `
  with given as (
    select * from unnest($2::uuid[], $3::text[], $4::uuid[], $5::text[], $6::text[], $7::text[], $8::text[])
      as given (org_id, firm, user_id, person, email, first_name, last_name)
  ), firms as (
    insert into orgs (id, type, parent_id, name) select org_id, 'client', $1, firm from given
  )
  insert into users (id, org_id, name, name_parts, email, role, status)
  select user_id, org_id, person, array[first_name, last_name], email, 'owner', 'invited' from given`;

/** A row is an existing client when its address belongs to a client of that name. So a file can be imported twice. */
@Injectable()
export class ImportService {
  constructor(
    private readonly database: Database,
    private readonly members: Members,
    private readonly limits: RateLimits,
    private readonly audit: AuditLog,
  ) {}

  async preview(parent: OrgRow, file: ClientFile): Promise<ImportReport> {
    return (await this.compare(parent, file)).report;
  }

  async run(caller: Caller, parent: OrgRow, file: ClientFile, options: { mail: boolean }): Promise<ImportReport> {
    await this.limits.spend(IMPORTS, caller.id);
    const report = await this.database.transaction(async () => {
      await this.members.lockFirm(parent.id);
      const { report, fresh } = await this.compare(parent, file);
      if (fresh.length === 0) return report;
      await this.create(parent, fresh, options);
      await this.audit.record(caller, 'firm.import', parent.id, `Imported clients of ${parent.name}: ${fresh.length}`);
      return { ...report, created: fresh.length };
    });
    // The embedded database never does this of its own accord.
    if (report.created >= LARGE_IMPORT) await this.database.query('analyze orgs, users');
    return report;
  }

  private async compare(parent: OrgRow, file: ClientFile): Promise<{ report: ImportReport; fresh: ImportRow[] }> {
    const addresses = file.rows.map(({ row }) => row.owner_email);
    const found = await this.database.query<{ email: string; client: string | null }>(FIND_HOLDERS, [
      addresses,
      parent.id,
    ]);
    const holders = new Map(found.rows.map(({ email, client }) => [email, client]));
    const clients = await this.database.query<{ name: string }>('select name from orgs where parent_id = $1', [
      parent.id,
    ]);
    const names = new Set(clients.rows.map(({ name }) => name.toLowerCase()));

    const report: ImportReport = { ...file, rows: [], problems: [...file.problems], existing: 0, created: 0 };
    const fresh: ClientFile['rows'] = [];
    for (const { line, row } of file.rows) {
      const message = findClash(row, holders.get(row.owner_email), names);
      if (message) {
        report.problems.push({ line, message });
        continue;
      }
      report.rows.push(row);
      if (holders.has(row.owner_email)) report.existing += 1;
      else fresh.push({ line, row });
    }
    report.problems.sort((first, second) => first.line - second.line);
    report.warnings = [...file.warnings, ...findDoubts(fresh)];
    return { report, fresh: fresh.map(({ row }) => row) };
  }

  private async create(parent: OrgRow, rows: ImportRow[], options: { mail: boolean }): Promise<void> {
    const invites = rows.map((row) => ({
      firm: row.name,
      user: { id: randomUUID(), name: `${row.owner_first} ${row.owner_last}`, email: row.owner_email },
      token: newToken(),
    }));
    const firms = [invites.map(() => randomUUID()), invites.map(({ firm }) => firm)];
    const owners = (['id', 'name', 'email'] as const).map((field) => invites.map(({ user }) => user[field]));
    const nameParts = [rows.map((row) => row.owner_first), rows.map((row) => row.owner_last)];
    await this.database.query(CREATE, [parent.id, ...firms, ...owners, ...nameParts]).catch(refuseKnownAddress);
    await this.members.inviteAll(invites, options);
  }
}

/** So that "Smith & Jones, LLC" and "smith and jones" are one name. */
function nameKey(name: string): string {
  const words = name.normalize('NFKD').toLowerCase().replaceAll('&', 'and');
  return words.replace(/[ ,]+(llc|llp|inc|ltd)\.?$/, '').replaceAll(/[^\p{L}\p{N}]/gu, '') || name;
}

/** New firms that may be meant, and so are not refused, but that often come of a list of people. */
function findDoubts(rows: ClientFile['rows']): ImportReport['warnings'] {
  const linesByName = new Map<string, number>();
  return rows.flatMap(({ line, row }) => {
    const key = nameKey(row.name);
    const earlier = linesByName.get(key);
    if (earlier)
      return [{ line, message: `${row.name} is also on line ${earlier}. Each line makes a firm of its own.` }];
    linesByName.set(key, line);
    const isPerson = key === nameKey(`${row.owner_first} ${row.owner_last}`);
    return isPerson ? [{ line, message: `The firm would be called ${row.name}, like its owner.` }] : [];
  });
}

/** `holder` is the client that the address belongs to: null for any other firm, and undefined for none. */
function findClash(row: ImportRow, holder: string | null | undefined, names: Set<string>): string | null {
  const name = row.name.toLowerCase();
  if (holder === null) return `${row.owner_email} already has an account.`;
  if (holder !== undefined) {
    return holder.toLowerCase() === name ? null : `${row.owner_email} already belongs to the client ${holder}.`;
  }
  return names.has(name)
    ? `${row.name} is already a client, under another address. If this is a different firm, add it on its own.`
    : null;
}
