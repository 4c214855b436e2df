import { cleanLine } from '@brandwright/contracts';
import { loadBuffer, type CheerioAPI } from 'cheerio';
import type { Page } from '../page';
import { readBlocks, resolve } from './html';

/** A page as its server sent it. */
export interface FetchedPage {
  address: string;
  bytes: Uint8Array;
  charset?: string;
}

const OF_OTHERS = /\b(?:cfp|napfa|finra|sipc|brokercheck|schwab|fidelity|lpl|xypn|forbes|award|badge|partner)\b/i;
const BRAND_VARIABLE =
  /--(?:colou?r-)?(?:brand|primary|secondary|accent)(?:-colou?r)?\s*:\s*(#[\da-f]{6}|#[\da-f]{3})\b/gi;

/** The picture at the head of the page that leads home or is called a logo. Those further down are mostly other firms'. */
function findLogo($: CheerioAPI, address: string): string {
  const logo = $(
    'header img, nav img, [role=banner] img, #header img, [class*=header] img, [class*=logo] img, img[class*=logo]',
  )
    .not('footer img, main img')
    .toArray()
    .find((image) => {
      const link = $(image).closest('a').attr('href');
      const words = [...Object.values(image.attribs), $(image).parent().attr('class')].join(' ').replaceAll('_', ' ');
      const leadsHome = [address, resolve('/', address), resolve('index.html', address)].includes(
        resolve(link, address),
      );
      return leadsHome || (!link && /logo/i.test(words) && !OF_OTHERS.test(words));
    });
  // A picture that loads late has a blank in its place.
  const { src, 'data-src': late, 'data-lazy-src': lazy } = logo?.attribs ?? {};
  const found = resolve(late ?? lazy ?? src, address);
  return found.startsWith('http') ? found : '';
}

/** A page of a website. Its scripts are not run. */
export function readWebPage({ address, bytes, charset }: FetchedPage): Page {
  const encoding = { transportLayerEncodingLabel: charset, defaultEncoding: 'utf-8' };
  const $ = loadBuffer(Buffer.from(bytes), { encoding });
  const meta = (selector: string): string => cleanLine($(`meta[${selector}]`).attr('content') ?? '');
  const variables = [...$('style').text().matchAll(BRAND_VARIABLE)].map(([, color = '']) => color);
  const head = {
    title: cleanLine($('title').first().text()),
    siteName: meta('property="og:site_name"'),
    logo: findLogo($, address),
    colors: [meta('name="theme-color"'), ...variables].filter(Boolean),
  };
  return { address, head, blocks: readBlocks($, address) };
}
