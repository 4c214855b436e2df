import { BoardRow, BrandRow, BrandVersionRow, ChangeRequestRow, type Database } from '@brandwright/database';
import type { Answers } from '@brandwright/questionnaire';
import type { HomeOfficeRules } from './home-office-rules';
import { toPreview } from './preview';
import type { NewBoard, NewVersion, StoredBoard, StoredBrand } from './records';
import { saveAnswers, type SavedAnswers } from './save-answers';
import type { Part, Transition } from './transitions';
import { settle } from './version-facts';

type Stored<Boards> = { [Index in keyof Boards]: StoredBoard };

/** What can be written to a brand while the writer holds its lock. Boards and versions can only be added. */
export class BrandWrite {
  readonly written = new Set<Part>();
  /** What the author said to the other side of the review. */
  comments = '';

  constructor(
    private readonly database: Database,
    private readonly homeOffice: HomeOfficeRules,
    private readonly transition: Transition,
    private current: StoredBrand,
  ) {}

  /** With all that has been written so far. */
  get brand(): StoredBrand {
    return this.current;
  }

  async saveAnswers(answers: Answers, place: Omit<SavedAnswers, 'answers'> = {}): Promise<void> {
    this.claim('answers');
    const { id } = this.brand;
    await saveAnswers(this.database, id, { answers, ...place });
    this.current = await this.database.repository(BrandRow).findOneByOrFail({ id });
  }

  /** Stores boards without offering them. TypeORM's `save` would walk all of their JSON several times. */
  async addBoards<Boards extends NewBoard[]>(...boards: Boards): Promise<Stored<Boards>> {
    this.claim('boards');
    const rows = boards.map((board) => ({ ...board, brandId: this.brand.id }));
    const { generatedMaps } = await this.database.repository(BoardRow).insert(rows);
    return rows.map((row, index) => ({ ...row, ...generatedMaps[index] })) as Stored<Boards>;
  }

  /** These are the boards on offer now, in this order. */
  offer(boardIds: string[]): Promise<void> {
    return this.set('boards', { boardIds });
  }

  replaceBoard(offeredId: string, boardId: string): Promise<void> {
    return this.offer(this.brand.boardIds.map((id) => (id === offeredId ? boardId : id)));
  }

  /** Makes it the current version, printing its own facts and keeping to the parent firm's rules. */
  async addVersion(draft: NewVersion): Promise<void> {
    this.claim('version');
    const brandId = this.brand.id;
    const rules = await this.homeOffice.of(brandId);
    const version = settle(draft, rules);
    const versions = this.database.repository(BrandVersionRow);
    const number = ((await versions.maximum('number', { brandId })) ?? 0) + 1;
    const origin = this.transition.origin ?? 'update';
    const { id } = await versions.save({ ...version, brandId, number, origin, rules });
    this.comments = version.revisionStatus.comments;
    const name = version.facts.about.firm_name;
    await this.set('version', { versionId: id, name, preview: toPreview(version), updatedAt: new Date() });
  }

  /** A new kit of the current version. */
  askForKit(): void {
    this.claim('kit');
  }

  /** Opens the next round of review. */
  async addChangeRequest(authorId: string, comments: string): Promise<void> {
    const cycle = this.brand.cycle + 1;
    await this.set('changeRequest', { cycle });
    await this.database.repository(ChangeRequestRow).insert({ brandId: this.brand.id, cycle, authorId, comments });
    this.comments = comments;
  }

  chooseProvider(websiteProvider: string): Promise<void> {
    return this.set('provider', { websiteProvider });
  }

  private async set(part: Part, values: Partial<BrandRow>): Promise<void> {
    this.claim(part);
    await this.database.repository(BrandRow).update(this.brand.id, values);
    this.current = { ...this.current, ...values };
  }

  private claim(part: Part): void {
    if (!this.transition.writes.includes(part)) throw new Error(`The table does not let this act write: ${part}.`);
    this.written.add(part);
  }
}
