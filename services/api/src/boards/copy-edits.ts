import { BrandWriter, messagingOf, type StoredBoard } from '@brandwright/brands';
import {
  listPassages,
  type Board,
  type Passage,
  type PassagePlace,
  type PlacedPassage,
  type Wording,
} from '@brandwright/contracts';
import { withoutOther, withQuestion, withRevision } from '@brandwright/copywriter';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { conflict, invalid } from '../http/api-error';
import { RateLimits } from '../http/rate-limits';
import { BoardHistory, type Opened } from './board-history';
import { toBoard } from './boards.service';
import { withNewNames } from './follow-names';
import { passageClash } from './merging';
import { WRITING_PER_FIRM } from './writing/model-allowance';
import { Rewriter } from './writing/rewriter';

/** A passage as the caller saw it. */
interface Seen extends Opened {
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
    private readonly writer: BrandWriter,
    private readonly history: BoardHistory,
    private readonly limits: RateLimits,
    private readonly rewriter: Rewriter,
  ) {}

  /** A person's own words are saved whatever the checker finds in them: findings stop a publication, not an edit. */
  async edit(caller: Caller, boardId: string, place: PassagePlace, typed: string): Promise<Board> {
    const seen = await this.open(caller, boardId, place);
    const { id, limit, facts } = seen.passage;
    const text = limit <= 255 ? typed.replace(/\s*\n\s*/g, ' ') : typed;
    if (text.length > limit) throw invalid('text', `must have at most ${limit} characters`);
    return this.store(seen, { text, author: 'user', facts }, (passages, wording) =>
      withRevision(passages, id, wording),
    );
  }

  async rewrite(caller: Caller, boardId: string, place: PassagePlace, instruction: string): Promise<Board> {
    const seen = await this.open(caller, boardId, place);
    const written = await this.rewriter.rewrite(seen.brand, seen.named, seen.passage, instruction);
    return this.store(seen, written, (passages, wording) =>
      wording.doubts.length > 0 ? withQuestion(passages, wording) : withRevision(passages, wording.id, wording),
    );
  }

  /** The wordings are those of the named board, so a yes is never to words that the caller has not seen. */
  async choose(caller: Caller, boardId: string, place: PassagePlace, choice: 'present' | 'other'): Promise<Board> {
    const seen = await this.open(caller, boardId, place);
    const { id, other } = seen.passage;
    if (!other) throw conflict('no_other_wording', 'This passage has only one wording.');
    if (choice === 'other') return this.store(seen, other, (passages, wording) => withRevision(passages, id, wording));
    return this.store(seen, seen.passage, (passages) => withoutOther(passages, id, other.text));
  }

  private async open(caller: Caller, boardId: string, place: PassagePlace): Promise<Seen> {
    const opened = await this.history.editable(caller, boardId);
    const passage = passageOf(opened.named, place);
    await this.limits.spend(WRITING_PER_FIRM, opened.brand.orgId);
    return { ...opened, passage, caller };
  }

  /**
   * Changes the copy that is on offer by now, so edits of different passages both last. A passage that somebody else
   * has reworded since the caller saw it is left alone.
   */
  private store<Wanted extends Wording>(
    { brand, named, passage, caller }: Seen,
    wanted: Wanted,
    revise: (passages: Passage[], wording: Wanted) => Passage[],
  ): Promise<Board> {
    return this.writer.write(brand.id, { act: 'editBoard', by: caller }, async (change) => {
      const { offered } = await this.history.open(change.brand, named);
      const present = offered.passages.find(({ id, setAside }) => id === passage.id && !setAside);
      if (!present)
        throw conflict('passage_gone', 'The answers have changed, and this passage is no longer on the board.');

      // A name may have been corrected since, too.
      const renamed = (text: string): string =>
        withNewNames({ ...passage, text }, named.styleguide, offered.styleguide).text;
      const wording = { ...wanted, text: renamed(wanted.text) };
      if (present.kept && present.text !== renamed(passage.text)) {
        if (present.text !== wording.text) throw passageClash(present.text);
        return toBoard(offered);
      }
      const { id, createdAt, ...board } = offered;
      const boards = { ...board, passages: revise(offered.passages, wording), parentId: id };
      return toBoard(await this.history.put(change, offered, { boards, drawings: {} }));
    });
  }
}
