import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import { CONTRIBUTOR, SIGNED_IN, type SignedInPolicy } from '../access/policy';
import { ReviewHistory } from './review-history';
import { ReviewQueue } from './review-queue';
import { ReviewService } from './review.service';

const EXPERT: SignedInPolicy = { ability: 'expert' };

@Controller()
export class ReviewController {
  constructor(
    private readonly queue: ReviewQueue,
    private readonly review: ReviewService,
    private readonly history: ReviewHistory,
  ) {}

  @Endpoint('GET /v1/review', EXPERT)
  waiting({ caller, query }: Input<'GET /v1/review'>): Reply<'GET /v1/review'> {
    return this.queue.list(caller, query);
  }

  @Endpoint('GET /v1/boards/:boardId/review', EXPERT)
  inspect({ params }: Input<'GET /v1/boards/:boardId/review'>): Reply<'GET /v1/boards/:boardId/review'> {
    return this.review.inspect(params.boardId);
  }

  @Endpoint('POST /v1/brands/:brandId/publish', EXPERT)
  publish({
    caller,
    params,
    body,
  }: Input<'POST /v1/brands/:brandId/publish'>): Reply<'POST /v1/brands/:brandId/publish'> {
    return this.review.publish(caller, params.brandId, body);
  }

  @Endpoint('POST /v1/brands/:brandId/request-changes', CONTRIBUTOR)
  requestChanges({
    caller,
    params,
    body,
  }: Input<'POST /v1/brands/:brandId/request-changes'>): Reply<'POST /v1/brands/:brandId/request-changes'> {
    return this.review.requestChanges(caller, params.brandId, body.comments);
  }

  @Endpoint('GET /v1/brands/:brandId/rounds', SIGNED_IN)
  rounds({ params }: Input<'GET /v1/brands/:brandId/rounds'>): Reply<'GET /v1/brands/:brandId/rounds'> {
    return this.history.rounds(params.brandId);
  }

  @Endpoint('GET /v1/brands/:brandId/versions', SIGNED_IN)
  versions({ params, query }: Input<'GET /v1/brands/:brandId/versions'>): Reply<'GET /v1/brands/:brandId/versions'> {
    return this.history.versions(params.brandId, query);
  }
}
