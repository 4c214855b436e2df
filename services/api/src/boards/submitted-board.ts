import { setByHand } from '@brandwright/brand-engine/decisions';
import type { StoredBoard } from '@brandwright/brands';
import { Injectable } from '@nestjs/common';
import type { Opened } from './board-history';
import { Drafts, isStale, type Draft, type Drafted } from './drafts';
import { changedDecisions, editedPassages, lookClash, lookOf, takePassages } from './merging';

/** Works out what a firm submits when it names a board, perhaps from a tab that was opened long ago. */
@Injectable()
export class SubmittedBoard {
  constructor(private readonly drafts: Drafts) {}

  /**
   * The named look, with today's answers and with the copy that was edited since. Refuses if somebody has worked on
   * the look since, because only the caller can say which of the two the firm wants.
   */
  async of({ brand, named, offered }: Opened): Promise<Drafted<Draft | StoredBoard>> {
    const commission = await this.drafts.commission(brand);
    const mine = await this.drafts.revise(commission, named);
    const asNamed = isStale(named, commission) ? mine : { boards: named, drawings: {} };
    if (named.id === offered.id) return asNamed;

    const { boards: theirs } = await this.drafts.revise(commission, offered);
    const { recipe } = lookOf(theirs);
    const chosen = changedDecisions(mine.boards, theirs).filter(
      (decision) => recipe.shuffles > 0 || setByHand(recipe).includes(decision),
    );
    if (chosen.length > 0) throw lookClash(chosen, theirs);

    const edited = editedPassages(mine.boards.passages, theirs.passages);
    if (edited.length === 0) return asNamed;
    const passages = takePassages(mine.boards.passages, theirs.passages, edited);
    return { ...mine, boards: { ...mine.boards, passages, parentId: offered.id } };
  }
}
