import type { OperatingModel, Severity, TextKind } from '@brandwright/contracts';
import type { Surroundings } from './text/surroundings';

export interface Context extends Surroundings {
  operatingModel: OperatingModel;
  kind: TextKind;
}

/** One way of making a claim. */
export interface Phrasing {
  pattern: RegExp;
  /** Lets an ordinary use of the same words pass. */
  unless?: (context: Context) => boolean;
  /** The words are at fault even in a denial or a question. */
  evenIfDenied?: true;
}

/** Something that must be said beside a claim. */
export interface Disclosure {
  /** Completes "It does not say…". */
  subject: string;
  isMade: (context: Context) => boolean;
}

/** Phrasings that are at fault for the same reason, and are mended in the same way. */
export interface Claim {
  message: string;
  suggestion: string;
  phrasings: readonly Phrasing[];
  /** The claim is allowed once all of these are made. */
  disclosures?: readonly Disclosure[];
}

export interface Rule {
  id: string;
  source: string;
  /** By the kind of firm. The rule does not apply to a kind that is left out. */
  severity: Partial<Record<OperatingModel, Severity>>;
  claims: readonly Claim[];
}

export function forEveryFirm(severity: Severity): Rule['severity'] {
  return { ria: severity, broker_dealer: severity, hybrid: severity };
}

/** A finding's message, which names the disclosures that are missing. There is none when they are all made. */
export function explain(
  { message, disclosures }: Pick<Claim, 'message' | 'disclosures'>,
  context: Context,
): string | undefined {
  if (!disclosures) return message;
  const missing = disclosures.filter(({ isMade }) => !isMade(context)).map(({ subject }) => subject);
  return missing.length > 0 ? `${message} It does not say ${missing.join(', or ')}.` : undefined;
}
