import { isDeepStrictEqual } from 'node:util';
import type { BoardChange } from '@brandwright/brand-engine';
import { allows, Boards, type StoredBoard } from '@brandwright/brands';
import type { Board, BoardEdit } from '@brandwright/contracts';
import { withModelCopy } from '@brandwright/copywriter';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { isExpert } from '../access/policy';
import type { Scope } from '../access/scope';
import { conflict, forbidden } from '../http/api-error';
import { RateLimits } from '../http/rate-limits';
import { BoardHistory } from './board-history';
import { BoardsService, DESIGNS_PER_BRAND } from './boards.service';
import { BoardPhotos } from './design/board-photos';
import { Drafts, isStale, type Commission } from './drafts';
import { Drawings } from './drawings';
import { Writer } from './writing/writer';

/** Changes to one board's look, and their undoing. */
@Injectable()
export class BoardEdits {
  constructor(
    private readonly stored: Boards,
    private readonly boards: BoardsService,
    private readonly history: BoardHistory,
    private readonly drafts: Drafts,
    private readonly drawings: Drawings,
    private readonly photos: BoardPhotos,
    private readonly limits: RateLimits,
    private readonly writer: Writer,
  ) {}

  async change(caller: Caller, scope: Scope, boardId: string, edit: BoardEdit): Promise<Board> {
    const expert = isExpert(caller, scope);
    if (edit.kind === 'replace-logo' && !expert) throw forbidden('Only an expert can replace a board’s logo.');
    const { board, brand } = await this.history.editable(caller, boardId);
    await this.limits.spend(DESIGNS_PER_BRAND, brand.id);

    const commission = await this.drafts.commission(brand);
    const revised = await this.drafts.revise(commission, board, await this.toChanges(edit, board, commission));
    const { passages, ...look } = revised.boards;
    const changed = await this.history.edit(caller, brand, async (change) => {
      await this.drawings.keep(brand.id, revised.drawings);
      return this.history.derive(change, board, passages === board.passages ? look : revised.boards);
    });
    return this.boards.present(changed, commission, expert);
  }

  /** Goes back one change, but not back to old answers, nor to the copy that a model has since replaced. */
  async undo(caller: Caller, scope: Scope, boardId: string): Promise<Board> {
    const expert = isExpert(caller, scope);
    const { board, brand } = await this.history.editable(caller, boardId);
    const id = await this.history.undoTarget(board, brand);
    const parent = id && (await this.stored.find(id));
    if (!parent) throw conflict('nothing_to_undo', 'There is no earlier change to undo.');

    const commission = await this.drafts.commission(brand);
    const { boards: draft, drawings } = await this.drafts.revise(commission, parent);
    const isEdited = board.passages.some(({ kept }) => kept);
    if (!isEdited && !isStale(board, commission)) draft.passages = board.passages;
    const { style } = draft.styleguide;
    if (allows(brand, 'placeModelCopy'))
      draft.passages = withModelCopy(draft.passages, await this.writer.modelCopy(brand, commission.brief, style));
    const isAsItWas = !isStale(parent, commission) && isDeepStrictEqual(draft.passages, parent.passages);

    const restored = await this.history.edit(caller, brand, async (change) => {
      await this.drawings.keep(brand.id, drawings);
      const [row] = isAsItWas ? ([parent] as const) : await change.addBoards(draft);
      await this.history.offer(change, row);
      return row;
    });
    return this.boards.present(restored, commission, expert);
  }

  private async toChanges(edit: BoardEdit, board: StoredBoard, { brief }: Commission): Promise<BoardChange[]> {
    if (edit.kind === 'replace-logo') {
      return [{ kind: 'replace-logo', logo: await this.photos.upload(board.brandId, edit.url, 'url') }];
    }
    if (edit.kind === 'images') return [{ kind: 'images', images: await this.photos.resolve(board, edit.urls) }];
    const images = edit.kind === 'shuffle' && edit.part === 'images' && (await this.photos.shuffle(board, brief));
    return images ? [{ kind: 'images', images }, edit] : [edit];
  }
}
