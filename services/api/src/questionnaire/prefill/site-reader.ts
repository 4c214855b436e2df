import type { Page, SiteLogo } from '@brandwright/prefill';
import { isSameSite } from '@brandwright/prefill/same-site';
import { Injectable } from '@nestjs/common';
import { ApiError, invalid } from '../../http/api-error';
import { FileInspector } from '../../uploads/file-inspector';
import { SourceReader } from './source-reader';
import { WebClient, type Fetched } from './web-client';

const MOST_PAGES = 12;
const PAGES_AT_ONCE = 4;
const SECONDS = 30;
const LEAST_CHARACTERS = 100;

/** A source, ready for its answers to be found. */
export interface Source {
  pages: Page[];
  logo?: SiteLogo;
  notices: string[];
}

function toUrl(typed: string): string {
  const url = URL.parse(/^[a-z]+:\/\//i.test(typed) ? typed : `https://${typed}`);
  // An email address parses as a user name at a host.
  if (!url || url.username || url.password) throw invalid('url', 'must be a web address, such as yourfirm.com');
  return url.href;
}

/** Reads a firm's home page, the few pages of the same site that tell most, and its logo. */
@Injectable()
export class SiteReader {
  constructor(
    private readonly web: WebClient,
    private readonly reader: SourceReader,
    private readonly inspector: FileInspector,
  ) {}

  async read(typed: string): Promise<Source> {
    const deadline = AbortSignal.timeout(SECONDS * 1000);
    const first = await this.web.get(toUrl(typed), deadline);
    if (first.type.includes('pdf'))
      return { pages: [await this.reader.run('url', 'readPdf', first.bytes)], notices: [] };
    const home = await this.toPage(first);
    const source: Source = { pages: [home], notices: [] };
    // A firm with one page that fails still has the others.
    const orNotice = <Result>(what: string, reading: Promise<Result>): Promise<Result | undefined> =>
      reading.catch((error: unknown) => {
        if (!(error instanceof ApiError)) throw error;
        source.notices.push(`${what} was not read: it ${error.message.replace(/^\w+: /, '')}.`);
        return undefined;
      });

    if (home.head?.logo) source.logo = await orNotice('The logo', this.readLogo(home.head.logo, deadline));
    const tried = new Set([home.address]);
    while (tried.size < MOST_PAGES && !deadline.aborted) {
      const wanted = (await this.reader.run('url', 'choosePages', source.pages)).filter(
        (address) => !tried.has(address),
      );
      const next = wanted.slice(0, Math.min(PAGES_AT_ONCE, MOST_PAGES - tried.size));
      if (next.length === 0) break;
      const reading = next.map((address) => {
        tried.add(address);
        const fetching = this.web.get(address, deadline, (target) => isSameSite(target, home.address));
        return orNotice(
          address,
          fetching.then((fetched) => this.toPage(fetched)),
        );
      });
      for (const page of await Promise.all(reading))
        if (page && !source.pages.some(({ address }) => address === page.address)) source.pages.push(page);
    }
    if (deadline.aborted) source.notices.push(`We stopped reading the site after ${SECONDS} seconds.`);
    if (source.pages.flatMap(({ blocks }) => blocks.map(({ text }) => text)).join('').length < LEAST_CHARACTERS)
      throw invalid('url', 'shows next to no text without a browser. Copy the text from its pages, and paste that');
    return source;
  }

  private async toPage({ type, ...fetched }: Fetched): Promise<Page> {
    if (!type.includes('html')) throw invalid('url', 'is no web page');
    return this.reader.run('url', 'readWebPage', fetched);
  }

  /** It is often on another host, where the site's builder keeps pictures. */
  private async readLogo(address: string, deadline: AbortSignal): Promise<SiteLogo> {
    const { bytes } = await this.web.get(address, deadline);
    const { original, picture } = await this.inspector.inspect(bytes, 'logo');
    const dataUrl = `data:${original.contentType};base64,${Buffer.from(original.bytes).toString('base64')}`;
    return { address, dataUrl, colors: picture?.colors ?? [] };
  }
}
