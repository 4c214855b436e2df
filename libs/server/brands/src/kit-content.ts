import type { KitContent } from '@brandwright/brand-kit/plan';
import { publicContent } from './messaging-of';
import type { StoredVersion } from './records';
import { inherit } from './version-facts';

type Source = Pick<StoredVersion, 'facts' | 'rules' | 'styleguide' | 'passages' | 'overrides'>;

/** All that a version's files say. It is read from the version alone, so it is the same whatever has changed since. */
export function kitContent(version: Source): KitContent {
  const { operatingModel, avoidedTerms, services } = inherit(version.facts, version.rules);
  return {
    ...publicContent(version),
    reasons: version.overrides,
    practice: { operatingModel, avoidedTerms, services },
  };
}
