import { posix } from 'node:path';
import { Brands, OwnFiles, Versions } from '@brandwright/brands';
import { Config } from '@brandwright/config';
import { PACKET_ID, type Approval, type ParsedOf } from '@brandwright/contracts';
import { ApprovalOutcomeRow, ApprovalRequestRow, Database, storedFiles } from '@brandwright/database';
import { complianceMessage, Mailer } from '@brandwright/mail';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog, describePerson } from '../audit/audit-log';
import { BrandFindings } from '../brands/brand-findings';
import { CurrentBrand } from '../brands/current-brand';
import { conflict } from '../http/api-error';
import { RateLimits, type RateLimit } from '../http/rate-limits';
import { hashToken, newToken } from '../http/tokens';
import { ApprovalRecords } from './approval-records';
import { Returns } from './returns';

type Sending = ParsedOf<'POST /v1/compliance/:brandId', 'body'>;

const MAILS_PER_BRAND: RateLimit = { name: 'compliance', count: 50, minutes: 24 * 60, what: 'compliance emails' };
const DOUBLE_CLICK_MILLISECONDS = 30_000;
const DAY_MILLISECONDS = 86_400_000;

function describeCaller(caller: Caller): string {
  const { impersonator } = caller;
  return impersonator
    ? `${describePerson(impersonator)}, impersonating ${describePerson(caller)}`
    : describePerson(caller);
}

@Injectable()
export class ApprovalRequests {
  constructor(
    private readonly database: Database,
    private readonly brands: Brands,
    private readonly config: Config,
    private readonly versions: Versions,
    private readonly ownFiles: OwnFiles,
    private readonly current: CurrentBrand,
    private readonly findings: BrandFindings,
    private readonly records: ApprovalRecords,
    private readonly returns: Returns,
    private readonly mailer: Mailer,
    private readonly limits: RateLimits,
    private readonly audit: AuditLog,
  ) {}

  /** A new link to an address replaces the one that is still open there. */
  send(caller: Caller, brandId: string, { email, message }: Sending): Promise<Approval> {
    return this.database.transaction(async () => {
      const brand = await this.brands.lock(brandId);
      const kit = await this.current.readyKit(brand);
      const { held } = await this.ownFiles.sort(brandId, kit.versionId);
      if (kit.files.some(({ id, origin }) => origin === 'replaced' && held.some(({ assetId }) => assetId === id))) {
        throw conflict(
          'file_held',
          'This kit holds a file of your own from before the brand changed. Confirm that file, or regenerate the kit.',
        );
      }
      const { requests } = await this.records.list(brandId);
      const open = requests.find(({ state, sent_to }) => state === 'waiting' && sent_to === email);
      const isRecent = open && Date.now() - Date.parse(open.created_at) < DOUBLE_CLICK_MILLISECONDS;
      if (isRecent && open.delivery !== 'failed' && open.kit_id === kit.id && open.message === message) return open;

      await this.limits.spend(MAILS_PER_BRAND, brandId);
      if (open) await this.close(caller, open.id, 'Replaced by a new link to the same address.');

      const packet = storedFiles(kit.files).find(({ id }) => id === PACKET_ID);
      if (!packet)
        throw conflict('no_packet', 'This kit’s compliance packet could not be made. Regenerate the kit first.');
      if (!kit.manifestHash) throw new Error(`The kit ${kit.id} has no manifest.`);
      const version = await this.versions.current(brand);
      const [token, days] = [newToken(), this.config.settings.APPROVAL_DAYS];
      const firm = version.styleguide.about.firm_name;
      const url = `${this.config.publicUrl}/approve/${token}`;
      const { viaOutbox } = await this.mailer.send(email, {
        ...complianceMessage({ firm, url, author: caller.name, comments: message, version: version.number, days }),
        attachments: [{ filename: posix.basename(packet.path), contentType: packet.contentType, key: packet.key }],
      });
      const request = await this.database.repository(ApprovalRequestRow).save({
        brandId,
        kitId: kit.id,
        versionId: version.id,
        versionNumber: version.number,
        firmName: firm,
        isDraft: version.revisionStatus.type === 'user',
        manifestHash: kit.manifestHash,
        files: kit.files,
        findings: await this.findings.check(brand, version, version.overrides),
        sentTo: email,
        senderId: caller.id,
        sentBy: describeCaller(caller),
        message,
        viaOutbox,
        tokenHash: hashToken(token),
        expiresAt: new Date(Date.now() + days * DAY_MILLISECONDS),
      });
      await this.audit.record(
        caller,
        'compliance.send',
        brand.orgId,
        `Asked for a review of version ${version.number} of ${firm} by ${email}`,
      );
      await this.returns.askForLift(caller, request, brand.orgId);
      return this.records.describe(request);
    });
  }

  withdraw(caller: Caller, request: ApprovalRequestRow): Promise<void> {
    return this.database.transaction(async () => {
      const { orgId } = await this.brands.lock(request.brandId);
      const { outcome } = await this.records.describe(request);
      if (outcome?.decision === 'withdrawn') return;
      if (outcome) throw conflict('decided', `This kit has already been ${outcome.decision}, and that record stands.`);
      await this.close(caller, request.id, '');
      await this.audit.record(caller, 'compliance.withdraw', orgId, `Withdrew the link for ${request.sentTo}`);
    });
  }

  private async close(caller: Caller, requestId: string, comments: string): Promise<void> {
    const who = { name: caller.name, title: '', signedInAs: describeCaller(caller) };
    await this.database.repository(ApprovalOutcomeRow).insert({ requestId, decision: 'withdrawn', comments, ...who });
  }
}
