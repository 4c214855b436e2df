import type { Brief, FindingOverride, Messaging, Styleguide } from '@brandwright/contracts';

/** What a kit needs to know of the firm, beyond its look and its words. */
export type Practice = Pick<Brief, 'operatingModel' | 'avoidedTerms' | 'services'>;

/** A brand version, as far as its files rest on it. */
export interface KitContent {
  styleguide: Styleguide;
  messaging: Messaging;
  practice: Practice;
  /** Why the experts published a passage in spite of a blocking finding. */
  reasons?: FindingOverride[];
}

/** Bytes that are kept somewhere. */
export interface Kept {
  key: string;
  size: number;
  sha256: string;
}

/** What came of one task. */
export interface Outcome {
  /** By format, with `thumbnail` for a small WebP picture. A part that failed is absent. */
  parts: Record<string, Kept>;
  /** Characters that were set as `[?]` because no font has them. */
  unprintable: string[];
  /** Why parts failed, for the operator alone. */
  faults: string[];
}
