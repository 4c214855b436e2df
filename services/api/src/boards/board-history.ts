import { Versions } from '@brandwright/brands';
import { styleOf } from '@brandwright/contracts';
import { BoardRow, BrandRow, BrandVersionRow, Database } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { isExpert } from '../access/policy';
import type { Scope } from '../access/scope';
import { alreadySubmitted } from '../brands/answers.service';
import { conflict, notFound, type ApiError } from '../http/api-error';
import type { Draft } from './drafts';
import { Drawings } from './drawings';

export type BoardChanges = Partial<Omit<BoardRow, 'id' | 'brandId' | 'parentId' | 'createdAt'>>;

type Stored<Drafts> = { [Index in keyof Drafts]: BoardRow };

/** Of the boards that are neither on offer nor submitted, the newest stay for undo. They are pruned in batches. */
const SPARE_BOARDS = { kept: 60, pruneAbove: 80 };

const SPARE = `
  select boards.id from boards join brands on brands.id = boards.brand_id
  where brands.id = $1 and boards.id <> all(brands.board_ids)
    and not exists (select from brand_versions where board_id = boards.id)
  order by boards.created_at desc`;

// By attribute, which has a column: reading the style would mean parsing three styleguides.
const OFFERED = 'select id, attribute from boards where id = any($1)';

const restarted = (): ApiError => conflict('restarted', 'The questionnaire was restarted, so this board is gone.');

/** Every shuffle and edit makes a new board, which takes its parent's place among those on offer. */
@Injectable()
export class BoardHistory {
  constructor(
    private readonly database: Database,
    private readonly versions: Versions,
    private readonly drawings: Drawings,
  ) {}

  /** A firm changes its boards until it submits. After that they are the experts' drafts. */
  async editable(caller: Caller, scope: Scope, boardId: string): Promise<{ board: BoardRow; brand: BrandRow }> {
    const board = await this.find(boardId);
    const brand = await this.database.repository(BrandRow).findOneByOrFail({ id: board.brandId });
    if (brand.status !== 'incomplete' && !isExpert(caller, scope)) throw alreadySubmitted();
    if (brand.boardIds.length === 0) throw restarted();
    return { board, brand };
  }

  /**
   * Starts a transaction that stores a change, which a submission may have overtaken while it was being drawn. It gives
   * the brand as it is now, for `derive` and `offer`.
   */
  async lock(brand: BrandRow, forExpert: boolean): Promise<BrandRow> {
    const locked = await this.versions.lockBrand(brand.id);
    if (locked.status !== 'incomplete' && !forExpert) throw alreadySubmitted();
    return locked;
  }

  /**
   * What `changes` leaves out is taken from the board that is on offer by now. So an edit of the copy and a shuffle
   * that start from the same board both last, as does a model's copy that arrived meanwhile.
   */
  async derive(locked: BrandRow, parent: BoardRow, changes: BoardChanges): Promise<BoardRow> {
    const offered = await this.find(await this.offeredFor(locked, parent));
    const { id, createdAt, ...base } = offered.briefHash === parent.briefHash ? offered : parent;
    const [board] = await this.add({ ...base, ...changes, parentId: offered.id });
    await this.replace(locked, offered.id, board);
    return board;
  }

  /** Stores boards without offering them. TypeORM's `save` would walk all of their JSON several times. */
  async add<Drafts extends Draft[]>(...drafts: Drafts): Promise<Stored<Drafts>> {
    const { generatedMaps } = await this.database.repository(BoardRow).insert(drafts.map((draft) => ({ ...draft })));
    return drafts.map((draft, index) => ({ ...draft, ...generatedMaps[index] })) as Stored<Drafts>;
  }

  /** Puts a board in the place of the one of its style. */
  async offer(locked: BrandRow, board: BoardRow): Promise<void> {
    await this.replace(locked, await this.offeredFor(locked, board), board);
  }

  /** The board that an undo returns to. The experts' undo stops at what was last submitted or published. */
  async undoTarget({ id, parentId }: BoardRow, { versionId }: BrandRow): Promise<string | null> {
    if (!parentId || !versionId) return parentId;
    const isCurrent = await this.database.repository(BrandVersionRow).existsBy({ id: versionId, boardId: id });
    return isCurrent ? null : parentId;
  }

  /** Removes the oldest spare boards, and the drawings that were theirs alone. Call it under the brand's lock. */
  async prune(brandId: string): Promise<void> {
    const spare = (await this.database.query<{ id: string }>(SPARE, [brandId])).rows.map(({ id }) => id);
    if (spare.length <= SPARE_BOARDS.pruneAbove) return;
    await this.database.repository(BoardRow).delete(spare.slice(SPARE_BOARDS.kept));
    const { rows } = await this.database.query<Pick<BoardRow, 'styleguide'>>(
      'select styleguide from boards where brand_id = $1 union all select styleguide from brand_versions where brand_id = $1',
      [brandId],
    );
    await this.drawings.keepOnly(
      brandId,
      rows.map(({ styleguide }) => styleguide),
    );
  }

  private async replace({ id: brandId, boardIds }: BrandRow, replacedId: string, board: BoardRow): Promise<void> {
    await this.database
      .repository(BrandRow)
      .update(brandId, { boardIds: boardIds.map((id) => (id === replacedId ? board.id : id)) });
    await this.prune(brandId);
  }

  /** The id of the board on offer in this one's style. */
  private async offeredFor({ boardIds }: BrandRow, { id, attribute }: BoardRow): Promise<string> {
    if (boardIds.includes(id)) return id;
    const { rows } = await this.database.query<Pick<BoardRow, 'id' | 'attribute'>>(OFFERED, [boardIds]);
    const offered = rows.find((row) => styleOf(row.attribute) === styleOf(attribute));
    if (!offered) throw restarted();
    return offered.id;
  }

  private async find(id: string): Promise<BoardRow> {
    const board = await this.database.repository(BoardRow).findOneBy({ id });
    if (!board) throw notFound();
    return board;
  }
}
