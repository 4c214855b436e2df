import { Database } from '@brandwright/database';
import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import { CONTRIBUTOR } from '../access/policy';
import { readErased } from './erased-answers';

type Call = 'GET /v1/brands/:brandId/erased-answers';

@Controller()
export class ErasedAnswersController {
  constructor(private readonly database: Database) {}

  @Endpoint('GET /v1/brands/:brandId/erased-answers', CONTRIBUTOR)
  read({ params }: Input<Call>): Reply<Call> {
    return readErased(this.database, params.brandId);
  }
}
