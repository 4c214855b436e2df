import { Config } from '@brandwright/config';
import { Injectable } from '@nestjs/common';
import axios, { isAxiosError, isCancel, type AxiosInstance } from 'axios';
import {
  RequestFilteringHttpAgent,
  RequestFilteringHttpsAgent,
  type RequestFilteringAgentOptions,
} from 'request-filtering-agent';
import { invalid, megabytes } from '../../http/api-error';

const MOST_BYTES = 3 * 1024 * 1024;
const MOST_REDIRECTS = 5;
const SECONDS = 10;

/** What an address led to. */
export interface Fetched {
  /** After any redirects. */
  address: string;
  bytes: Buffer;
  type: string;
  charset?: string;
}

function causeOf(error: unknown): string {
  if (isCancel(error)) return 'did not answer in the time that was left';
  if (!isAxiosError(error)) throw error;
  if (error.response && error.response.status >= 300) return `answered with the error ${error.response.status}`;
  if (/is not allowed/.test(error.message)) return 'leads to a private address, and only public websites are read';
  if (/maxContentLength/.test(error.message)) return `leads to more than the limit of ${megabytes(MOST_BYTES)}`;
  if (error.code === 'ERR_FR_TOO_MANY_REDIRECTS') return `redirects more than ${MOST_REDIRECTS} times`;
  return /CERT|SSL|EPROTO/.test(error.code ?? '') ? 'has no valid certificate' : 'could not be reached';
}

/** Fetches from the public web. The agents judge the address of every connection, so a redirect or a name cannot get round them. */
@Injectable()
export class WebClient {
  private readonly http: AxiosInstance;

  constructor(config: Config) {
    const allowed = config.settings.PREFILL_PRIVATE_ADDRESSES;
    const rules: RequestFilteringAgentOptions = {
      allowPrivateIPAddress: allowed.length > 0,
      filter: (address, { range }) => range === 'unicast' || allowed.includes(address),
    };
    this.http = axios.create({
      httpAgent: new RequestFilteringHttpAgent(rules),
      httpsAgent: new RequestFilteringHttpsAgent(rules),
      // Through a proxy, the agents would see only the proxy's address.
      proxy: false,
      maxRedirects: MOST_REDIRECTS,
      maxContentLength: MOST_BYTES,
      responseType: 'arraybuffer',
      headers: { Accept: 'text/html, */*;q=0.8', 'User-Agent': 'Mozilla/5.0 (compatible; Brandwright)' },
    });
  }

  /** Gives up at `deadline`, and at a redirect that `mayFollow` refuses. */
  async get(
    url: string,
    deadline: AbortSignal,
    mayFollow: (address: string) => boolean = () => true,
  ): Promise<Fetched> {
    if (!/^https?:/.test(url)) throw invalid('url', 'must be a web address');
    let address = url;
    // Held until the end, because `AbortSignal.any` lets Node collect a timeout, which then never fires.
    const timeout = AbortSignal.timeout(SECONDS * 1000);
    const { data, headers } = await this.http
      .get<Buffer>(url, {
        signal: AbortSignal.any([deadline, timeout]),
        beforeRedirect({ href }) {
          address = String(href);
          if (!mayFollow(address)) throw new Error('The redirect leaves the site.');
        },
      })
      .catch((error: unknown) => {
        throw invalid('url', timeout.aborted ? `did not answer within ${SECONDS} seconds` : causeOf(error));
      });
    const type = String(headers['content-type'] ?? '');
    return { address, bytes: data, type, charset: /charset="?([\w-]+)/i.exec(type)?.[1] };
  }
}
