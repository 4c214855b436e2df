import { FirmPlans } from '@brandwright/billing';
import { Config } from '@brandwright/config';
import { can, idSchema, PLANS, type FirmRequest, type Page, type ParsedOf } from '@brandwright/contracts';
import { Database, FirmRequestRow, OrgRow, UserRow } from '@brandwright/database';
import { consultationRequestMessage, Mailer, requestDeclinedMessage, upgradeRequestMessage } from '@brandwright/mail';
import { Injectable } from '@nestjs/common';
import { Not } from 'typeorm';
import type { Caller } from '../access/caller';
import { AuditLog, describePerson } from '../audit/audit-log';
import { conflict, forbidden, notFound } from '../http/api-error';
import { findPage, mapPage } from '../http/paging';
import { Members } from '../identity/members';

type Wish = Pick<FirmRequestRow, 'kind' | 'hours' | 'note'>;

export function refuseProvider(org: OrgRow): void {
  if (org.isProvider) throw conflict('no_plan', "The provider's own firm is on no plan.");
}

/** What firms ask of the provider's staff. A firm has one open request of each kind at most. */
@Injectable()
export class RequestsService {
  constructor(
    private readonly database: Database,
    private readonly config: Config,
    private readonly members: Members,
    private readonly plans: FirmPlans,
    private readonly mailer: Mailer,
    private readonly audit: AuditLog,
  ) {}

  async list(query: ParsedOf<'GET /v1/requests', 'query'>, orgId?: string): Promise<Page<FirmRequest>> {
    const builder = this.database
      .repository<FirmRequestRow & { org: OrgRow }>(FirmRequestRow)
      .createQueryBuilder('request')
      .innerJoinAndMapOne('request.org', OrgRow, 'org', 'org.id = request.orgId');
    if (query.state) builder.andWhere({ state: query.state });
    if (orgId) builder.andWhere({ orgId });
    const page = await findPage(builder, query, { search: ['org.name', 'request.requester'], direction: 'DESC' });
    return mapPage(page, (row) => ({
      ...row,
      org_id: row.orgId,
      org_name: row.org.name,
      created_at: row.createdAt.toISOString(),
    }));
  }

  /** Asking again changes nothing. */
  askForUpgrade(caller: Caller, orgId: string): Promise<void> {
    return this.database.transaction(async () => {
      const org = await this.members.lockFirm(orgId);
      refuseProvider(org);
      if (!(await this.isOpen(org, 'upgrade'))) await this.open(caller, org, { kind: 'upgrade', hours: 0, note: '' });
    });
  }

  askForConsultation(caller: Caller, orgId: string, wish: Omit<Wish, 'kind'>): Promise<void> {
    return this.database.transaction(async () => {
      const org = await this.members.lockFirm(orgId);
      if (org.tier !== 'professional') throw conflict('no_hours', 'Consultation is part of the Professional plan.');
      if (await this.isOpen(org, 'consultation')) throw conflict('already_asked', 'Your last request is still open.');
      const left = await this.hoursLeft(org);
      if (wish.hours > left) throw conflict('no_hours', `Consultation hours left on your plan: ${left}.`);
      await this.open(caller, org, { ...wish, kind: 'consultation' });
    });
  }

  /** A declined request gives its hours back. */
  async hoursLeft(org: OrgRow): Promise<number> {
    const used = await this.database.repository(FirmRequestRow).sum('hours', { orgId: org.id, state: Not('declined') });
    return Math.max(0, PLANS[org.tier].consultationHours - (used ?? 0));
  }

  close(caller: Caller, id: string, state: 'done' | 'declined'): Promise<void> {
    return this.database.transaction(async () => {
      const requests = this.database.repository(FirmRequestRow);
      const request = idSchema.safeParse(id).success && (await requests.findOneBy({ id }));
      if (!request) throw notFound();
      const grantsPlan = request.kind === 'upgrade' && state === 'done';
      if (grantsPlan && !can(caller, 'setPlans')) throw forbidden("Only a superuser sets a firm's plan.");

      const org = await this.members.lockFirm(request.orgId);
      const { affected } = await requests.update({ id, state: 'open' }, { state });
      if (!affected) throw conflict('closed', 'This request has already been closed.');
      if (grantsPlan) await this.plans.set(org, 'professional');
      if (state === 'declined') await this.tellDeclined(org, request);
      const summary = `${state === 'done' ? 'Granted' : 'Declined'} the ${request.kind} that ${org.name} asked for`;
      await this.audit.record(caller, 'request.close', org.id, summary);
    });
  }

  private async tellDeclined(org: OrgRow, { kind, requester }: FirmRequestRow): Promise<void> {
    const { publicUrl: site, settings } = this.config;
    const message = requestDeclinedMessage({ kind, site, firm: org.name, provider: settings.PROVIDER_NAME });
    const members = await this.database.repository(UserRow).findBy({ orgId: org.id, status: 'active' });
    const told = members.filter(({ role, email }) => role === 'owner' || requester.endsWith(`<${email}>`));
    await this.mailer.sendAll(told.map(({ email }) => ({ recipient: email, message })));
  }

  private isOpen(org: OrgRow, kind: Wish['kind']): Promise<boolean> {
    return this.database.repository(FirmRequestRow).existsBy({ orgId: org.id, kind, state: 'open' });
  }

  private async open(caller: Caller, org: OrgRow, wish: Wish): Promise<void> {
    const requester = describePerson(caller);
    await this.database.repository(FirmRequestRow).insert({ ...wish, orgId: org.id, requester });
    await this.audit.record(caller, 'request.open', org.id, `Made the ${wish.kind} request of ${org.name}`);
    const write = wish.kind === 'upgrade' ? upgradeRequestMessage : consultationRequestMessage;
    const message = write({ ...wish, requester, firm: org.name, site: this.config.publicUrl });
    const staff = await this.database.repository(UserRow).findBy({ role: 'superuser', status: 'active' });
    await this.mailer.sendAll(staff.map(({ email }) => ({ recipient: email, message })));
  }
}
