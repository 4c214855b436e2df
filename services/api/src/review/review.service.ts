import { HomeOfficeRules, Versions, type NewVersion } from '@brandwright/brands';
import type { Brand, DraftReview, FindingOverride, ParsedOf, ReviewFinding } from '@brandwright/contracts';
import { BoardRow, BrandRow, ChangeRequestRow, Database, type BrandVersionRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { BrandFindings } from '../brands/brand-findings';
import { BrandsService } from '../brands/brands.service';
import { CurrentBrand } from '../brands/current-brand';
import { ReviewMail } from '../brands/review-mail';
import { conflict } from '../http/api-error';
import { describeChanges } from './describe-changes';

type Publication = ParsedOf<'POST /v1/brands/:brandId/publish', 'body'>;

/** The turns of a review: the experts publish, and the firm may send the brand back. */
@Injectable()
export class ReviewService {
  constructor(
    private readonly database: Database,
    private readonly brands: BrandsService,
    private readonly current: CurrentBrand,
    private readonly versions: Versions,
    private readonly homeOffice: HomeOfficeRules,
    private readonly findings: BrandFindings,
    private readonly mail: ReviewMail,
    private readonly audit: AuditLog,
  ) {}

  /** The draft as it would be published, and so with what it inherits from a parent firm. */
  async inspect(caller: Caller, boardId: string): Promise<DraftReview> {
    const board = await this.database.repository(BoardRow).findOneByOrFail({ id: boardId });
    const { brand, version } = await this.current.version(board.brandId);
    const draft = await this.homeOffice.applyToVersion(toVersion(caller, brand, version, board));
    return {
      findings: await this.findings.check(brand, draft, version.overrides),
      changes: describeChanges(version, draft),
    };
  }

  async publish(caller: Caller, brandId: string, { board_id, comments, ...body }: Publication): Promise<Brand> {
    await this.database.transaction(async () => {
      await this.versions.lockBrand(brandId);
      const { brand, version } = await this.current.version(brandId);
      if (brand.status === 'complete') {
        // The second half of a double click gets the first one's answer.
        if (version.boardId === board_id) return;
        throw conflict('delivered', 'This brand has been delivered. Request changes to open it again.');
      }
      const draft = toVersion(caller, brand, version, await this.draftBoard(brand, version, board_id), comments);
      const findings = await this.findings.check(brand, await this.homeOffice.applyToVersion(draft), body.overrides);
      const overrides = requireReasons(findings);

      await this.versions.add({ ...draft, overrides }, 'complete');
      await this.mail.delivered(caller, brandId, comments);
      const summary = `Published version ${version.number + 1} of ${brand.name}`;
      await this.audit.record(caller, 'brand.publish', brand.orgId, summary);
      for (const { rule, quote, reason } of overrides) {
        const excuse = `${summary} despite the rule ${rule} (“${quote}”): ${reason}`;
        await this.audit.record(caller, 'brand.override_finding', brand.orgId, excuse);
      }
    });
    return this.brands.get(brandId);
  }

  async requestChanges(caller: Caller, brandId: string, comments: string): Promise<Brand> {
    await this.database.transaction(async () => {
      const brand = await this.versions.lockBrand(brandId);
      const requests = this.database.repository(ChangeRequestRow);
      if (brand.status !== 'complete') {
        const isRepeat = await requests.existsBy({ brandId, cycle: brand.cycle, authorId: caller.id, comments });
        if (isRepeat) return;
        throw conflict('not_delivered', 'Changes can be requested once the experts have delivered this brand.');
      }
      const [cycle, now] = [brand.cycle + 1, new Date()];
      await requests.insert({ brandId, cycle, authorId: caller.id, comments });
      await this.database
        .repository(BrandRow)
        .update(brandId, { status: 'pending', cycle, queuedAt: now, updatedAt: now });
      await this.mail.reviewNeeded(caller, brandId, comments);
      await this.audit.record(caller, 'brand.request_changes', brand.orgId, `Asked for changes to ${brand.name}`);
    });
    return this.brands.get(brandId);
  }

  /** An expert publishes what they saw, and never drops a colleague's later edit unseen. */
  private async draftBoard(brand: BrandRow, version: BrandVersionRow, boardId: string): Promise<BoardRow> {
    const offered = await this.brands.offeredBoards(brand);
    const board = offered.find(({ styleguide }) => styleguide.style === version.styleguide.style);
    if (board?.id === boardId) return board;
    throw conflict('stale_draft', 'The draft has changed since you opened it. Look it over, and publish again.');
  }
}

function toVersion(caller: Caller, brand: BrandRow, last: BrandVersionRow, board: BoardRow, comments = ''): NewVersion {
  return {
    brandId: brand.id,
    boardId: board.id,
    authorId: caller.id,
    styleguide: board.styleguide,
    passages: board.passages,
    revisionStatus: { cycle: brand.cycle, type: 'expert', comments },
    feedback: last.feedback,
  };
}

function requireReasons(findings: ReviewFinding[]): FindingOverride[] {
  return findings
    .filter(({ severity }) => severity === 'block')
    .map(({ passage_id, path, rule, quote, reason, label, message }) => {
      if (reason) return { passage_id, path, rule, quote, reason };
      throw conflict('blocking_finding', `${label}: ${message} Change it, or record a reason for publishing it.`);
    });
}
