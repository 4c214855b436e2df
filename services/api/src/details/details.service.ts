import { isDeepStrictEqual } from 'node:util';
import { changedFiles } from '@brandwright/brand-kit/plan';
import {
  Boards,
  Brands,
  BrandWriter,
  Briefs,
  HomeOfficeRules,
  kitContent,
  settle,
  successorOf,
  Versions,
  type StoredBrand,
  type StoredVersion,
} from '@brandwright/brands';
import type { DetailsChange, FactSheet, ResultOf } from '@brandwright/contracts';
import { readDetails, toBrief, withRecognizedIds, type Answers } from '@brandwright/questionnaire';
import { Refusal } from '@brandwright/runtime';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { Drawings } from '../boards/drawings';
import { Composer } from '../boards/writing/composer';
import { conflict } from '../http/api-error';
import { parseAnswers } from '../questionnaire/parse-answers';
import { describeChanges } from '../review/describe-changes';
import { Offers } from './offers';
import { Revisions } from './revisions';
import { turnoverOf } from './turnover';
import { applyChange, asAnswers } from './typed-details';

/** How often a change is worked out again, when others keep getting in first. */
const ATTEMPTS = 5;

function requireBase(base: DetailsChange['base_version'], version?: StoredVersion): void {
  if (base === undefined || base === null || base === (version?.number ?? 0) || base === version?.id) return;
  throw conflict('stale_version', 'base_version: this brand has changed since that version');
}

@Injectable()
export class DetailsService {
  constructor(
    private readonly brands: Brands,
    private readonly boards: Boards,
    private readonly versions: Versions,
    private readonly writer: BrandWriter,
    private readonly briefs: Briefs,
    private readonly homeOffice: HomeOfficeRules,
    private readonly revisions: Revisions,
    private readonly drawings: Drawings,
    private readonly composer: Composer,
    private readonly offers: Offers,
    private readonly audit: AuditLog,
  ) {}

  async get(brandId: string): Promise<ResultOf<'GET /v1/brands/:brandId/details'>> {
    const brand = await this.brands.get(brandId);
    const version = brand.versionId ? await this.versions.get(brand.versionId) : undefined;
    return {
      ...readDetails(version ? asAnswers(version.facts) : await this.answersOf(brand)),
      version: version?.number ?? 0,
      required_disclosure: (await this.homeOffice.of(brandId))?.disclosure ?? '',
      offers: version ? await this.offers.of(brand, version.facts) : [],
    };
  }

  async change(caller: Caller, brandId: string, change: DetailsChange): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      const brand = await this.brands.get(brandId);
      const version = brand.versionId ? await this.versions.get(brand.versionId) : undefined;
      requireBase(change.base_version, version);
      try {
        return await (version
          ? this.addVersion(caller, brand, version, change)
          : this.saveAnswers(caller, brand, change));
      } catch (error) {
        if (!(error instanceof Refusal && error.code === 'stale_version') || attempt === ATTEMPTS) throw error;
      }
    }
  }

  async preview(
    caller: Caller,
    brandId: string,
    change: DetailsChange,
  ): Promise<ResultOf<'POST /v1/brands/:brandId/details/preview'>> {
    const version = await this.versions.current(await this.brands.get(brandId));
    requireBase(change.base_version, version);
    const revision = await this.revisions.ofFacts(caller, version, change);
    const { boards: design, drawings } = await this.revisions.ofDesign(revision, version);
    // The new logo is shown before anything links to it.
    await this.drawings.keep(brandId, drawings);
    const rules = await this.homeOffice.of(brandId);
    const next = { ...version, ...settle(successorOf(version, { ...design, facts: revision.after }), rules), rules };
    return {
      changes: describeChanges(version, next),
      files: changedFiles(kitContent(version), kitContent(next)),
      notices: await this.revisions.notices(revision),
    };
  }

  async facts(caller: Caller, brandId: string, change: DetailsChange): Promise<FactSheet> {
    const version = await this.versions.current(await this.brands.get(brandId));
    const { after } = await this.revisions.ofFacts(caller, version, change);
    return this.composer.facts(await this.briefs.withRules(brandId, after));
  }

  /** With the ids that its people have on the boards. */
  private async answersOf(brand: StoredBrand): Promise<Answers> {
    return withRecognizedIds(JSON.parse(brand.answers), (await this.briefs.facts(brand)).people);
  }

  private saveAnswers(caller: Caller, { id }: StoredBrand, change: DetailsChange): Promise<void> {
    return this.writer.write(id, { act: 'changeDetails', by: caller, base: { versionId: null } }, async (write) => {
      const before = await this.answersOf(write.brand);
      const after = applyChange(caller, before, change);
      const [was, is] = [toBrief(before), toBrief(after)];
      await this.revisions.withOwnPhotos(id, is, was);
      const disclosure = turnoverOf(was, is).follow(is.disclosure);
      const follows = is.disclosure === was.disclosure && disclosure !== was.disclosure;
      await write.saveAnswers(parseAnswers(JSON.stringify(follows ? { ...after, disclosure } : after)));
    });
  }

  private async addVersion(
    caller: Caller,
    brand: StoredBrand,
    version: StoredVersion,
    change: DetailsChange,
  ): Promise<void> {
    const revision = await this.revisions.ofFacts(caller, version, change);
    const facts = revision.after;
    // A version for nothing would cost the firm its approval.
    if (isDeepStrictEqual(facts, version.facts)) return;
    const next = await this.revisions.ofDesign(revision, version);
    // The experts' draft gets the new details too, and keeps what they have not published yet.
    const { id: draftId, createdAt, ...draft } = await this.boards.draft(brand, version);
    const isUntouched = draftId === version.boardId && isDeepStrictEqual(draft.passages, version.passages);
    const nextDraft = isUntouched ? next : await this.revisions.ofDesign(revision, draft);

    await this.writer.write(
      brand.id,
      { act: 'changeDetails', by: caller, base: { versionId: version.id } },
      async (write) => {
        if (!write.brand.boardIds.includes(draftId))
          throw new Refusal('stale_version', 'The experts are changing this brand. Try again.');
        await this.drawings.keep(brand.id, { ...next.drawings, ...nextDraft.drawings });
        const [board] = await write.addBoards({ ...draft, ...nextDraft.boards, parentId: null });
        await write.replaceBoard(draftId, board.id);
        const boardId = draftId === version.boardId ? board.id : version.boardId;
        await write.addVersion(successorOf(version, { ...next.boards, facts, boardId, authorId: caller.id }));
        const name = facts.about.firm_name;
        if (name !== version.facts.about.firm_name) await this.offers.settleName(brand.orgId);
        await this.audit.record(caller, 'brand.details', brand.orgId, `Changed the details of ${name}`);
      },
    );
  }
}
