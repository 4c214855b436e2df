import { isDeepStrictEqual } from 'node:util';
import { allows, Boards, type StoredBoard } from '@brandwright/brands';
import { withModelCopy } from '@brandwright/copywriter';
import { Injectable } from '@nestjs/common';
import { conflict } from '../http/api-error';
import { BoardHistory, type Opened } from './board-history';
import { Drafts, isStale, type Commission, type Draft, type Drafted } from './drafts';
import { changedDecisions, editedPassages, lookClash, lookOf, passageClash, takePassages } from './merging';
import { Writer } from './writing/writer';

type Revision = Drafted<Draft | StoredBoard>;

const namesTheSame = ({ styleguide: first }: StoredBoard, { styleguide: second }: StoredBoard): boolean =>
  isDeepStrictEqual([first.about, first.people], [second.about, second.people]);

/** Works out what an undo leads to. It never goes back to old answers or details, nor past a model's copy. */
@Injectable()
export class BoardUndo {
  constructor(
    private readonly boards: Boards,
    private readonly history: BoardHistory,
    private readonly drafts: Drafts,
    private readonly writer: Writer,
  ) {}

  /** Takes back the change that made the named board. */
  async revert(opened: Opened, commission: Commission): Promise<Revision> {
    const { brand, named, offered } = opened;
    const id = await this.history.undoTarget(named, brand);
    const parent = id && (await this.boards.find(id));
    if (!parent || (brand.versionId && !namesTheSame(parent, offered))) {
      throw conflict('nothing_to_undo', 'There is no earlier change to undo.');
    }
    return named.id === offered.id ? this.stepBack(named, parent, commission) : this.merge(opened, parent, commission);
  }

  private async stepBack(board: StoredBoard, parent: StoredBoard, commission: Commission): Promise<Revision> {
    const { brand, brief } = commission;
    const { boards: draft, drawings } = await this.drafts.revise(commission, parent);
    if (!isStale(board, commission)) {
      // What was written since, be it by a model or for a new plan, was no part of the change.
      draft.passages = takePassages(board.passages, draft.passages, editedPassages(board.passages, draft.passages));
    }
    if (allows(brand, 'placeModelCopy')) {
      draft.passages = withModelCopy(draft.passages, await this.writer.modelCopy(brand, brief, draft.styleguide.style));
    }
    const isAsItWas = !isStale(parent, commission) && isDeepStrictEqual(draft.passages, parent.passages);
    return { boards: isAsItWas ? parent : draft, drawings };
  }

  /** Somebody has gone on from the named board, and what they did stays. */
  private async merge({ named, offered }: Opened, parent: StoredBoard, commission: Commission): Promise<Revision> {
    const current = async (board: StoredBoard): Promise<Draft> => (await this.drafts.revise(commission, board)).boards;
    const [base, mine, theirs] = await Promise.all([current(named), current(parent), current(offered)]);
    const both = <Item>(first: Item[], second: Item[]): Item[] => first.filter((item) => second.includes(item));
    const decisions = both(changedDecisions(base, mine), changedDecisions(theirs, mine));
    const ids = both(editedPassages(base.passages, mine.passages), editedPassages(theirs.passages, mine.passages));
    if (decisions.length + ids.length === 0) return { boards: offered, drawings: {} };

    const clashing = both(decisions, changedDecisions(base, theirs));
    if (clashing.length > 0) throw lookClash(clashing, offered);
    const [rewritten] = both(ids, editedPassages(base.passages, theirs.passages));
    if (rewritten) throw passageClash(theirs.passages.find(({ id }) => id === rewritten)?.text ?? '');

    const { boards, drawings } = await this.drafts.revise(commission, offered, [
      { kind: 'take', from: lookOf(parent), decisions },
    ]);
    const passages = takePassages(boards.passages, mine.passages, ids);
    return { boards: { ...boards, passages, parentId: offered.id }, drawings };
  }
}
