import type { BioFields } from './bio-fields';
import type { Correction } from './facts';
import type { About, Links, Office, Person, SocialLink, UploadedImage } from './styleguide';
import type { Attribute, ColorTone, LogoLayout, OperatingModel } from './vocabulary';

/** A chosen option. `label` is the option list's wording, or the firm's own text under the key `other`. */
export interface Chosen {
  key: string;
  label: string;
}

/** A firm's answers, cleaned and typed: all that the engine and the copywriter know of it. */
export interface Brief {
  about: About;
  /** Left out while the firm has one office with no name. */
  offices?: Office[];
  /** Left out when there are none. */
  links?: Links;
  /** The firm's own correction of how its name is split for the logo. */
  nameParts: { core: string; descriptor: string } | null;
  people: Person[];
  socials: SocialLink[];
  services: Chosen[];
  values: Chosen[];
  personality: Chosen[];
  addressAs: Chosen[];
  callToAction: Chosen | null;
  standout: string[];
  descriptorWords: string[];
  /** Each visible free-text answer, by its stored key (`inspiration`, `difference`, `logo_ideas`, …). */
  texts: Record<string, string>;
  slogan: string;
  designElements: string;
  avoidedTerms: string[];
  brandingOpinion: 'like' | 'dislike' | 'none';
  messagingOpinion: 'like' | 'dislike' | 'none';
  deviation: 'a_lot' | 'a_little' | 'in_between' | null;
  operatingModel: OperatingModel;
  colorTones: ColorTone[];
  logoLayout: LogoLayout;
  /** The answers only name the file, so the server fills this in from its record of the upload. */
  uploadedLogo: UploadedImage | null;
  attributes: Record<Attribute, number>;
  /** The labels of the choices that raised each attribute, so that a board can say what led to it. */
  attributeReasons: Record<Attribute, string[]>;
  disclosure: string;
  oneToMany: boolean;
  /** By a person's id, the optional fields of their form. Left out when nobody has any. */
  bioFields?: Record<string, BioFields>;
  /** By a fact's id, what the firm said of it. Left out when it has said nothing. */
  corrections?: Record<string, Correction>;
}
