import { Briefs, type StoredBoard, type StoredBrand } from '@brandwright/brands';
import type { Brief, ModelWording, PlacedPassage, Style } from '@brandwright/contracts';
import { instructionsFor, readRequest, slotForRewrite, writePassages, type Ask } from '@brandwright/copywriter';
import { LanguageModel, ModelError } from '@brandwright/model';
import { Injectable } from '@nestjs/common';
import { ApiError } from '../../http/api-error';
import { Composer } from './composer';
import { ModelAllowance } from './model-allowance';

const WITHOUT_MODEL = 'Without AI, a passage can be made shorter, longer, warmer, more formal, plainer or different.';
const NO_OTHER_WAY = 'We found no good way to do that to this passage. Try another request, or edit it yourself.';

const notRewritten = (why: string): ApiError => new ApiError(422, 'not_rewritten', `${why} The passage is as it was.`);

/** Finds another wording for a passage. When a model fails it says so, and the composer does not step in. */
@Injectable()
export class Rewriter {
  constructor(
    private readonly briefs: Briefs,
    private readonly model: LanguageModel,
    private readonly allowance: ModelAllowance,
    private readonly composer: Composer,
  ) {}

  async rewrite(
    brand: StoredBrand,
    board: StoredBoard,
    passage: PlacedPassage,
    instruction: string,
  ): Promise<ModelWording> {
    const brief = await this.briefs.read(brand);
    const { style } = board.styleguide;
    const limited = this.model.available ? await this.allowance.spend('rewrite', brand.orgId) : null;
    if (this.model.available && !limited) return this.askModel(brief, style, passage, instruction);
    // Past the allowance the composer rewords what is its own, and nobody else's.
    if (limited && passage.author !== 'composer') throw notRewritten(limited);

    const request = readRequest(instruction);
    const composed =
      request && (await this.composer.run('recompose', [brief, style, board.passages, passage.id, request]));
    if (composed) return { ...composed, id: passage.id, doubts: [] };
    throw notRewritten([limited, request ? NO_OTHER_WAY : WITHOUT_MODEL].filter(Boolean).join(' '));
  }

  private async askModel(
    brief: Brief,
    style: Style,
    passage: PlacedPassage,
    instruction: string,
  ): Promise<ModelWording> {
    const { dossier, slot } = slotForRewrite(await this.composer.run('dossier', brief), passage, instruction);
    const ask: Ask = (request) => this.model.generate(request);
    const assignment = { dossier, ask, instructions: instructionsFor(style), review: this.composer.review };
    const { written, refusals } = await writePassages(assignment, [slot]).catch((error: unknown) => {
      throw error instanceof ModelError ? notRewritten(error.message) : error;
    });
    if (written[0] && written[0].text !== passage.text) return written[0];
    const problem = written[0] ? 'It changed nothing.' : refusals.at(-1)?.problem;
    throw notRewritten(`The language model’s rewrite was not used. ${problem}`);
  }
}
