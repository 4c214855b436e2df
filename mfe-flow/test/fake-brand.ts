import type { Answers } from '@brandwright/questionnaire';
import type { AnswerBackend, Draft, LatestProgress, Save, SaveResult } from '../src/autosave/answer-backend';
import { AnswerStore } from '../src/autosave/answer-store';

export const LATENCY = 100;
const travel = () => new Promise((resolve) => setTimeout(resolve, LATENCY / 2));
let tabCount = 0;

/** One brand as the server keeps it. */
export class FakeBrand {
  revision = 1;
  erased: Answers[] = [];
  saves: Save[] = [];
  private restart: LatestProgress['restart'] = null;
  private readonly people: Record<string, Pick<LatestProgress, 'slide' | 'tabs'>> = {};

  constructor(public answers: Answers) {}

  read(person: string): LatestProgress {
    const { answers, revision, restart } = this;
    return { slide: 'process', tabs: {}, ...this.people[person], answers, revision, restart };
  }

  write(person: string, { answers, slide, tab }: Omit<Save, 'isRestart'>): void {
    this.revision += 1;
    if (Object.keys(answers).length === 0 && Object.keys(this.answers).length > 0) {
      this.erased.push(this.answers);
      this.restart = { revision: this.revision, by: person };
    }
    this.answers = JSON.parse(JSON.stringify(answers));
    this.people[person] = { slide, tabs: { ...this.people[person]?.tabs, [tab]: this.revision } };
  }

  change(person: string, changes: Answers): void {
    this.write(person, { answers: { ...this.answers, ...changes }, slide: 'values', tab: 'elsewhere' });
  }
}

/** A person's browser, with its drafts, behind a line that is slow and can be cut. */
export class FakeDevice {
  line: 'up' | 'down' | 'replies lost' | 'refusing' = 'up';
  readonly drafts = new Map<string, string>();

  constructor(
    private readonly brand: FakeBrand,
    private readonly person: string,
  ) {}

  /** A closed tab sends and hears nothing more, though what it has sent still arrives. */
  async open(): Promise<{ store: AnswerStore; close: () => void }> {
    const { brand, person, drafts } = this;
    const tab = `tab-${++tabCount}`;
    let isClosed = false;
    let adopted: string[] = [];
    const backend: AnswerBackend = {
      save: async (save, baseRevision) => {
        const result = isClosed ? null : await this.send(save, baseRevision);
        return result && !isClosed ? result : new Promise(() => undefined);
      },
      load: async () => (this.line === 'up' && !isClosed ? brand.read(person) : null),
      drafts: {
        tab,
        adopt() {
          adopted = [...drafts.keys()];
          return [...drafts.values()].map((text): Draft => JSON.parse(text));
        },
        write(draft) {
          if (isClosed) return;
          for (const key of [tab, ...adopted.splice(0)]) drafts.delete(key);
          if (draft) drafts.set(tab, JSON.stringify(draft));
        },
      },
    };
    const store = await AnswerStore.open(brand.read(person), backend);
    store.subscribe(() => undefined);
    return { store, close: () => void (isClosed = true) };
  }

  private async send(save: Save, baseRevision: number): Promise<SaveResult> {
    const { brand, person, line } = this;
    brand.saves.push(save);
    await travel();
    const isTaken = (line === 'up' || line === 'replies lost') && baseRevision === brand.revision;
    if (isTaken) brand.write(person, save);
    await travel();
    if (line !== 'up') return { outcome: 'failed', message: line, temporary: line !== 'refusing' };
    return isTaken
      ? { outcome: 'saved', revision: baseRevision + 1 }
      : { outcome: 'stale', latest: brand.read(person) };
  }
}
