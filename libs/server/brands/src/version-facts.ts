import { printedDetails, type Brief, type Passage } from '@brandwright/contracts';
import { composePassages } from '@brandwright/copywriter';
import type { ParentRules } from '@brandwright/database';
import { messagingOf } from './messaging-of';
import type { NewVersion } from './records';
import { bannedTest, redraftBanned } from './redraft-banned';
import { withRequiredDisclosure } from './required-disclosure';

/** A firm's own facts, with what it inherits from its parent. */
export function inherit(facts: Brief, rules: ParentRules | null): Brief {
  if (!rules) return facts;
  return {
    ...facts,
    disclosure: withRequiredDisclosure(facts.disclosure, rules.disclosure),
    avoidedTerms: [...new Set([...facts.avoidedTerms, ...rules.bannedTerms])],
  };
}

/**
 * A version as it is stored: it prints its own facts, and keeps to the rules. Its board may be older than either, or
 * edited by hand.
 */
export function settle(version: NewVersion, rules: ParentRules | null): NewVersion {
  const brief = inherit(version.facts, rules);
  const styleguide = { ...version.styleguide, ...printedDetails(brief) };
  if (!rules?.bannedTerms.length) return { ...version, styleguide };

  const names = [brief.about.firm_name, ...brief.people.map(({ name }) => name), styleguide.nameParts.core];
  const websiteCopy = messagingOf(version).copy.website.length > 0;
  const compose = (): Passage[] => composePassages(brief, { style: styleguide.style, websiteCopy });
  const passages = redraftBanned(version.passages, bannedTest(rules.bannedTerms, names), compose);
  return { ...version, styleguide, passages };
}
