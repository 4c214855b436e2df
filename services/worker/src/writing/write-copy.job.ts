import { allows, Boards, Brands, BrandWriter, Briefs, type BrandWrite } from '@brandwright/brands';
import { PLANS, type ModelWording, type Style } from '@brandwright/contracts';
import {
  draftKey,
  instructionsFor,
  withModelCopy,
  writePassages,
  type Dossier,
  type Slot,
} from '@brandwright/copywriter';
import { Database, ModelDraftRow, OrgRow } from '@brandwright/database';
import { Jobs, WRITE_COPY } from '@brandwright/jobs';
import { LanguageModel, ModelError } from '@brandwright/model';
import { isRefusal } from '@brandwright/runtime';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Copywriter } from './copywriter';

type Task = NonNullable<typeof WRITE_COPY.payload>;

const NOTHING_PASSED = 'Nothing that the language model wrote passed our checks.';

/** Has a model write the boards' copy. Each job is one request, so no model is too slow for a job's time. */
@Injectable()
export class WriteCopyJob implements OnApplicationBootstrap {
  constructor(
    private readonly jobs: Jobs,
    private readonly database: Database,
    private readonly briefs: Briefs,
    private readonly brands: Brands,
    private readonly boards: Boards,
    private readonly writer: BrandWriter,
    private readonly model: LanguageModel,
    private readonly copywriter: Copywriter,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.jobs.handle(WRITE_COPY, {
      run: (task) => this.run(task),
      giveUp: (task) => this.interrupt(task),
      concurrency: 4,
    });
  }

  private async run(task: Task): Promise<void> {
    const { brandId, key, step } = task;
    const draft = await this.database.repository(ModelDraftRow).findOneBy({ brandId, key });
    if (!draft) return;
    const brand = await this.brands.get(brandId);
    const { tier } = await this.database.repository(OrgRow).findOneByOrFail({ id: brand.orgId });
    const brief = await this.briefs.read(brand);
    const websiteCopy = PLANS[tier].websiteCopyPages > 0;
    // Answers that changed while the job waited make the boards stale, and their successors will ask again.
    if (draftKey(brief, websiteCopy) !== key || !allows(brand, 'placeModelCopy')) return this.interrupt(task);
    if (draft.state === 'done') return this.change(task, (change) => this.place(change, draft.results));

    const { dossier, steps } = await this.copywriter.run('plan', { key, brief, websiteCopy });
    const current = steps[step];
    if (!current || !(await this.advance(task, { total: steps.length }))) return;
    const { style, slots } = current;
    const before = draft.results[style] ?? [];
    const open = slots.filter((slot) => !before.some(({ id }) => id === slot.id));
    const { written, error } = await this.write(dossier, style, open);

    const results = { ...draft.results, [style]: [...before, ...written] };
    const next = error?.outage ? undefined : steps[step + 1];
    const isEmpty = Object.values(results).flat().length === 0;
    const notice = error?.message ?? draft.notice ?? (!next && isEmpty ? NOTHING_PASSED : null);
    const state = next ? 'writing' : error?.outage || isEmpty ? 'failed' : 'done';
    await this.change(task, async (change) => {
      if (!(await this.advance(task, { results, notice, state, done: step + 1 }))) return;
      // A board at a time, so that it does not change under its reader with every request.
      if (next?.style !== style) await this.place(change, results);
      if (next) await this.jobs.enqueue(WRITE_COPY, { ...task, step: step + 1 });
    });
  }

  /** The firm may have submitted while the model was writing. */
  private async change(task: Task, work: (change: BrandWrite) => Promise<void>): Promise<void> {
    await this.writer.write(task.brandId, { act: 'placeModelCopy', by: 'system' }, work).catch((error: unknown) => {
      if (!isRefusal(error, 'submitted')) throw error;
      return this.interrupt(task);
    });
  }

  private async write(
    dossier: Dossier,
    style: Style,
    slots: Slot[],
  ): Promise<{ written: ModelWording[]; error?: ModelError }> {
    try {
      return await writePassages(
        {
          dossier,
          instructions: instructionsFor(style),
          ask: (request) => this.model.generate(request),
          review: (order) => this.copywriter.run('review', order),
        },
        slots,
      );
    } catch (error) {
      if (error instanceof ModelError) return { written: [], error };
      throw error;
    }
  }

  /**
   * Each board gives way to a new one, so a tab that still shows the old one submits what it shows. The new one has the
   * same parent, so an undo still takes back the last thing that a person did.
   */
  private async place(change: BrandWrite, results: ModelDraftRow['results']): Promise<void> {
    for (const { id, createdAt, ...board } of await this.boards.offered(change.brand)) {
      const passages = withModelCopy(board.passages, results[board.styleguide.style] ?? []);
      if (JSON.stringify(passages) === JSON.stringify(board.passages)) continue;
      const [written] = await change.addBoards({ ...board, passages });
      await change.replaceBoard(id, written.id);
    }
  }

  private async interrupt(task: Task): Promise<void> {
    await this.advance(task, { state: 'failed', notice: 'The writing was interrupted.' });
  }

  /** False when this step is done already, or newer answers have taken the draft's place. */
  private async advance({ brandId, key, step }: Task, changes: Partial<ModelDraftRow>): Promise<boolean> {
    const drafts = this.database.repository(ModelDraftRow);
    return (await drafts.update({ brandId, key, state: 'writing', done: step }, changes)).affected === 1;
  }
}
