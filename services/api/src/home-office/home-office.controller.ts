import { IMPORT_FIELDS } from '@brandwright/contracts';
import { Database, OrgRow } from '@brandwright/database';
import { writeTable } from '@brandwright/spreadsheet';
import { Controller } from '@nestjs/common';
import type { Response } from 'express';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import type { Scope } from '../access/scope';
import { conflict } from '../http/api-error';
import { readClientFile } from './client-file';
import { ClientsService } from './clients.service';
import { ImportService } from './import.service';
import { RulesService } from './rules.service';
import { TableReader } from './table-reader';

@Controller()
export class HomeOfficeController {
  constructor(
    private readonly database: Database,
    private readonly clients: ClientsService,
    private readonly imports: ImportService,
    private readonly rules: RulesService,
    private readonly tables: TableReader,
  ) {}

  @Endpoint('GET /v1/orgs/:orgId/clients', { ability: 'manageClients' })
  list({ scope, query }: Input<'GET /v1/orgs/:orgId/clients'>): Reply<'GET /v1/orgs/:orgId/clients'> {
    return this.clients.list(scope.orgId, query);
  }

  @Endpoint('GET /v1/orgs/:orgId/clients/summary', { ability: 'manageClients' })
  summary({ scope }: Input<'GET /v1/orgs/:orgId/clients/summary'>): Reply<'GET /v1/orgs/:orgId/clients/summary'> {
    return this.clients.summarize(scope.orgId);
  }

  @Endpoint('GET /v1/orgs/:orgId/clients.csv', { ability: 'manageClients' })
  async export({ caller, scope, query, response }: Input<'GET /v1/orgs/:orgId/clients.csv'>): Promise<void> {
    sendTable(response, 'clients.csv', await this.clients.tabulate(caller, scope.orgId, query.time_zone));
  }

  @Endpoint('GET /v1/import-template.csv', { ability: 'manageClients' })
  template({ response }: Input<'GET /v1/import-template.csv'>): void {
    sendTable(response, 'client-import.csv', [[...IMPORT_FIELDS]]);
  }

  @Endpoint('POST /v1/orgs/:orgId/import', { ability: 'manageClients' })
  async import({
    caller,
    scope,
    query,
    readBytes,
  }: Input<'POST /v1/orgs/:orgId/import'>): Reply<'POST /v1/orgs/:orgId/import'> {
    const parent = await this.requireParent(scope);
    const table = await this.tables.read(await readBytes());
    const file = readClientFile(table, query, { mayAsk: query.dry_run && query.ask_columns });
    if (query.dry_run) return this.imports.preview(parent, file);
    return this.imports.run(caller, parent, file, { mail: !query.suppress_email });
  }

  @Endpoint('GET /v1/orgs/:orgId/rules', { ability: 'manageClients' })
  readRules({ scope }: Input<'GET /v1/orgs/:orgId/rules'>): Reply<'GET /v1/orgs/:orgId/rules'> {
    return this.rules.read(scope.orgId);
  }

  @Endpoint('POST /v1/orgs/:orgId/rules', { ability: 'manageClients' })
  async saveRules({ caller, scope, body }: Input<'POST /v1/orgs/:orgId/rules'>): Reply<'POST /v1/orgs/:orgId/rules'> {
    return this.rules.save(caller, await this.requireParent(scope), body);
  }

  private async requireParent({ orgId }: Scope): Promise<OrgRow> {
    const org = await this.database.repository(OrgRow).findOneByOrFail({ id: orgId });
    if (org.type !== 'parent') throw conflict('not_a_parent', 'Only a parent firm has clients.');
    return org;
  }
}

function sendTable(response: Response, filename: string, rows: string[][]): void {
  response.attachment(filename).send(writeTable(rows));
}
