import type { ClientRules } from '@brandwright/contracts';
import { Database, HomeOfficeRulesRow, type OrgRow } from '@brandwright/database';
import { APPLY_CLIENT_RULES, Jobs } from '@brandwright/jobs';
import { scriptProblem } from '@brandwright/questionnaire';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { invalid } from '../http/api-error';
import { RateLimits, type RateLimit } from '../http/rate-limits';
import { Members } from '../identity/members';

// Each change can render every client's kit.
const CHANGES: RateLimit = { name: 'client-rules', count: 30, minutes: 60, what: 'changes of the rules' };

@Injectable()
export class RulesService {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly members: Members,
    private readonly limits: RateLimits,
    private readonly audit: AuditLog,
  ) {}

  async read(orgId: string): Promise<ClientRules> {
    const rules = await this.database.repository(HomeOfficeRulesRow).findOneBy({ orgId });
    return { disclosure: rules?.disclosure ?? '', banned_terms: rules?.bannedTerms ?? [] };
  }

  async save(caller: Caller, parent: OrgRow, { disclosure, banned_terms: terms }: ClientRules): Promise<ClientRules> {
    const problem = scriptProblem(disclosure);
    if (problem) throw invalid('disclosure', problem);
    await this.limits.spend(CHANGES, parent.id);
    const bannedTerms = [...new Map(terms.filter(Boolean).map((term) => [term.toLowerCase(), term])).values()];
    await this.database.transaction(async () => {
      await this.members.lockFirm(parent.id);
      await this.database
        .repository(HomeOfficeRulesRow)
        .upsert({ orgId: parent.id, disclosure, bannedTerms }, ['orgId']);

      await this.jobs.enqueue(APPLY_CLIENT_RULES, { parentId: parent.id, authorId: caller.id, afterBrandId: null });
      const summary = `Set the clients' rules. Disclosure: ${disclosure || 'none'} · Banned: ${bannedTerms.join(', ') || 'none'}`;
      await this.audit.record(caller, 'firm.rules', parent.id, summary);
    });
    return { disclosure, banned_terms: bannedTerms };
  }
}
