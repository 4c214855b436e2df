import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import { CONTRIBUTOR, SIGNED_IN } from '../access/policy';
import { AnswersService } from './answers.service';
import { BrandsService } from './brands.service';

@Controller()
export class BrandsController {
  constructor(
    private readonly brands: BrandsService,
    private readonly answers: AnswersService,
  ) {}

  @Endpoint('GET /v1/brands/list', SIGNED_IN)
  list({ caller, query }: Input<'GET /v1/brands/list'>): Reply<'GET /v1/brands/list'> {
    return this.brands.list(caller, query);
  }

  @Endpoint('POST /v1/brands/start', CONTRIBUTOR)
  start({ caller, scope }: Input<'POST /v1/brands/start'>): Reply<'POST /v1/brands/start'> {
    return this.brands.start(caller, scope.orgId);
  }

  @Endpoint('POST /v1/brands/create', { ability: 'createBrands' })
  create({ caller, body }: Input<'POST /v1/brands/create'>): Reply<'POST /v1/brands/create'> {
    return this.brands.create(caller, body.org_id);
  }

  @Endpoint('GET /v1/brands/:brandId', SIGNED_IN)
  get({ caller, params }: Input<'GET /v1/brands/:brandId'>): Reply<'GET /v1/brands/:brandId'> {
    return this.brands.get(caller, params.brandId);
  }

  @Endpoint('POST /v1/brands/:brandId', CONTRIBUTOR)
  save({ caller, params, body }: Input<'POST /v1/brands/:brandId'>): Reply<'POST /v1/brands/:brandId'> {
    return this.answers.save(caller, params.brandId, body);
  }
}
