import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type PublicInput, type Reply } from '../access/endpoint';
import { CONTRIBUTOR, SIGNED_IN } from '../access/policy';
import { PartnersService } from './partners.service';
import { SharesService } from './shares.service';
import { VendorService } from './vendor.service';

@Controller()
export class LaunchController {
  constructor(
    private readonly partners: PartnersService,
    private readonly shares: SharesService,
    private readonly vendor: VendorService,
  ) {}

  @Endpoint('GET /v1/partners', SIGNED_IN)
  listPartners(): Awaited<Reply<'GET /v1/partners'>> {
    return this.partners.list();
  }

  @Endpoint('POST /v1/brands/:brandId/setprovider', CONTRIBUTOR)
  setProvider({
    caller,
    params,
    body,
  }: Input<'POST /v1/brands/:brandId/setprovider'>): Reply<'POST /v1/brands/:brandId/setprovider'> {
    return this.partners.choose(caller, params.brandId, body.provider);
  }

  @Endpoint('GET /v1/brands/:brandId/outgoing-kit', SIGNED_IN)
  outgoingKit({
    params,
  }: Input<'GET /v1/brands/:brandId/outgoing-kit'>): Reply<'GET /v1/brands/:brandId/outgoing-kit'> {
    return this.shares.describeOutgoing(params.brandId);
  }

  @Endpoint('GET /v1/brands/:brandId/shares', SIGNED_IN)
  listShares({ params }: Input<'GET /v1/brands/:brandId/shares'>): Reply<'GET /v1/brands/:brandId/shares'> {
    return this.shares.list(params.brandId);
  }

  @Endpoint('POST /v1/brands/:brandId/shares', CONTRIBUTOR)
  share({ caller, params, body }: Input<'POST /v1/brands/:brandId/shares'>): Reply<'POST /v1/brands/:brandId/shares'> {
    return this.shares.create(caller, params.brandId, body);
  }

  @Endpoint('POST /v1/brands/:brandId/shares/:shareId/revoke', CONTRIBUTOR)
  revoke({ caller, params }: Input<'POST /v1/brands/:brandId/shares/:shareId/revoke'>): Promise<void> {
    return this.shares.revoke(caller, params.brandId, params.shareId);
  }

  @Endpoint('GET /v1/share/:token', 'public')
  view({ params }: PublicInput<'GET /v1/share/:token'>): Reply<'GET /v1/share/:token'> {
    return this.vendor.view(params.token);
  }

  @Endpoint('GET /v1/share/:token/pictures/:name', 'public')
  picture({ params, response }: PublicInput<'GET /v1/share/:token/pictures/:name'>): Promise<void> {
    return this.vendor.sendPicture(response, params.token, params.name);
  }

  @Endpoint('GET /v1/share/:token/files/:assetId', 'public')
  file({ params, response }: PublicInput<'GET /v1/share/:token/files/:assetId'>): Promise<void> {
    return this.vendor.sendFile(response, params.token, params.assetId);
  }
}
