import {
  Boards,
  Brands,
  BrandWriter,
  HomeOfficeRules,
  settle,
  successorOf,
  Versions,
  type BrandWrite,
  type NewVersion,
  type StoredBoard,
  type StoredVersion,
} from '@brandwright/brands';
import type { Brand, DraftReview, FindingOverride, ParsedOf, ReviewFinding } from '@brandwright/contracts';
import { isRefusal } from '@brandwright/runtime';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { BrandFindings } from '../brands/brand-findings';
import { BrandsService } from '../brands/brands.service';
import { conflict } from '../http/api-error';
import { describeChanges } from './describe-changes';

type Publication = ParsedOf<'POST /v1/brands/:brandId/publish', 'body'>;

/** The turns of a review: the experts publish, and the firm may send the brand back. */
@Injectable()
export class ReviewService {
  constructor(
    private readonly writer: BrandWriter,
    private readonly brands: Brands,
    private readonly boards: Boards,
    private readonly versions: Versions,
    private readonly homeOffice: HomeOfficeRules,
    private readonly view: BrandsService,
    private readonly findings: BrandFindings,
    private readonly audit: AuditLog,
  ) {}

  /** The draft as it would be published, and so with what it inherits from a parent firm. */
  async inspect(boardId: string): Promise<DraftReview> {
    const board = await this.boards.get(boardId);
    const brand = await this.brands.get(board.brandId);
    const version = await this.versions.current(brand);
    const draft = await this.toVersion(version, board);
    return {
      findings: await this.findings.check(brand, draft, version.overrides),
      changes: describeChanges(version, draft),
    };
  }

  async publish(caller: Caller, brandId: string, body: Publication): Promise<Brand> {
    try {
      await this.writer.write(brandId, { act: 'publish', by: caller }, (change) => this.deliver(caller, change, body));
    } catch (error) {
      if (!isRefusal(error, 'delivered')) throw error;
      await this.requireRepeat(caller, brandId, body, error);
    }
    return this.view.get(caller, brandId);
  }

  async requestChanges(caller: Caller, brandId: string, comments: string): Promise<Brand> {
    try {
      await this.writer.write(brandId, { act: 'requestChanges', by: caller }, async (change) => {
        await change.addChangeRequest(caller.id, comments);
        const { orgId, name } = change.brand;
        await this.audit.record(caller, 'brand.request_changes', orgId, `Asked for changes to ${name}`);
      });
    } catch (error) {
      if (!isRefusal(error, 'not_delivered')) throw error;
      const [last] = await this.brands.changeRequests(brandId);
      if (last?.authorId !== caller.id || last.comments !== comments) throw error;
    }
    return this.view.get(caller, brandId);
  }

  private async deliver(caller: Caller, change: BrandWrite, body: Publication): Promise<void> {
    const { brand } = change;
    const version = await this.versions.current(brand);
    const board = await this.boards.draft(brand, version);
    // An expert publishes what they saw, and never drops a colleague's later edit unseen.
    if (board.id !== body.board_id) {
      throw conflict('stale_draft', 'The draft has changed since you opened it. Look it over, and publish again.');
    }
    const draft = await this.toVersion(version, board);
    const overrides = requireReasons(await this.findings.check(brand, draft, body.overrides));
    const revisionStatus = { cycle: brand.cycle, type: 'expert', comments: body.comments } as const;
    await change.addVersion({ ...draft, authorId: caller.id, revisionStatus, overrides });

    const summary = `Published version ${version.number + 1} of ${brand.name}`;
    await this.audit.record(caller, 'brand.publish', brand.orgId, summary);
    for (const { rule, quote, reason } of overrides) {
      const excuse = `${summary} despite the rule ${rule} (“${quote}”): ${reason}`;
      await this.audit.record(caller, 'brand.override_finding', brand.orgId, excuse);
    }
  }

  /** The second half of a double click gets the first one's answer. A colleague is told that their note was not sent. */
  private async requireRepeat(caller: Caller, brandId: string, body: Publication, refusal: unknown): Promise<void> {
    const { boardId, authorId, revisionStatus } = await this.versions.current(await this.brands.get(brandId));
    if (boardId !== body.board_id) throw refusal;
    if (authorId === caller.id && revisionStatus.comments === body.comments) return;
    const note = body.comments && ', so your note was not sent';
    throw conflict('delivered', `This draft was published a moment before you did${note}.`);
  }

  /** A draft gives its look and its copy. The facts stay the version's. */
  private async toVersion(last: StoredVersion, board: StoredBoard): Promise<NewVersion> {
    const { id: boardId, recipe, styleguide, passages } = board;
    return settle(successorOf(last, { boardId, recipe, styleguide, passages }), await this.homeOffice.of(last.brandId));
  }
}

function requireReasons(findings: ReviewFinding[]): FindingOverride[] {
  return findings
    .filter(({ severity }) => severity === 'block')
    .map(({ passage_id, path, rule, quote, reason, label, message }) => {
      if (reason) return { passage_id, path, rule, quote, reason };
      throw conflict('blocking_finding', `${label}: ${message} Change it, or record a reason for publishing it.`);
    });
}
