import type { Size } from '../pictures/pictures';
import type { Seen } from '../plan/reads';

/** A picture of the site, by its path from the pages. */
export interface SitePicture extends Size {
  path: string;
}

export interface Link {
  label: string;
  url: string;
}

export type SiteBrand = Seen<'website'>;

/** What the pages are written from. */
export interface Site {
  brand: SiteBrand;
  logo: SitePicture;
  footerLogo: SitePicture;
  /** Empty when all of the brand's pictures belong to a photo library. */
  scenes: SitePicture[];
  services: { label: string; icon: SitePicture }[];
  /** By a member's slug. */
  portraits: Map<string, SitePicture>;
  navigation: Link[];
  contactUrl: string;
}
