import { Controller } from '@nestjs/common';
import { Endpoint, type PublicInput, type Reply } from '../access/endpoint';
import { Sessions } from '../identity/sessions';
import { KitDownloads } from '../kits/kit-downloads';
import { LinkedBrands } from './linked-brands';
import { OfficerService } from './officer.service';
import { RecordExport } from './record-export';

/** What a compliance officer can do with a link, and no account. */
@Controller()
export class OfficerController {
  constructor(
    private readonly officer: OfficerService,
    private readonly linked: LinkedBrands,
    private readonly downloads: KitDownloads,
    private readonly recordExport: RecordExport,
    private readonly sessions: Sessions,
  ) {}

  @Endpoint('GET /v1/approve/:token', 'public')
  async view({ params, request }: PublicInput<'GET /v1/approve/:token'>): Reply<'GET /v1/approve/:token'> {
    return this.officer.view(params.token, await this.sessions.findCaller(request.cookies));
  }

  @Endpoint('POST /v1/approve/:token', 'public')
  async decide({ params, body, request }: PublicInput<'POST /v1/approve/:token'>): Reply<'POST /v1/approve/:token'> {
    return this.officer.decide(params.token, body, await this.sessions.findCaller(request.cookies));
  }

  @Endpoint('GET /v1/approve/:token/pictures/:name', 'public')
  async picture({ params, response }: PublicInput<'GET /v1/approve/:token/pictures/:name'>): Promise<void> {
    await this.linked.sendPicture(
      response,
      await this.officer.version(await this.officer.open(params.token)),
      params.name,
    );
  }

  @Endpoint('GET /v1/approve/:token/files/:assetId', 'public')
  async file({ params, response }: PublicInput<'GET /v1/approve/:token/files/:assetId'>): Promise<void> {
    await this.downloads.send(response, await this.officer.open(params.token), params.assetId, true);
  }

  @Endpoint('GET /v1/approve/:token/record', 'public')
  async record({ params, response }: PublicInput<'GET /v1/approve/:token/record'>): Promise<void> {
    const request = await this.officer.open(params.token);
    await this.recordExport.send(response, request, `The holder of the link sent to ${request.sentTo}`);
  }
}
