import { Boards, messagingOf, type StoredBoard, type StoredBrand } from '@brandwright/brands';
import { listPassages, type Board, type Passage, type PassagePlace, type PlacedPassage } from '@brandwright/contracts';
import { withoutOther, withQuestion, withRevision } from '@brandwright/copywriter';
import { Injectable } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import type { Caller } from '../access/caller';
import { conflict, invalid } from '../http/api-error';
import { RateLimits } from '../http/rate-limits';
import { BoardHistory } from './board-history';
import { WRITING_PER_FIRM } from './writing/model-allowance';
import { Rewriter } from './writing/rewriter';

/** A passage as the caller saw it. */
interface Opened {
  board: StoredBoard;
  brand: StoredBrand;
  passage: PlacedPassage;
  caller: Caller;
}

function passageOf(board: StoredBoard, { id, path }: PassagePlace): PlacedPassage {
  const passage = listPassages(messagingOf(board)).find((one) => (id ? one.id === id : one.path === path));
  if (!passage) throw invalid(id ? 'id' : 'path', 'must name a passage of this board');
  return passage;
}

/** Changes to one passage of a board. */
@Injectable()
export class CopyEdits {
  constructor(
    private readonly boards: Boards,
    private readonly modules: ModuleRef,
    private readonly limits: RateLimits,
    private readonly rewriter: Rewriter,
  ) {}

  /** Looked up, since the boards' module imports this one for its `Writer`. */
  private get history(): BoardHistory {
    return this.modules.get(BoardHistory, { strict: false });
  }

  /** A person's own words are saved whatever the checker finds in them: findings stop a publication, not an edit. */
  async edit(caller: Caller, boardId: string, place: PassagePlace, typed: string): Promise<Board> {
    const opened = await this.open(caller, boardId, place);
    const { id, limit, facts } = opened.passage;
    const text = limit <= 255 ? typed.replace(/\s*\n\s*/g, ' ') : typed;
    if (text.length > limit) throw invalid('text', `must have at most ${limit} characters`);
    return this.store(opened, (passages) => withRevision(passages, id, { text, author: 'user', facts }));
  }

  async rewrite(caller: Caller, boardId: string, place: PassagePlace, instruction: string): Promise<Board> {
    const opened = await this.open(caller, boardId, place);
    const wording = await this.rewriter.rewrite(opened.brand, opened.board, opened.passage, instruction);
    return this.store(opened, (passages) =>
      wording.doubts.length > 0 ? withQuestion(passages, wording) : withRevision(passages, wording.id, wording),
    );
  }

  /** The wordings are those of the named board, so a yes is never to words that the caller has not seen. */
  async choose(caller: Caller, boardId: string, place: PassagePlace, wording: 'present' | 'other'): Promise<Board> {
    const opened = await this.open(caller, boardId, place);
    const { id, other } = opened.passage;
    if (!other) throw conflict('no_other_wording', 'This passage has only one wording.');
    return this.store(opened, (passages) =>
      wording === 'other' ? withRevision(passages, id, other) : withoutOther(passages, id, other.text),
    );
  }

  private async open(caller: Caller, boardId: string, place: PassagePlace): Promise<Opened> {
    const { board, brand } = await this.history.editable(caller, boardId);
    const passage = passageOf(board, place);
    await this.limits.spend(WRITING_PER_FIRM, brand.orgId);
    return { board, brand, passage, caller };
  }

  /** Changes the copy that is on offer by now, so that two colleagues' edits of different passages both last. */
  private store({ board, brand, passage, caller }: Opened, revise: (passages: Passage[]) => Passage[]): Promise<Board> {
    return this.history.edit(caller, brand, async (change) => {
      const offered = await this.boards.offered(change.brand);
      const current = offered.find(({ styleguide }) => styleguide.style === board.styleguide.style) ?? board;
      if (!current.passages.some(({ id, setAside }) => id === passage.id && !setAside)) {
        throw conflict('passage_gone', 'The answers have changed, and this passage is no longer on the board.');
      }
      const changed = await this.history.derive(change, current, { passages: revise(current.passages) });
      return { ...changed, messaging: messagingOf(changed) };
    });
  }
}
