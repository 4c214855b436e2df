import { Storage } from '@brandwright/storage';
import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type PublicInput, type Reply } from '../access/endpoint';
import { CONTRIBUTOR, SIGNED_IN } from '../access/policy';
import { sendFile } from '../http/send-file';
import { LogosService } from './logos.service';
import { UploadsService } from './uploads.service';

@Controller()
export class UploadsController {
  constructor(
    private readonly uploads: UploadsService,
    private readonly logos: LogosService,
    private readonly storage: Storage,
  ) {}

  @Endpoint('POST /v1/uploads', CONTRIBUTOR)
  begin({ caller, body }: Input<'POST /v1/uploads'>): Reply<'POST /v1/uploads'> {
    return this.uploads.begin(caller, body);
  }

  @Endpoint('PUT /v1/uploads/:uploadId/content', 'public')
  receive({ params, query, readBytes }: PublicInput<'PUT /v1/uploads/:uploadId/content'>): Promise<void> {
    return this.uploads.receive(params.uploadId, query.token, readBytes);
  }

  @Endpoint('POST /v1/uploads/:uploadId/complete', CONTRIBUTOR)
  complete({ params }: Input<'POST /v1/uploads/:uploadId/complete'>): Reply<'POST /v1/uploads/:uploadId/complete'> {
    return this.uploads.complete(params.uploadId);
  }

  @Endpoint('GET /v1/uploads/:uploadId/logo', SIGNED_IN)
  logo({ params }: Input<'GET /v1/uploads/:uploadId/logo'>): Reply<'GET /v1/uploads/:uploadId/logo'> {
    return this.logos.describe(params.uploadId);
  }

  @Endpoint('POST /v1/uploads/:uploadId/logo', CONTRIBUTOR)
  adjust({ caller, params, body }: Input<'POST /v1/uploads/:uploadId/logo'>): Reply<'POST /v1/uploads/:uploadId/logo'> {
    return this.logos.adjust(caller, params.uploadId, body);
  }

  @Endpoint('GET /v1/uploads/:uploadId/file', SIGNED_IN)
  async file({ params, response }: Input<'GET /v1/uploads/:uploadId/file'>): Promise<void> {
    const { shown, picture } = await this.uploads.content(params.uploadId);
    const attachment = picture ? undefined : shown.file;
    await sendFile(response, await this.storage.open(shown.key), { contentType: shown.contentType, attachment });
  }

  @Endpoint('GET /v1/uploads/:uploadId/file.png', SIGNED_IN)
  async png({ params, response }: Input<'GET /v1/uploads/:uploadId/file.png'>): Promise<void> {
    await sendFile(response, await this.uploads.pictureAs(params.uploadId, 'png'), { contentType: 'image/png' });
  }

  @Endpoint('GET /v1/uploads/:uploadId/file.jpg', SIGNED_IN)
  async jpg({ params, response }: Input<'GET /v1/uploads/:uploadId/file.jpg'>): Promise<void> {
    await sendFile(response, await this.uploads.pictureAs(params.uploadId, 'jpeg'), { contentType: 'image/jpeg' });
  }

  @Endpoint('GET /v1/uploads/:uploadId/original', SIGNED_IN)
  async original({ params, response }: Input<'GET /v1/uploads/:uploadId/original'>): Promise<void> {
    const { key, contentType, file } = (await this.uploads.content(params.uploadId)).original;
    await sendFile(response, await this.storage.open(key), { contentType, attachment: file });
  }
}
