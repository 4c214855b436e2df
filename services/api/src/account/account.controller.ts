import { Controller } from '@nestjs/common';
import { AuditLog } from '../accounts/audit-log';
import { Sessions } from '../accounts/sessions';
import { Endpoint, type Input, type Reply } from '../http/endpoint';
import { RateLimits, type RateLimit } from '../http/rate-limits';
import { sendFile } from '../http/send-file';
import { FirmExport } from './firm-export';

const IN_PERSON = { ability: 'view', inPerson: true } as const;
const EXPORTS: RateLimit = { name: 'firm-export', count: 30, minutes: 60, what: 'exports' };

@Controller()
export class AccountController {
  constructor(
    private readonly sessions: Sessions,
    private readonly firmExport: FirmExport,
    private readonly limits: RateLimits,
    private readonly audit: AuditLog,
  ) {}

  @Endpoint('GET /auth/sessions', IN_PERSON)
  listSessions({ caller }: Input<'GET /auth/sessions'>): Reply<'GET /auth/sessions'> {
    return this.sessions.list(caller);
  }

  @Endpoint('POST /auth/sessions/end', IN_PERSON)
  endSessions({ caller, body: { session_id: id } }: Input<'POST /auth/sessions/end'>): Promise<void> {
    return id ? this.sessions.endOne(caller.id, id) : this.sessions.endAll(caller.id, caller.sessionId);
  }

  @Endpoint('GET /v1/orgs/:orgId/export', { ability: 'manageFirm' })
  async export({ caller, scope, response }: Input<'GET /v1/orgs/:orgId/export'>): Promise<void> {
    await this.limits.spend(EXPORTS, caller.id);
    await this.audit.record(caller, 'firm.export', scope.orgId, "Exported all of the firm's data");
    const zip = await this.firmExport.open(scope.orgId);
    await sendFile(response, zip, { contentType: 'application/zip', attachment: 'firm-data.zip', changes: true });
  }
}
