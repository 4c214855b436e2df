import {
  Boards,
  Brands,
  BrandWriter,
  messagingOf,
  requireAct,
  type BrandWrite,
  type StoredBoard,
} from '@brandwright/brands';
import type { Board } from '@brandwright/contracts';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { RateLimits, type RateLimit } from '../http/rate-limits';
import { BoardHistory } from './board-history';
import { Drafts, isStale, type Commission, type Draft, type Drafted } from './drafts';
import { Drawings } from './drawings';
import { namedClashes } from './siblings';
import { Writer } from './writing/writer';

export const DESIGNS_PER_BRAND: RateLimit = { name: 'design', count: 2000, minutes: 60, what: 'changes to the boards' };

function toBoards(rows: StoredBoard[]): { boards: Board[] } {
  return { boards: rows.map((row) => ({ ...row, messaging: messagingOf(row) })) };
}

@Injectable()
export class BoardsService {
  constructor(
    private readonly brands: Brands,
    private readonly boards: Boards,
    private readonly brandWriter: BrandWriter,
    private readonly drafts: Drafts,
    private readonly drawings: Drawings,
    private readonly history: BoardHistory,
    private readonly writer: Writer,
    private readonly limits: RateLimits,
  ) {}

  async current(brandId: string, forExpert: boolean): Promise<{ boards: Board[]; stale: boolean }> {
    const brand = await this.brands.get(brandId);
    const offered = await this.boards.offered(brand);
    const commission = await this.drafts.commission(brand);
    const stale = offered.some((board) => isStale(board, commission));
    return { boards: await Promise.all(offered.map((board) => this.present(board, commission, forExpert))), stale };
  }

  /** An expert is told of clashes as they stand now, since a sibling may have submitted after the board was made. */
  async present(board: StoredBoard, { brand, siblings }: Commission, forExpert: boolean): Promise<Board> {
    return {
      ...board,
      messaging: messagingOf(board),
      parentId: await this.history.undoTarget(board, brand),
      clashes: forExpert ? namedClashes(board.styleguide, siblings) : board.clashes,
    };
  }

  /** A seed starts over. Without one the boards are brought up to date, or made with the brand's id as their seed. */
  async design(caller: Caller, brandId: string, seed?: string | number): Promise<{ boards: Board[] }> {
    const brand = await this.brands.get(brandId);
    requireAct(brand, 'design', caller);
    await this.limits.spend(DESIGNS_PER_BRAND, brandId);

    const commission = await this.drafts.commission(brand);
    const offered = await this.boards.offered(brand);
    const startsOver = seed !== undefined || offered.length === 0;
    if (!startsOver && !offered.some((board) => isStale(board, commission))) return toBoards(offered);

    const drafted = startsOver
      ? await this.drafts.create(commission, String(seed ?? brandId), offered)
      : await this.refresh(commission, offered);
    const boards = await this.brandWriter.write(brandId, { act: 'design', by: caller }, async (change) =>
      change.brand.boardIds.join() === brand.boardIds.join() ? this.offer(change, drafted) : null,
    );
    // Someone changed a board meanwhile, and that change must not be lost.
    return boards ? toBoards(boards) : this.design(caller, brandId, seed);
  }

  private async refresh(commission: Commission, offered: StoredBoard[]): Promise<Drafted<Draft[]>> {
    const revised = await Promise.all(offered.map((board) => this.drafts.revise(commission, board)));
    const score = ({ attribute }: Draft): number => commission.brief.attributes[attribute];
    return {
      boards: revised.map(({ boards }) => boards).sort((first, second) => score(second) - score(first)),
      drawings: Object.assign({}, ...revised.map(({ drawings }) => drawings)),
    };
  }

  private async offer(change: BrandWrite, { boards: drafts, drawings }: Drafted<Draft[]>): Promise<StoredBoard[]> {
    await this.drawings.keepMissing(change.brand.id, drawings);
    const boards = await change.addBoards(...drafts);
    await change.offer(boards.map(({ id }) => id));
    await this.writer.requestModelCopy(change.brand);
    return boards;
  }
}
