import { Config } from '@brandwright/config';
import type { ParsedOf, ResultOf } from '@brandwright/contracts';
import { Injectable } from '@nestjs/common';
import { ApiError } from '../../http/api-error';
import { UploadsService } from '../../uploads/uploads.service';
import { SiteReader, type Source } from './site-reader';
import { SourceReader } from './source-reader';

type Prefill = 'POST /v1/brands/:brandId/prefill';

/** Finds answers in what a firm already has. It stores nothing. */
@Injectable()
export class PrefillService {
  constructor(
    private readonly config: Config,
    private readonly uploads: UploadsService,
    private readonly sites: SiteReader,
    private readonly reader: SourceReader,
  ) {}

  async suggest(brandId: string, body: ParsedOf<Prefill, 'body'>): Promise<ResultOf<Prefill>> {
    const { notices, ...source } = await this.open(brandId, body);
    const field = body.url ? 'url' : body.text ? 'text' : 'file';
    return { suggestions: await this.reader.run(field, 'suggestAnswers', source), notices };
  }

  private async open(
    brandId: string,
    { text = '', url, upload_id: uploadId }: ParsedOf<Prefill, 'body'>,
  ): Promise<Source> {
    if (url && !this.config.settings.PREFILL_WEBSITES)
      throw new ApiError(
        403,
        'websites_off',
        'Reading websites is switched off here. Paste the text, or upload a file.',
      );
    if (url) return this.sites.read(url);
    if (!uploadId) return { pages: [await this.reader.run('text', 'readText', text)], notices: [] };
    const { bytes, contentType } = await this.uploads.takeSource(brandId, uploadId);
    const page = await this.reader.run('file', contentType === 'application/pdf' ? 'readPdf' : 'readWord', bytes);
    return { pages: [page], notices: [] };
  }
}
