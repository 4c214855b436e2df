import type { CheckedBrand } from '@brandwright/compliance';
import type { BrandIcon, BrandImage, Copy, FindingOverride, Logo, Messaging, Styleguide } from '@brandwright/contracts';
import {
  holdsDisclosure,
  labeledLinks,
  labeledSocials,
  printedOffices,
  serviceIcons,
  smallPrint,
  type PrintedOffice,
} from '../details';
import type { KitContent, Practice } from '../kit';
import { ownImages, recommendedLogo } from '../pictures/brand-pictures';
import { describeTeam, type Member } from '../team';
import { cleanTexts } from '../text';

type Printed = 'card' | 'letterhead';

/** A version as its files print it. `READS` says which of these each producer is handed. */
export interface KitBrand extends Omit<Styleguide, 'offices' | 'people' | 'socials' | 'links'> {
  /** The recommended one. */
  logo: Logo;
  /** The pictures that a kit may hold. */
  images: BrandImage[];
  /** Those that it may only link to. */
  photographs: (NonNullable<BrandImage['credit']> & { alt: string })[];
  /** The icons of the services that the firm offers. */
  services: BrandIcon[];
  offices: PrintedOffice[];
  links: ReturnType<typeof labeledLinks>;
  people: Member[];
  socials: ReturnType<typeof labeledSocials>;
  smallPrint: Record<Printed, string>;
  /** Whether that is the whole disclosure. */
  inFull: Record<Printed, boolean>;
  copy: Copy;
  messaging: Pick<Messaging, 'copy' | 'passages' | 'source'>;
  practice: Practice;
  reasons: FindingOverride[];
  /** The people as the compliance check reads them. */
  checkedPeople: CheckedBrand['styleguide']['people'];
}

export function toKitBrand(content: KitContent): KitBrand {
  const { styleguide, messaging, practice, reasons = [] } = cleanTexts(content);
  const { copy, passages, source } = messaging;
  const { operatingModel, avoidedTerms, services } = practice;
  return {
    ...styleguide,
    logo: recommendedLogo(styleguide),
    images: ownImages(styleguide),
    photographs: styleguide.images.flatMap(({ credit, alt }) => (credit ? { ...credit, alt } : [])),
    services: serviceIcons({ styleguide, practice }),
    offices: printedOffices(styleguide),
    links: labeledLinks(styleguide),
    people: describeTeam(styleguide, messaging),
    socials: labeledSocials(styleguide.socials),
    smallPrint: { card: smallPrint(styleguide, 'card'), letterhead: smallPrint(styleguide, 'letterhead') },
    inFull: { card: holdsDisclosure(styleguide, 'card'), letterhead: holdsDisclosure(styleguide, 'letterhead') },
    copy,
    messaging: { copy, passages, source },
    practice: { operatingModel, avoidedTerms, services },
    reasons,
    checkedPeople: styleguide.people.map(({ id, name, title, designations }) => ({ id, name, title, designations })),
  };
}
