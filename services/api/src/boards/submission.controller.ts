import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import { CONTRIBUTOR } from '../access/policy';
import { SubmissionService } from './submission.service';

@Controller()
export class SubmissionController {
  constructor(private readonly submission: SubmissionService) {}

  @Endpoint('POST /v1/brands/:brandId/submit', CONTRIBUTOR)
  submit({ caller, params, body }: Input<'POST /v1/brands/:brandId/submit'>): Reply<'POST /v1/brands/:brandId/submit'> {
    return this.submission.submit(caller, params.brandId, body);
  }
}
