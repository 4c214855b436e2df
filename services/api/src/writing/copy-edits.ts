import { Briefs } from '@brandwright/brands';
import {
  listPassages,
  type Board,
  type Brief,
  type Messaging,
  type Passage,
  type WritingContext,
} from '@brandwright/contracts';
import { instructionsFor, readRequest, withRevision, writePassages } from '@brandwright/copywriter';
import { BoardRow, BrandRow, Database } from '@brandwright/database';
import { LanguageModel, ModelError } from '@brandwright/model';
import { summarizeAnswers } from '@brandwright/questionnaire';
import { Injectable } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import type { Caller } from '../access/caller';
import { isExpert } from '../access/policy';
import type { Scope } from '../access/scope';
import { BoardHistory } from '../boards/board-history';
import { BrandsService } from '../brands/brands.service';
import { ApiError, invalid } from '../http/api-error';
import { RateLimits } from '../http/rate-limits';
import { Composer } from './composer';
import { ModelAllowance, WRITING_PER_FIRM } from './model-allowance';

const WITHOUT_MODEL = 'Without AI, a passage can be made shorter, longer, warmer, more formal, plainer or different.';
const NO_OTHER_WAY = 'We found no good way to do that to this passage. Try another request, or edit it yourself.';

function passageOf({ messaging }: BoardRow, path: string): Passage {
  const passage = listPassages(messaging.copy).find((candidate) => candidate.path === path);
  if (!passage) throw invalid('path', 'must name a passage of this board');
  return passage;
}

/** Changes to one passage of a board. */
@Injectable()
export class CopyEdits {
  constructor(
    private readonly database: Database,
    private readonly briefs: Briefs,
    private readonly brands: BrandsService,
    private readonly modules: ModuleRef,
    private readonly model: LanguageModel,
    private readonly allowance: ModelAllowance,
    private readonly limits: RateLimits,
    private readonly composer: Composer,
  ) {}

  /** Looked up, since the boards' module imports this one for its `Writer`. */
  private get history(): BoardHistory {
    return this.modules.get(BoardHistory, { strict: false });
  }

  async context(brandId: string): Promise<WritingContext> {
    const brand = await this.database.repository(BrandRow).findOneByOrFail({ id: brandId });
    const { operatingModel, avoidedTerms } = await this.briefs.read(brand);
    const answers = summarizeAnswers(JSON.parse(brand.answers)).answers.filter(({ answer }) => answer);
    return { operatingModel, avoidedTerms, answers, modelAvailable: this.model.available };
  }

  /** A person's own words are saved whatever the checker finds in them: findings stop a publication, not an edit. */
  async edit(caller: Caller, scope: Scope, boardId: string, path: string, typed: string): Promise<Board> {
    const { board, brand } = await this.history.editable(caller, scope, boardId);
    const { limit } = passageOf(board, path);
    const text = limit <= 255 ? typed.replace(/\s*\n\s*/g, ' ') : typed;
    if (text.length > limit) throw invalid('text', `must have at most ${limit} characters`);
    await this.limits.spend(WRITING_PER_FIRM, brand.orgId);
    return this.store(board, brand, isExpert(caller, scope), path, (messaging) =>
      withRevision(messaging, path, text, 'user'),
    );
  }

  async rewrite(caller: Caller, scope: Scope, boardId: string, path: string, instruction: string): Promise<Board> {
    const { board, brand } = await this.history.editable(caller, scope, boardId);
    passageOf(board, path);
    await this.limits.spend(WRITING_PER_FIRM, brand.orgId);
    const brief = await this.briefs.read(brand);
    const store = (...revision: [text: string, author: 'model' | 'composer', origins?: string[]]): Promise<Board> =>
      this.store(board, brand, isExpert(caller, scope), path, (messaging) =>
        withRevision(messaging, path, ...revision),
      );

    const { text, trouble } = await this.askModel(brief, board, brand.orgId, path, instruction);
    if (text) return store(text, 'model');
    const request = readRequest(instruction);
    const composed =
      request && (await this.composer.recompose(brief, board.styleguide.style, board.messaging, path, request));
    if (composed) return store(composed.text, 'composer', composed.origins);
    throw new ApiError(
      422,
      'not_rewritten',
      [trouble, request ? NO_OTHER_WAY : WITHOUT_MODEL].filter(Boolean).join(' '),
    );
  }

  private async askModel(
    brief: Brief,
    { styleguide, messaging }: BoardRow,
    orgId: string,
    path: string,
    request: string,
  ): Promise<{ text?: string; trouble?: string }> {
    if (!this.model.available) return {};
    const limited = await this.allowance.spend('rewrite', orgId);
    if (limited) return { trouble: limited };
    try {
      const assignment = {
        brief,
        request,
        instructions: instructionsFor(styleguide.style),
        ask: this.model.generate.bind(this.model),
      };
      const { copy, written, refusals } = await writePassages(assignment, messaging.copy, [path]);
      if (written.length > 0) return { text: listPassages(copy).find((passage) => passage.path === path)?.text };
      return {
        trouble: `The language model’s rewrite was not used. ${refusals.at(-1)?.problem ?? 'It changed nothing.'}`,
      };
    } catch (error) {
      if (error instanceof ModelError) return { trouble: error.message };
      throw error;
    }
  }

  /** Changes the copy that is on offer by now, so that two colleagues' edits of different passages both last. */
  private store(
    board: BoardRow,
    brand: BrandRow,
    forExpert: boolean,
    path: string,
    change: (messaging: Messaging) => Messaging,
  ): Promise<Board> {
    return this.database.transaction(async () => {
      const locked = await this.history.lock(brand, forExpert);
      const offered = await this.brands.offeredBoards(locked);
      const current = offered.find(({ styleguide }) => styleguide.style === board.styleguide.style) ?? board;
      passageOf(current, path);
      return this.history.derive(locked, current, { messaging: change(current.messaging) });
    });
  }
}
