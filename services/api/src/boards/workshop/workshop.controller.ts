import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../../access/endpoint';
import { CONTRIBUTOR, SIGNED_IN } from '../../access/policy';
import { FavoriteLogos } from './favorite-logos';
import { WorkshopService } from './workshop.service';

const SKETCH = 'POST /v1/boards/:boardId/logo-sketch';
const SHUFFLE = 'POST /v1/boards/:boardId/logo-shuffle';
const SYMBOLS = 'POST /v1/boards/:boardId/logo-symbols';
const FAVORITES = 'GET /v1/brands/:brandId/favorite-logos';
const KEEP = 'POST /v1/brands/:brandId/favorite-logos';

@Controller()
export class WorkshopController {
  constructor(
    private readonly workshop: WorkshopService,
    private readonly favorites: FavoriteLogos,
  ) {}

  @Endpoint(SKETCH, CONTRIBUTOR)
  sketch({ params, body }: Input<typeof SKETCH>): Reply<typeof SKETCH> {
    return this.workshop.sketch(params.boardId, body.design);
  }

  @Endpoint(SHUFFLE, CONTRIBUTOR)
  shuffle({ params, body }: Input<typeof SHUFFLE>): Reply<typeof SHUFFLE> {
    return this.workshop.shuffle(params.boardId, body);
  }

  @Endpoint(SYMBOLS, CONTRIBUTOR)
  symbols({ params, body }: Input<typeof SYMBOLS>): Reply<typeof SYMBOLS> {
    return this.workshop.symbols(params.boardId, body);
  }

  @Endpoint(FAVORITES, SIGNED_IN)
  async list({ params }: Input<typeof FAVORITES>): Reply<typeof FAVORITES> {
    return { favorites: await this.favorites.list(params.brandId) };
  }

  @Endpoint(KEEP, CONTRIBUTOR)
  async keep({ params, body }: Input<typeof KEEP>): Reply<typeof KEEP> {
    return { favorites: await this.favorites.set(params.brandId, body.design, body.keep) };
  }
}
