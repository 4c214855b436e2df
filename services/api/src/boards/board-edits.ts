import type { BoardChange } from '@brandwright/brand-engine';
import { decidedBy } from '@brandwright/brand-engine/decisions';
import type { StoredBoard } from '@brandwright/brands';
import type { Board, BoardEdit } from '@brandwright/contracts';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { isExpert } from '../access/policy';
import type { Scope } from '../access/scope';
import { forbidden } from '../http/api-error';
import { RateLimits } from '../http/rate-limits';
import { BoardHistory, type Opened } from './board-history';
import { BoardUndo } from './board-undo';
import { BoardsService, DESIGNS_PER_BRAND } from './boards.service';
import { BoardPhotos } from './design/board-photos';
import { Drafts, type Commission, type Draft, type Drafted } from './drafts';
import { changedDecisions, lookClash } from './merging';

type Revision = Drafted<Draft | StoredBoard>;

/** Changes to one board's look, and their undoing. */
@Injectable()
export class BoardEdits {
  constructor(
    private readonly boards: BoardsService,
    private readonly history: BoardHistory,
    private readonly undoing: BoardUndo,
    private readonly drafts: Drafts,
    private readonly photos: BoardPhotos,
    private readonly limits: RateLimits,
  ) {}

  async change(caller: Caller, scope: Scope, boardId: string, edit: BoardEdit): Promise<Board> {
    if (edit.kind === 'replace-logo' && !isExpert(caller, scope)) {
      throw forbidden('Only an expert can replace a board’s logo.');
    }
    return this.store(caller, scope, boardId, (opened, commission) => this.merge(opened, commission, edit));
  }

  undo(caller: Caller, scope: Scope, boardId: string): Promise<Board> {
    return this.store(caller, scope, boardId, (opened, commission) => this.undoing.revert(opened, commission));
  }

  private async store(
    caller: Caller,
    scope: Scope,
    boardId: string,
    revise: (opened: Opened, commission: Commission) => Promise<Revision>,
  ): Promise<Board> {
    const first = await this.history.editable(caller, boardId);
    await this.limits.spend(DESIGNS_PER_BRAND, first.brand.id);
    let commission = await this.drafts.commission(first.brand);
    const board = await this.history.revise(caller, first, async (opened) => {
      if (opened !== first) commission = await this.drafts.commission(opened.brand);
      return revise(opened, commission);
    });
    return this.boards.present(board, commission, isExpert(caller, scope));
  }

  /** Makes the edit on the board on offer, unless somebody has decided the same part otherwise since the caller looked. */
  private async merge({ named, offered }: Opened, commission: Commission, edit: BoardEdit): Promise<Revision> {
    const revise = async (board: StoredBoard): Promise<Drafted<Draft>> =>
      this.drafts.revise(commission, board, await this.toChanges(edit, board, commission));
    const clashing = (board: Draft): ReturnType<typeof changedDecisions> =>
      changedDecisions(board, offered).filter((decision) => decidedBy(edit).includes(decision));

    const theirs = clashing(named);
    if (theirs.length === 0) {
      const { boards, drawings } = await revise(offered);
      return { boards: { ...boards, parentId: offered.id }, drawings };
    }
    // Both may have done the same, as the two halves of a double click do.
    if (clashing((await revise(named)).boards).length > 0) throw lookClash(theirs, offered);
    return { boards: offered, drawings: {} };
  }

  private async toChanges(edit: BoardEdit, board: StoredBoard, { brief }: Commission): Promise<BoardChange[]> {
    if (edit.kind === 'replace-logo') {
      return [{ kind: 'replace-logo', logo: await this.photos.upload(board.brandId, edit.url, 'url') }];
    }
    if (edit.kind === 'images') return [{ kind: 'images', images: await this.photos.resolve(board, edit.urls) }];
    const images = edit.kind === 'shuffle' && edit.part === 'images' && (await this.photos.shuffle(board, brief));
    return images ? [{ kind: 'photos', images }, edit] : [edit];
  }
}
