import {
  Boards,
  Brands,
  BrandWriter,
  requireAct,
  Versions,
  type BrandWrite,
  type NewBoard,
  type StoredBoard,
  type StoredBrand,
} from '@brandwright/brands';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { conflict, type ApiError } from '../http/api-error';

export type BoardChanges = Partial<Omit<NewBoard, 'brandId' | 'parentId'>>;

const restarted = (): ApiError => conflict('restarted', 'The questionnaire was restarted, so this board is gone.');

/** Every shuffle and edit makes a new board, which takes its parent's place among those on offer. */
@Injectable()
export class BoardHistory {
  constructor(
    private readonly brands: Brands,
    private readonly boards: Boards,
    private readonly versions: Versions,
    private readonly writer: BrandWriter,
  ) {}

  /** A firm changes its boards until it submits. After that they are the experts' drafts. */
  async editable(caller: Caller, boardId: string): Promise<{ board: StoredBoard; brand: StoredBrand }> {
    const board = await this.boards.get(boardId);
    const brand = await this.brands.get(board.brandId);
    requireAct(brand, 'editBoard', caller);
    if (brand.boardIds.length === 0) throw restarted();
    return { board, brand };
  }

  /** Stores a change, unless a submission overtook it while it was being drawn. */
  edit<Result>(caller: Caller, brand: StoredBrand, work: (change: BrandWrite) => Promise<Result>): Promise<Result> {
    return this.writer.write(brand.id, { act: 'editBoard', by: caller }, work);
  }

  /**
   * What `changes` leaves out is taken from the board that is on offer by now. So an edit of the copy and a shuffle
   * that start from the same board both last, as does a model's copy that arrived meanwhile.
   */
  async derive(change: BrandWrite, parent: StoredBoard, changes: BoardChanges): Promise<StoredBoard> {
    const offered = await this.boards.get(await this.offeredFor(change.brand, parent));
    const { id, createdAt, ...base } = offered.briefHash === parent.briefHash ? offered : parent;
    const [board] = await change.addBoards({ ...base, ...changes, parentId: offered.id });
    await change.replaceBoard(offered.id, board.id);
    return board;
  }

  /** Puts a board in the place of the one of its style. */
  async offer(change: BrandWrite, board: StoredBoard): Promise<void> {
    await change.replaceBoard(await this.offeredFor(change.brand, board), board.id);
  }

  /** The board that an undo returns to. The experts' undo stops at what was last submitted or published. */
  async undoTarget({ id, parentId }: StoredBoard, { versionId }: StoredBrand): Promise<string | null> {
    if (!parentId || !versionId) return parentId;
    const [version] = await this.versions.some([versionId], 'boardId');
    return version?.boardId === id ? null : parentId;
  }

  private async offeredFor(brand: StoredBrand, board: StoredBoard): Promise<string> {
    const id = await this.boards.offeredFor(brand, board);
    if (!id) throw restarted();
    return id;
  }
}
