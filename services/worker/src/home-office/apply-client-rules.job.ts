import { Brands, BrandWriter, HomeOfficeRules, settle, successorOf, Versions } from '@brandwright/brands';
import { APPLY_CLIENT_RULES, Jobs } from '@brandwright/jobs';
import { LOGGER, type Logger } from '@brandwright/runtime';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';

type Batch = NonNullable<typeof APPLY_CLIENT_RULES.payload>;

const BATCH_SIZE = 25;

/** Gives each client's submitted brand a new version and kit, unless it keeps to the present rules already. */
@Injectable()
export class ApplyClientRulesJob implements OnApplicationBootstrap {
  constructor(
    private readonly jobs: Jobs,
    private readonly writer: BrandWriter,
    private readonly brands: Brands,
    private readonly rules: HomeOfficeRules,
    private readonly versions: Versions,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.jobs.handle(APPLY_CLIENT_RULES, {
      run: (batch) => this.run(batch),
      giveUp: async (batch) => {
        this.logger.error(batch, "Gave up on applying a home office's rules to a brand of this batch");
        await this.enqueueNext(batch, await this.listBrands(batch));
      },
    });
  }

  private async run(batch: Batch): Promise<void> {
    const ids = await this.listBrands(batch);
    const failures: unknown[] = [];
    // One brand that fails must not keep the rules from the others.
    for (const id of ids) {
      await this.apply(id, batch.authorId).catch((error) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
    await this.enqueueNext(batch, ids);
  }

  private listBrands({ parentId, afterBrandId }: Batch): Promise<string[]> {
    return this.brands.submittedByClients(parentId, afterBrandId, BATCH_SIZE);
  }

  private async enqueueNext(batch: Batch, ids: string[]): Promise<void> {
    const afterBrandId = ids[BATCH_SIZE - 1];
    if (afterBrandId) await this.jobs.enqueue(APPLY_CLIENT_RULES, { ...batch, afterBrandId });
  }

  private apply(brandId: string, authorId: string): Promise<void> {
    return this.writer.write(brandId, { act: 'update', by: 'system', unhurried: true }, async (change) => {
      const current = await this.versions.current(change.brand);
      const next = settle(successorOf(current, { authorId }), await this.rules.of(brandId));
      const isSame = next.styleguide.disclosure === current.styleguide.disclosure && next.passages === current.passages;
      if (!isSame) await change.addVersion(next);
    });
  }
}
