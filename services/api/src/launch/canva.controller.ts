import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import { CONTRIBUTOR, SIGNED_IN, type SignedInPolicy } from '../access/policy';
import { CanvaLinking } from './canva-linking';
import { CanvaUploads } from './canva-uploads';

const ACCOUNT_HOLDER: SignedInPolicy = { ...SIGNED_IN, inPerson: true };
const UPLOADER: SignedInPolicy = { ...CONTRIBUTOR, inPerson: true };

@Controller()
export class CanvaController {
  constructor(
    private readonly linking: CanvaLinking,
    private readonly uploads: CanvaUploads,
  ) {}

  @Endpoint('GET /v1/canva', SIGNED_IN)
  status({ caller }: Input<'GET /v1/canva'>): Reply<'GET /v1/canva'> {
    return this.linking.status(caller);
  }

  @Endpoint('POST /v1/canva/authorize', UPLOADER)
  authorize({ caller, body }: Input<'POST /v1/canva/authorize'>): Reply<'POST /v1/canva/authorize'> {
    return this.linking.begin(caller, body.brand_id);
  }

  @Endpoint('POST /v1/canva/connect', UPLOADER)
  connect({ caller, body }: Input<'POST /v1/canva/connect'>): Reply<'POST /v1/canva/connect'> {
    return this.linking.finish(caller, body);
  }

  @Endpoint('POST /v1/canva/disconnect', ACCOUNT_HOLDER)
  disconnect({ caller }: Input<'POST /v1/canva/disconnect'>): Reply<'POST /v1/canva/disconnect'> {
    return this.linking.disconnect(caller);
  }

  @Endpoint('POST /v1/brands/:brandId/canva', UPLOADER)
  upload({ caller, params }: Input<'POST /v1/brands/:brandId/canva'>): Reply<'POST /v1/brands/:brandId/canva'> {
    return this.uploads.start(caller, params.brandId);
  }

  @Endpoint('GET /v1/brands/:brandId/canva', SIGNED_IN)
  lastUpload({ caller, params }: Input<'GET /v1/brands/:brandId/canva'>): Reply<'GET /v1/brands/:brandId/canva'> {
    return this.uploads.last(caller, params.brandId);
  }
}
