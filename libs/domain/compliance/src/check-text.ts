import type { Finding, OperatingModel, TextKind } from '@brandwright/contracts';
import { findAvoidedLanguage } from './avoided-language';
import { findImplied } from './implied/find-implied';
import { findOmissions } from './omissions';
import { explain } from './rule';
import { RULES } from './rules';
import { isDenied } from './text/denial';
import { inLowerCase, toPlainText, type PlainText } from './text/plain-text';
import { Sieve } from './text/sieve';
import { surroundingsOf } from './text/surroundings';

export interface CheckOptions {
  operatingModel: OperatingModel;
  avoidedTerms?: readonly string[];
  /** `copy` unless given. */
  kind?: TextKind;
}

const PHRASINGS = new Sieve();
const SEARCHES = RULES.flatMap((rule) =>
  rule.claims.flatMap((claim) =>
    claim.phrasings.map((phrasing) => {
      const { source, flags, ignoreCase } = phrasing.pattern;
      // A pattern that ignores case is slow to compile, so where it can it minds case and reads the text in lower case.
      const readsLowerCase = ignoreCase && !/(?<!\\)[A-Z]/.test(source);
      const search = new RegExp(source, `${readsLowerCase ? flags.replace('i', '') : flags}gm`);
      return { rule, claim, phrasing, readsLowerCase, search: PHRASINGS.add(search) };
    }),
  ),
);

function findClaims(plain: PlainText, operatingModel: OperatingModel, kind: TextKind): Finding[] {
  const findings: Finding[] = [];
  const candidates = PHRASINGS.candidatesFor(plain.text);
  const lowerCase = inLowerCase(plain);
  for (const { rule, claim, phrasing, readsLowerCase, search } of SEARCHES) {
    const severity = rule.severity[operatingModel];
    if (!severity || !candidates.has(search)) continue;
    const text = readsLowerCase ? lowerCase : plain.text;
    for (let match = search.exec(text); match; match = search.exec(text)) {
      const span = { start: match.index, end: match.index + match[0].length };
      const context = { ...surroundingsOf(plain, span), operatingModel, kind };
      if (phrasing.unless?.(context) || (!phrasing.evenIfDenied && isDenied(context))) continue;
      const message = explain(claim, context);
      if (!message) continue;
      const { suggestion } = claim;
      findings.push({ rule: rule.id, severity, ...plain.original(span), message, source: rule.source, suggestion });
    }
  }
  return findings;
}

/** Overlapping findings of one rule become one, and lesser remarks on words that are already blocked are dropped. */
function withoutRepeats(findings: Finding[]): Finding[] {
  const kept: Finding[] = [];
  const latest = new Map<string, Finding>();
  let blockedUntil = 0;
  const rank = ({ severity }: Finding): number => (severity === 'block' ? 0 : 1);
  findings.sort((first, second) => first.start - second.start || rank(first) - rank(second) || second.end - first.end);
  for (const finding of findings) {
    const previous = latest.get(finding.rule);
    if (previous && finding.start < previous.end) previous.end = Math.max(previous.end, finding.end);
    else if (finding.severity === 'block' || finding.rule === 'avoided-language' || finding.end > blockedUntil) {
      kept.push(finding);
      latest.set(finding.rule, finding);
    }
    if (finding.severity === 'block') blockedUntil = Math.max(blockedUntil, finding.end);
  }
  return kept;
}

/** What a compliance officer would ask about in a text, in reading order. No findings does not mean "compliant". */
export function checkText(text: string, { operatingModel, avoidedTerms = [], kind = 'copy' }: CheckOptions): Finding[] {
  const plain = toPlainText(text);
  const claims = findClaims(plain, operatingModel, kind);
  const implied = kind === 'copy' || kind === 'website' ? findImplied(plain, claims, { operatingModel, kind }) : [];
  return [
    ...findOmissions(plain.text, kind, operatingModel),
    ...withoutRepeats([...claims, ...implied, ...findAvoidedLanguage(plain, avoidedTerms)]),
  ];
}
