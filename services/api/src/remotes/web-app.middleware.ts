import { apiSegments } from '@brandwright/contracts';
import { Injectable, type NestMiddleware } from '@nestjs/common';
import type { NextFunction, Request, Response } from 'express';
import { contentType, lookup } from 'mime-types';
import { ApiError, notFound } from '../http/api-error';
import { styleNonce } from '../http/middleware';
import { SHELL } from './build';
import { ReleaseFiles, type Encoding } from './release-files';
import { releaseBase, Releases } from './releases';

const API_SEGMENTS = apiSegments();

/** Answers what the API does not: the files of releases, and the shell's page at every other address. */
@Injectable()
export class WebAppMiddleware implements NestMiddleware {
  constructor(
    private readonly releases: Releases,
    private readonly files: ReleaseFiles,
  ) {}

  use(request: Request, response: Response, next: NextFunction): Promise<void> | void {
    const [path = ''] = request.originalUrl.split('?');
    const [, segment = ''] = path.split('/');
    if (!['GET', 'HEAD'].includes(request.method) || API_SEGMENTS.has(segment)) return next();
    return segment === 'remotes' ? this.sendReleaseFile(path, request, response) : this.sendPage(response);
  }

  private async sendReleaseFile(address: string, request: Request, response: Response): Promise<void> {
    const [, name = '', release = '', path = ''] = /^\/remotes\/([\w-]+)\/(\w+)\/(.+)$/.exec(address) ?? [];
    const encoding = (request.acceptsEncodings('br') || request.acceptsEncodings('gzip') || 'identity') as Encoding;
    const bytes = await this.files.read({ name, release, path, encoding });
    if (!bytes) throw notFound();
    if (encoding !== 'identity') response.setHeader('Content-Encoding', encoding);
    response.vary('Accept-Encoding').set({
      'Content-Type': contentType(lookup(path) || 'application/octet-stream'),
      'Cache-Control': 'public, max-age=31536000, immutable',
    });
    response.send(bytes);
  }

  private async sendPage(response: Response): Promise<void> {
    const release = (await this.releases.liveShell())?.id;
    const page = release && (await this.files.read({ name: SHELL, release, path: 'index.html', encoding: 'identity' }));
    if (!page) throw new ApiError(503, 'not_built', 'The web application has not been built. Run `npm run build`.');
    const html = page.toString().replaceAll('__BASE__', releaseBase(SHELL, release));
    response.type('html').send(html.replaceAll('__NONCE__', styleNonce(response)));
  }
}
