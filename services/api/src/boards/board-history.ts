import {
  Boards,
  Brands,
  BrandWriter,
  requireAct,
  Versions,
  type BrandWrite,
  type StoredBoard,
  type StoredBrand,
} from '@brandwright/brands';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { conflict } from '../http/api-error';
import type { Draft, Drafted } from './drafts';
import { Drawings } from './drawings';

/** The board that a caller saw, and the one that stands in its place by now. Mostly they are the same. */
export interface Opened {
  brand: StoredBrand;
  named: StoredBoard;
  offered: StoredBoard;
}

/** Each lost turn means that another change of the same brand was stored. */
const MOST_TURNS = 25;

/** Nothing is drawn under the brand's lock, so an attempt may be overtaken. It then gives null, and is made again. */
export async function untilStored<Result>(attempt: () => Promise<Result | null>): Promise<Result> {
  for (let turn = 0; turn < MOST_TURNS; turn += 1) {
    const result = await attempt();
    if (result !== null) return result;
  }
  throw conflict('busy', 'Too many changes are being made to these boards at once. Please try again.');
}

/** Every shuffle and edit makes a new board, which takes its parent's place among those on offer. */
@Injectable()
export class BoardHistory {
  constructor(
    private readonly brands: Brands,
    private readonly boards: Boards,
    private readonly versions: Versions,
    private readonly writer: BrandWriter,
    private readonly drawings: Drawings,
  ) {}

  /** A firm changes its boards until it submits. After that they are the experts' drafts. */
  async editable(caller: Caller, boardId: string): Promise<Opened> {
    const named = await this.boards.get(boardId);
    const brand = await this.brands.get(named.brandId);
    requireAct(brand, 'editBoard', caller);
    return this.open(brand, named);
  }

  async open(brand: StoredBrand, named: StoredBoard): Promise<Opened> {
    const id = await this.boards.offeredFor(brand, named);
    if (!id) throw conflict('restarted', 'The questionnaire was restarted, so this board is gone.');
    return { brand, named, offered: id === named.id ? named : await this.boards.get(id) };
  }

  /** Offers what `revise` makes of the board on offer, and so never drops what somebody else did meanwhile. */
  revise(
    caller: Caller,
    first: Opened,
    revise: (opened: Opened) => Promise<Drafted<Draft | StoredBoard>>,
  ): Promise<StoredBoard> {
    let opened = first;
    return untilStored(async () => {
      const { brand, named, offered } = opened;
      const revised = await revise(opened);
      return this.writer.write(brand.id, { act: 'editBoard', by: caller }, async (change) => {
        const { boardIds, versionId } = change.brand;
        if (boardIds.includes(offered.id) && versionId === brand.versionId) return this.put(change, offered, revised);
        opened = await this.open(change.brand, named);
        return null;
      });
    });
  }

  /** Puts a draft, or a board that is stored already, in the place of one on offer. */
  async put(
    change: BrandWrite,
    offered: StoredBoard,
    { boards: next, drawings }: Drafted<Draft | StoredBoard>,
  ): Promise<StoredBoard> {
    await this.drawings.keep(change.brand.id, drawings);
    const [board] = 'id' in next ? [next] : await change.addBoards(next);
    await change.replaceBoard(offered.id, board.id);
    return board;
  }

  /** The board that an undo returns to. The experts' undo stops at what was last submitted or published. */
  async undoTarget({ id, parentId }: StoredBoard, { versionId }: StoredBrand): Promise<string | null> {
    if (!parentId || !versionId) return parentId;
    const [version] = await this.versions.some([versionId], 'boardId');
    return version?.boardId === id ? null : parentId;
  }
}
