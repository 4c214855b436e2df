import { COMMON_PROMPT } from '@brandwright/copywriter';
import { LanguageModel } from '@brandwright/model';
import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../../access/endpoint';
import { CONTRIBUTOR, SIGNED_IN, type SignedInPolicy } from '../../access/policy';
import { CopySources } from './copy-sources';
import { FactProposals } from './fact-proposals';
import { GenerationService } from './generation.service';
import { Writer } from './writer';

const PEOPLE_EDITOR: SignedInPolicy = { ability: 'editPeople' };

@Controller()
export class WritingController {
  constructor(
    private readonly generation: GenerationService,
    private readonly sources: CopySources,
    private readonly proposals: FactProposals,
    private readonly writer: Writer,
    private readonly model: LanguageModel,
  ) {}

  @Endpoint('POST /v1/generation/messaging', CONTRIBUTOR)
  messaging({ caller, scope, body }: Input<'POST /v1/generation/messaging'>): Reply<'POST /v1/generation/messaging'> {
    return this.generation.messaging(caller, scope.orgId, body);
  }

  @Endpoint('POST /v1/generation/messaging/bio', PEOPLE_EDITOR)
  bio({ caller, scope, body }: Input<'POST /v1/generation/messaging/bio'>): Reply<'POST /v1/generation/messaging/bio'> {
    return this.generation.bio(caller, scope.orgId, body);
  }

  @Endpoint('GET /v1/generation/defaults', { ability: 'tuneGeneration' })
  async defaults(): Reply<'GET /v1/generation/defaults'> {
    return { commonPrompt: COMMON_PROMPT, model: this.model.name };
  }

  @Endpoint('GET /v1/brands/:brandId/writing', SIGNED_IN)
  status({ params }: Input<'GET /v1/brands/:brandId/writing'>): Reply<'GET /v1/brands/:brandId/writing'> {
    return this.writer.status(params.brandId);
  }

  @Endpoint('POST /v1/brands/:brandId/writing', CONTRIBUTOR)
  askAgain({ params }: Input<'POST /v1/brands/:brandId/writing'>): Reply<'POST /v1/brands/:brandId/writing'> {
    return this.writer.askAgain(params.brandId);
  }

  @Endpoint('GET /v1/brands/:brandId/writing/context', SIGNED_IN)
  context({
    params,
  }: Input<'GET /v1/brands/:brandId/writing/context'>): Reply<'GET /v1/brands/:brandId/writing/context'> {
    return this.sources.context(params.brandId);
  }

  @Endpoint('GET /v1/brands/:brandId/writing/sources', SIGNED_IN)
  facts({
    params,
  }: Input<'GET /v1/brands/:brandId/writing/sources'>): Reply<'GET /v1/brands/:brandId/writing/sources'> {
    return this.sources.facts(params.brandId);
  }

  @Endpoint('POST /v1/facts/proposals', CONTRIBUTOR)
  propose({ scope, body }: Input<'POST /v1/facts/proposals'>): Reply<'POST /v1/facts/proposals'> {
    return this.proposals.propose(scope.orgId, body.survey_answers);
  }
}
