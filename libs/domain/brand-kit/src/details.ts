import {
  LINK_KEYS,
  LINK_LABELS,
  officeLabel,
  officesOf,
  type BrandIcon,
  type LinkKey,
  type SocialLink,
  type Styleguide,
} from '@brandwright/contracts';
import { countLines, SOCIAL_NETWORKS } from '@brandwright/questionnaire';
import type { KitContent } from './kit';
import { slugOf, uniqueIn } from './text';

/** The most of a disclosure that stays legible on each piece: as typed, and as set in a column so many em wide. */
const ROOM = {
  card: { characters: 340, lines: 3, column: 29, rows: 9 },
  letterhead: { characters: 900, lines: 6, column: 72, rows: 20 },
};

export function holdsDisclosure({ disclosure }: Styleguide, piece: keyof typeof ROOM): boolean {
  const { characters, lines, column, rows } = ROOM[piece];
  return (
    disclosure.length <= characters && disclosure.split('\n').length <= lines && countLines(disclosure, column) <= rows
  );
}

/** The disclosure in full, or where to find it. It is never cut short, which could change what it says. */
export function smallPrint(styleguide: Styleguide, piece: keyof typeof ROOM): string {
  if (holdsDisclosure(styleguide, piece)) return styleguide.disclosure;
  const { website } = styleguide.about;
  const pointer = `Please read the important disclosures at ${website}`;
  const fits = countLines(pointer, ROOM[piece].column) <= ROOM[piece].rows;
  return website && fits ? pointer : 'Please ask for the important disclosures.';
}

/** The profiles that a kit prints, in the networks' order. */
export function labeledSocials(socials: SocialLink[]): (SocialLink & { label: string })[] {
  return SOCIAL_NETWORKS.filter(({ generated }) => generated).flatMap(({ key, label }) =>
    socials.filter((social) => social.key === key).map((social) => ({ ...social, label })),
  );
}

/** An office as a kit prints it. `slug` names its files. */
export type PrintedOffice = Record<'label' | 'slug' | 'address' | 'phone', string>;

/** All the offices, the main one first. */
export function printedOffices(styleguide: Styleguide): PrintedOffice[] {
  const slugs = new Set<string>();
  return officesOf(styleguide).map((office) => {
    const label = officeLabel(office);
    const slug = uniqueIn(slugs, slugOf(label).replace(/^-|-$/g, '') || 'office');
    return { label, slug, address: office.address, phone: office.phone };
  });
}

export function labeledLinks({ links = {} }: Styleguide): { key: LinkKey; label: string; url: string }[] {
  return LINK_KEYS.flatMap((key) => (links[key] ? { key, label: LINK_LABELS[key], url: links[key] } : []));
}

/** The icons of the services that the firm offers. The rest of the set names no service. */
export function serviceIcons({ styleguide, practice }: Pick<KitContent, 'styleguide' | 'practice'>): BrandIcon[] {
  return styleguide.icons.filter((icon) => practice.services.some(({ key }) => key === icon.key));
}

/** The parts that are there, with `separator` between them. */
export function joined(parts: string[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}

export function paragraphsOf(text: string): string[] {
  return text.split(/\n\s*\n/).filter(Boolean);
}
