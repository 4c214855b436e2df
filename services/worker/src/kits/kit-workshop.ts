import { hash } from 'node:crypto';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { artworkKeys, sourceUrls, type Outcome, type Task, type Workshop } from '@brandwright/brand-kit/plan';
import { Renderings } from '@brandwright/brands';
import { Injectable } from '@nestjs/common';
import { stringify } from 'safe-stable-stringify';
import { KitRenderer } from './kit-renderer';
import { KitSources } from './kit-sources';
import { KitStore } from './kit-store';
import { hashRenderer } from './renderer-hash';

type OnBegin = Parameters<Workshop['run']>[1];

/** Runs the tasks that this renderer has not yet run for a brand, and looks up the rest. */
@Injectable()
export class KitWorkshop {
  private rendererHash?: string;

  constructor(
    private readonly renderings: Renderings,
    private readonly sources: KitSources,
    private readonly renderer: KitRenderer,
    private readonly store: KitStore,
  ) {}

  /** `scratch` is a folder for local files. */
  open(brandId: string, scratch: string): Workshop {
    return {
      run: (tasks, onBegin) => this.run(brandId, tasks, scratch, onBegin),
      keep: (text) => this.store.keepText(brandId, text),
    };
  }

  private async run(brandId: string, tasks: Task[], scratch: string, onBegin: OnBegin): Promise<Map<Task, Outcome>> {
    const renderer = (this.rendererHash ??= await hashRenderer());
    const hashed = tasks.map((task) => [hash('sha256', renderer + stringify(task)), task] as const);
    const wanted = new Map(hashed);
    const known = await this.store.stillKept(await this.renderings.find(brandId, [...wanted.keys()]));
    for (const key of known.keys()) wanted.delete(key);
    const made = wanted.size > 0 ? await this.make(brandId, wanted, scratch, onBegin) : undefined;
    return new Map(
      hashed.flatMap(([key, task]) => {
        const outcome = known.get(key) ?? made?.get(key);
        return outcome ? [[task, outcome] as const] : [];
      }),
    );
  }

  private async make(
    brandId: string,
    wanted: Map<string, Task>,
    scratch: string,
    onBegin: OnBegin,
  ): Promise<Map<string, Outcome>> {
    const [keys, tasks] = [[...wanted.keys()], [...wanted.values()]];
    const folder = await mkdtemp(join(scratch, 'run-'));
    const sources = {
      ...(await this.sources.copyInto(folder, brandId, sourceUrls(tasks))),
      ...(await this.store.copyInto(folder, artworkKeys(tasks))),
    };
    const outcomes = await this.renderer.run({ tasks, sources, folder }, (index) => {
      if (tasks[index]) onBegin?.(tasks[index], index / tasks.length);
    });
    await this.store.keep(brandId, outcomes);
    const made = new Map(outcomes.map((outcome, index) => [keys[index] ?? '', outcome]));
    await this.renderings.keep(brandId, made);
    return made;
  }
}
