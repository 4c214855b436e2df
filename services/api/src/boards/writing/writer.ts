import { allows, Brands, Briefs, type StoredBrand } from '@brandwright/brands';
import {
  PLANS,
  type Brief,
  type ModelWording,
  type Passage,
  type Style,
  type WritingStatus,
} from '@brandwright/contracts';
import { draftKey, withModelCopy } from '@brandwright/copywriter';
import { Database, ModelDraftRow, OrgRow } from '@brandwright/database';
import { Jobs, WRITE_COPY } from '@brandwright/jobs';
import { LanguageModel } from '@brandwright/model';
import { Injectable } from '@nestjs/common';
import { conflict } from '../../http/api-error';
import { Composer } from './composer';
import { ModelAllowance } from './model-allowance';

/** Writes the boards' copy: at once by the composer, and then by a model if there is one. */
@Injectable()
export class Writer {
  constructor(
    private readonly database: Database,
    private readonly brands: Brands,
    private readonly briefs: Briefs,
    private readonly jobs: Jobs,
    private readonly model: LanguageModel,
    private readonly allowance: ModelAllowance,
    private readonly composer: Composer,
  ) {}

  /** Never waits for a model: it gives the composer's, with what a model has already written from these answers. */
  async draft(brand: StoredBrand, brief: Brief, style: Style): Promise<Passage[]> {
    const [composed, written] = await Promise.all([
      this.composer.compose(brief, style, await this.hasWebsiteCopy(brand.orgId)),
      this.modelCopy(brand, brief, style),
    ]);
    return withModelCopy(composed, written);
  }

  /** What a model has written from these answers so far. */
  async modelCopy(brand: StoredBrand, brief: Brief, style: Style): Promise<ModelWording[]> {
    const stored = await this.database.repository(ModelDraftRow).findOneBy({ brandId: brand.id });
    const isCurrent = stored && stored.key === draftKey(brief, await this.hasWebsiteCopy(brand.orgId));
    return (isCurrent && stored.results[style]) || [];
  }

  /** Call it in the transaction that offers new boards, under the brand's lock. */
  async requestModelCopy(brand: StoredBrand, again = false): Promise<void> {
    if (!this.model.available) return;
    const brandId = brand.id;
    const key = draftKey(await this.briefs.read(brand), await this.hasWebsiteCopy(brand.orgId));
    const drafts = this.database.repository(ModelDraftRow);
    const same = await drafts.findOneBy({ brandId, key });
    if (same?.state === 'writing') return;
    // A finished draft's job asks the model nothing. It only mends boards that were drafted just before it finished.
    if (again || same?.state !== 'done') {
      const notice = await this.allowance.spend('draft', brand.orgId);
      const state = notice ? 'limited' : 'writing';
      await drafts.save({ brandId, key, state, notice, done: 0, total: 0, results: same?.results ?? {} });
      if (notice) return;
    }
    await this.jobs.enqueue(WRITE_COPY, { brandId, key, step: 0 });
  }

  /** What the model has written stays, and it is asked for the rest. */
  async askAgain(brandId: string): Promise<WritingStatus> {
    if (!this.model.available) throw conflict('no_model', 'No language model is set up.');
    await this.database.transaction(async () => {
      const brand = await this.brands.lock(brandId);
      if (!allows(brand, 'placeModelCopy') || brand.boardIds.length === 0) {
        throw conflict('no_open_boards', 'A language model drafts only boards that have not been submitted.');
      }
      await this.requestModelCopy(brand, true);
    });
    return this.status(brandId);
  }

  async status(brandId: string): Promise<WritingStatus> {
    const select = { brandId: true, state: true, done: true, total: true, notice: true };
    const draft = await this.database.repository(ModelDraftRow).findOne({ select, where: { brandId } });
    const isOpen = draft && allows(await this.brands.get(brandId), 'placeModelCopy');
    return isOpen ? draft : { state: 'off', done: 0, total: 0, notice: null };
  }

  async hasWebsiteCopy(orgId: string): Promise<boolean> {
    const { tier } = await this.database.repository(OrgRow).findOneByOrFail({ id: orgId });
    return PLANS[tier].websiteCopyPages > 0;
  }
}
