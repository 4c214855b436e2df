import {
  Boards,
  Brands,
  BrandWriter,
  messagingOf,
  selectSummaries,
  toBrandSummary,
  Versions,
  type StoredBrand,
  type StoredVersion,
} from '@brandwright/brands';
import type { Brand, BrandSummary, Page, ParsedOf, RevisionStatus } from '@brandwright/contracts';
import { Database, OrgRow, UserRow } from '@brandwright/database';
import { scoreAttributes, withRecognizedIds, type Answers } from '@brandwright/questionnaire';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { Scopes } from '../access/scopes';
import { AuditLog } from '../audit/audit-log';
import { findPage, mapPage } from '../http/paging';
import { Members, toUser } from '../identity/members';
import { readOwnProgress } from '../questionnaire/own-progress';

@Injectable()
export class BrandsService {
  constructor(
    private readonly database: Database,
    private readonly brands: Brands,
    private readonly boards: Boards,
    private readonly versions: Versions,
    private readonly writer: BrandWriter,
    private readonly scopes: Scopes,
    private readonly members: Members,
    private readonly audit: AuditLog,
  ) {}

  async list(caller: Caller, query: ParsedOf<'GET /v1/brands/list', 'query'>): Promise<Page<BrandSummary>> {
    const builder = this.scopes.restrict(caller, selectSummaries(this.database));
    if (query.status) builder.andWhere({ status: query.status });
    if (query.org_id) builder.andWhere({ orgId: query.org_id });
    const direction = query.sort === 'oldest' ? 'ASC' : 'DESC';
    const page = await findPage(builder, query, { search: ['brand.searchText'], direction });
    return mapPage(page, (brand) => toBrandSummary(brand, caller));
  }

  async start(caller: Caller, orgId: string): Promise<Brand> {
    const id = await this.database.transaction(async () => {
      // Two tabs that open the questionnaire together must get the same brand.
      await this.members.lockFirm(orgId);
      return (await this.brands.active(orgId))?.id ?? this.writer.create(orgId);
    });
    return this.get(caller, id);
  }

  async create(caller: Caller, orgId: string): Promise<Brand> {
    await this.scopes.resolve(caller, 'orgId', orgId);
    return this.database.transaction(async () => {
      const brand = await this.get(caller, await this.writer.create(orgId));
      await this.audit.record(caller, 'brand.create', orgId, `Started a new brand for ${brand.org_name}`);
      return brand;
    });
  }

  async get(caller: Caller, id: string): Promise<Brand> {
    const { database } = this;
    const brand = await this.brands.get(id);
    const org = await database.repository(OrgRow).findOneByOrFail({ id: brand.orgId });
    const team = await database.repository(UserRow).find({ where: { orgId: org.id }, order: { createdAt: 'ASC' } });
    const version = brand.versionId ? await this.versions.get(brand.versionId) : undefined;
    return {
      ...toBrandSummary({ ...brand, org }, caller),
      revision: brand.revision,
      progress: version ? undefined : await readOwnProgress(this.database, id, caller.id),
      version: version?.number ?? 0,
      team: team.map(toUser),
      survey_answers: JSON.stringify(await this.surveyAnswers(brand)),
      styleguide: version?.styleguide ?? null,
      messaging: version ? messagingOf(version) : null,
      revision_status: version ? await this.revisionStatus(brand, version) : null,
      feedback: version?.feedback ?? {},
      provider: brand.websiteProvider,
    };
  }

  /** The last word in the review: the version's, unless the firm has asked for changes since. */
  private async revisionStatus({ id: brandId, cycle }: StoredBrand, version: StoredVersion): Promise<RevisionStatus> {
    if (cycle <= version.revisionStatus.cycle) return version.revisionStatus;
    const [request] = await this.brands.changeRequests(brandId);
    return { cycle, type: 'user', comments: request?.comments ?? '' };
  }

  private async surveyAnswers(brand: StoredBrand): Promise<Answers> {
    const answers: Answers = JSON.parse(brand.answers);
    const boards = await this.boards.offered(brand);
    const people = boards
      .toSorted((first, second) => second.createdAt.getTime() - first.createdAt.getTime())
      .flatMap(({ styleguide }) => styleguide.people);
    return {
      ...withRecognizedIds(answers, people),
      currentSlide: brand.currentSlide ?? answers.currentSlide,
      board_attributes: scoreAttributes(answers),
      board_previews: boards.map(({ id, attribute }) => ({ id, attribute })),
      messaging_preview: boards[0] ? messagingOf(boards[0]) : null,
    };
  }
}
