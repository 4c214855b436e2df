import type { ColorTone, PrefillSuggestion } from '@brandwright/contracts';
import { oklch } from 'culori';
import { suggest, whole, type Line } from '../outline';

/** A site's logo, once it has proved to be a picture. */
export interface SiteLogo {
  address: string;
  dataUrl: string;
  /** Its flat colours, most used first. */
  colors: string[];
}

/** The tone that people would call a colour. Black, white and grey are on every site, and say nothing. */
function toneOf(color: string): ColorTone | undefined {
  const { l: lightness = 1, c: chroma = 0, h: hue = 0 } = oklch(color) ?? {};
  if (chroma < 0.035 || lightness > 0.9) return undefined;
  if (hue >= 345 || hue < 33) return lightness < 0.45 ? 'burgundy' : 'red';
  if (hue < 110 && (lightness < 0.52 || chroma < 0.07)) return 'earth';
  if (hue < 110) return hue < 67 ? 'orange' : 'gold';
  if (hue < 222) return hue < 175 ? 'green' : 'teal';
  return hue < 285 ? (lightness < 0.42 ? 'navy' : 'blue') : 'purple';
}

/** What a firm may want to keep of its site's brand: the logo, up to two colours and the headline. */
export function readLook(lines: Line[], declared: string[], logo?: SiteLogo): PrefillSuggestion[] {
  const [first] = lines;
  if (!first?.page) return [];
  const from = (text: string): { text: string; line: Line } => ({ text, line: first });
  const colors = [
    ...(logo?.colors ?? []).map((color) => ({ tone: toneOf(color), quote: `${color}, in the logo` })),
    ...declared.map((color) => ({ tone: toneOf(color), quote: `${color}, in the site’s styles` })),
  ].filter(({ tone }, at, all) => tone && all.findIndex((other) => other.tone === tone) === at);
  const headline = lines.find(
    ({ level = 9, zone, page, topic }) => level <= 2 && !zone && !topic && page === first.page,
  );
  const isSaying =
    headline && /^(?!Welcome)(?:\S+ ){2,12}\S+$/.test(headline.text) && /(?:^| )\p{Ll}|\.$/u.test(headline.text);
  return [
    ...(logo ? [suggest('existing_assets.logo', logo.dataUrl, from(logo.address))] : []),
    ...colors.slice(0, 2).map(({ tone = '', quote }) => suggest('colors', tone, from(quote))),
    ...(isSaying ? [suggest('language_to_keep', `Our website opens with “${headline.text}”`, whole(headline))] : []),
  ];
}
