import { COLOR_KEYS, darkGround, type BrandSummary } from '@brandwright/contracts';
import { messagingOf, type BrandContent } from './messaging-of';

/** What a list shows of a version. */
export function toPreview(version: BrandContent): BrandSummary['preview'] {
  const { styleguide } = version;
  const [logo] = styleguide.logos;
  if (!logo) return null;
  return {
    logo: (logo.layout === 'uploaded' ? logo.png : (logo.svg ?? logo.png)).url,
    ground: logo.ground === 'dark' ? darkGround(styleguide) : styleguide.palette.paper,
    colors: COLOR_KEYS.map((key) => styleguide.colors[key]),
    tagline: messagingOf(version).copy.tagline,
  };
}
