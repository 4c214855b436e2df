import { Kits } from '@brandwright/brands';
import { Storage } from '@brandwright/storage';
import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import { CONTRIBUTOR, SIGNED_IN } from '../access/policy';
import { notFound } from '../http/api-error';
import { sendFile } from '../http/send-file';
import { KitDownloads } from './kit-downloads';
import { KitsService } from './kits.service';
import { OwnFilesService } from './own-files.service';

@Controller()
export class KitsController {
  constructor(
    private readonly kits: KitsService,
    private readonly ownFiles: OwnFilesService,
    private readonly stored: Kits,
    private readonly downloads: KitDownloads,
    private readonly storage: Storage,
  ) {}

  @Endpoint('GET /v1/assets/:brandId', SIGNED_IN)
  list({ params }: Input<'GET /v1/assets/:brandId'>): Reply<'GET /v1/assets/:brandId'> {
    return this.kits.list(params.brandId);
  }

  @Endpoint('POST /v1/assets/:brandId/override', CONTRIBUTOR)
  override({ caller, params, body }: Input<'POST /v1/assets/:brandId/override'>): Promise<void> {
    return this.ownFiles.override(caller, params.brandId, body.asset_id, body);
  }

  @Endpoint('POST /v1/assets/:brandId/add', CONTRIBUTOR)
  add({ caller, params, body }: Input<'POST /v1/assets/:brandId/add'>): Promise<void> {
    return this.ownFiles.add(caller, params.brandId, body.files);
  }

  @Endpoint('POST /v1/assets/:brandId/confirm', CONTRIBUTOR)
  confirm({ caller, params, body }: Input<'POST /v1/assets/:brandId/confirm'>): Promise<void> {
    return this.ownFiles.confirm(caller, params.brandId, body.asset_id, body.version);
  }

  @Endpoint('POST /v1/assets/:brandId/revert', CONTRIBUTOR)
  revert({ caller, params, body }: Input<'POST /v1/assets/:brandId/revert'>): Promise<void> {
    return this.ownFiles.revert(caller, params.brandId, body.asset_id);
  }

  @Endpoint('POST /v1/brands/:brandId/regen', CONTRIBUTOR)
  regenerate({ caller, params }: Input<'POST /v1/brands/:brandId/regen'>): Promise<void> {
    return this.kits.regenerate(caller, params.brandId);
  }

  @Endpoint('GET /v1/kits/:kitId/files/:assetId', SIGNED_IN)
  async file({ params, response }: Input<'GET /v1/kits/:kitId/files/:assetId'>): Promise<void> {
    await this.downloads.send(response, await this.stored.get(params.kitId), params.assetId);
  }

  @Endpoint('GET /v1/kits/:kitId/thumbnails/:assetId', SIGNED_IN)
  async thumbnail({ params, response }: Input<'GET /v1/kits/:kitId/thumbnails/:assetId'>): Promise<void> {
    const { files } = await this.stored.get(params.kitId);
    const thumbnailKey = files.find(({ id }) => id === params.assetId)?.thumbnailKey;
    if (!thumbnailKey) throw notFound();
    await sendFile(response, await this.storage.open(thumbnailKey), { contentType: 'image/webp' });
  }
}
