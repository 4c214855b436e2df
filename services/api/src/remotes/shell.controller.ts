import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type PublicInput, type Reply } from '../access/endpoint';
import { Sessions } from '../identity/sessions';
import { Failures } from './failures';
import { LiveReleases, mayPreview } from './live-releases';

/** What concerns one browser: the releases that it loads, and how they fare there. */
@Controller()
export class ShellController {
  constructor(
    private readonly sessions: Sessions,
    private readonly live: LiveReleases,
    private readonly failures: Failures,
  ) {}

  @Endpoint('GET /v1/remotes', 'public')
  async list({ request }: PublicInput<'GET /v1/remotes'>): Reply<'GET /v1/remotes'> {
    return this.live.list(await this.sessions.findCaller(request.cookies));
  }

  @Endpoint('POST /v1/remotes/:name/preview', { ability: 'manageReleases' })
  preview({ caller, params, body }: Input<'POST /v1/remotes/:name/preview'>): Promise<void> {
    return this.live.preview(caller, params.name, body.release);
  }

  @Endpoint('POST /v1/remote-previews/end', { ability: 'view', when: mayPreview })
  endPreviews({ caller }: Input<'POST /v1/remote-previews/end'>): Promise<void> {
    return this.live.endPreviews(caller);
  }

  @Endpoint('POST /v1/remotes/:name/failures', 'public')
  async reportFailure({ params, body, request }: PublicInput<'POST /v1/remotes/:name/failures'>): Promise<void> {
    const caller = await this.sessions.findCaller(request.cookies);
    return this.failures.report(params.name, body, request.ip ?? '', caller);
  }
}
