import { Controller } from '@nestjs/common';
import { Endpoint, type Input } from '../access/endpoint';
import { AuditLog } from '../audit/audit-log';
import { RateLimits, type RateLimit } from '../http/rate-limits';
import { sendFile } from '../http/send-file';
import { FirmExport } from './firm-export';

const EXPORTS: RateLimit = { name: 'firm-export', count: 30, minutes: 60, what: 'exports' };

@Controller()
export class ExportController {
  constructor(
    private readonly firmExport: FirmExport,
    private readonly limits: RateLimits,
    private readonly audit: AuditLog,
  ) {}

  @Endpoint('GET /v1/orgs/:orgId/export', { ability: 'manageFirm' })
  async export({ caller, scope, response }: Input<'GET /v1/orgs/:orgId/export'>): Promise<void> {
    await this.limits.spend(EXPORTS, caller.id);
    await this.audit.record(caller, 'firm.export', scope.orgId, "Exported all of the firm's data");
    const zip = this.firmExport.open(scope.orgId);
    await sendFile(response, zip, { contentType: 'application/zip', attachment: 'firm-data.zip', changes: true });
  }
}
