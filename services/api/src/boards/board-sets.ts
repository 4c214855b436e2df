import type { BoardChange } from '@brandwright/brand-engine';
import { setByHand } from '@brandwright/brand-engine/decisions';
import { Boards, type StoredBoard } from '@brandwright/brands';
import { STYLES } from '@brandwright/contracts';
import { Database } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { conflict } from '../http/api-error';
import { erasedBoardIds } from '../questionnaire/erased-answers';
import { Drafts, type Commission, type Draft, type Drafted } from './drafts';
import { lookOf } from './merging';

/** The change that brings along what somebody set by hand on a board, if they set anything. */
function keepingChoicesOf(board: StoredBoard): BoardChange[] {
  const from = lookOf(board);
  const decisions = setByHand(from.recipe);
  return decisions.length > 0 ? [{ kind: 'take', from, decisions }] : [];
}

/** Best match first. */
function together(revised: Drafted<Draft>[], { brief }: Commission): Drafted<Draft[]> {
  const score = ({ attribute }: Draft): number => brief.attributes[attribute];
  return {
    boards: revised.map(({ boards }) => boards).sort((first, second) => score(second) - score(first)),
    drawings: Object.fromEntries(revised.flatMap(({ drawings }) => Object.entries(drawings))),
  };
}

/** Drafts three boards to take the places of those on offer. Edited copy, and what was set by hand, always stay. */
@Injectable()
export class BoardSets {
  constructor(
    private readonly database: Database,
    private readonly boards: Boards,
    private readonly drafts: Drafts,
  ) {}

  /** For a brand that has none. After a restart that was undone, they are the ones that it had. */
  async first(commission: Commission): Promise<Drafted<Draft[]>> {
    const { brand } = commission;
    const erased = await this.boards.offered({ boardIds: await erasedBoardIds(this.database, brand) });
    return erased.length === STYLES.length ? this.upToDate(commission, erased) : this.fresh(commission, [], brand.id);
  }

  /** Three new looks. An undo of each returns to the board that it replaced. */
  async fresh(commission: Commission, offered: StoredBoard[], seed: string): Promise<Drafted<Draft[]>> {
    const created = await this.drafts.create(commission, seed, offered);
    const revised = created.boards.map(async (draft): Promise<Drafted<Draft>> => {
      const replaced = offered.find(({ styleguide }) => styleguide.style === draft.styleguide.style);
      if (!replaced) return { boards: draft, drawings: {} };
      const board = { ...draft, parentId: replaced.id, origin: { ...draft.origin, previousId: replaced.id } };
      return this.drafts.revise(commission, board, keepingChoicesOf(replaced));
    });
    const { boards, drawings } = together(await Promise.all(revised), commission);
    return { boards, drawings: { ...created.drawings, ...drawings } };
  }

  /** The looks that `fresh` replaced, as they were left. */
  async previous(commission: Commission, offered: StoredBoard[]): Promise<Drafted<Draft[]>> {
    const earlier = await Promise.all(
      offered.map(async ({ origin }) => (origin.previousId ? this.boards.find(origin.previousId) : null)),
    );
    if (!earlier.some(Boolean)) throw conflict('nothing_to_undo', 'There are no earlier boards to go back to.');
    const revised = offered.map(async (board, index): Promise<Drafted<Draft>> => {
      const [present, before] = [await this.drafts.revise(commission, board), earlier[index]];
      if (!before) return present;
      const { boards, drawings } = await this.drafts.revise(commission, before, keepingChoicesOf(board));
      return { boards: { ...boards, passages: present.boards.passages, parentId: board.id }, drawings };
    });
    return together(await Promise.all(revised), commission);
  }

  async upToDate(commission: Commission, offered: StoredBoard[]): Promise<Drafted<Draft[]>> {
    return together(await Promise.all(offered.map((board) => this.drafts.revise(commission, board))), commission);
  }
}
