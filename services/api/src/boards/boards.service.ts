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
import { BoardHistory, untilStored } from './board-history';
import { BoardSets } from './board-sets';
import { Drafts, isStale, type Commission, type Draft, type Drafted } from './drafts';
import { Drawings } from './drawings';
import { namedClashes } from './siblings';
import { Writer } from './writing/writer';

export const DESIGNS_PER_BRAND: RateLimit = { name: 'design', count: 2000, minutes: 60, what: 'changes to the boards' };

export function toBoard(row: StoredBoard): Board {
  return { ...row, previousId: row.origin.previousId ?? null, messaging: messagingOf(row) };
}

@Injectable()
export class BoardsService {
  constructor(
    private readonly brands: Brands,
    private readonly boards: Boards,
    private readonly brandWriter: BrandWriter,
    private readonly drafts: Drafts,
    private readonly sets: BoardSets,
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
      ...toBoard(board),
      parentId: await this.history.undoTarget(board, brand),
      clashes: forExpert ? namedClashes(board.styleguide, siblings) : board.clashes,
    };
  }

  /** A seed starts over. Without one the boards are brought up to date, or made with the brand's id as their seed. */
  design(caller: Caller, brandId: string, seed?: string | number): Promise<{ boards: Board[] }> {
    return this.replace(caller, brandId, async (commission, offered) => {
      if (seed !== undefined) return this.sets.fresh(commission, offered, String(seed));
      if (offered.length === 0) return this.sets.first(commission);
      return offered.some((board) => isStale(board, commission)) ? this.sets.upToDate(commission, offered) : null;
    });
  }

  goBack(caller: Caller, brandId: string): Promise<{ boards: Board[] }> {
    return this.replace(caller, brandId, (commission, offered) => this.sets.previous(commission, offered));
  }

  /** `draft` gives null to leave the boards as they are. */
  private async replace(
    caller: Caller,
    brandId: string,
    draft: (commission: Commission, offered: StoredBoard[]) => Promise<Drafted<Draft[]> | null>,
  ): Promise<{ boards: Board[] }> {
    const boards = await untilStored(async () => {
      const brand = await this.brands.get(brandId);
      requireAct(brand, 'design', caller);
      await this.limits.spend(DESIGNS_PER_BRAND, brandId);
      const offered = await this.boards.offered(brand);
      const drafted = await draft(await this.drafts.commission(brand), offered);
      if (!drafted) return offered;
      return this.brandWriter.write(brandId, { act: 'design', by: caller }, async (change) =>
        change.brand.boardIds.join() === brand.boardIds.join() ? this.offer(change, drafted) : null,
      );
    });
    return { boards: boards.map(toBoard) };
  }

  private async offer(change: BrandWrite, { boards: drafts, drawings }: Drafted<Draft[]>): Promise<StoredBoard[]> {
    await this.drawings.keepMissing(change.brand.id, drawings);
    const boards = await change.addBoards(...drafts);
    await change.offer(boards.map(({ id }) => id));
    await this.writer.requestModelCopy(change.brand);
    return boards;
  }
}
