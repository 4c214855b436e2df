import type { Finding } from '@brandwright/contracts';
import { explain, type Context } from '../rule';
import { isAskedOrWarnedOf } from '../text/denial';
import type { PlainText, Span } from '../text/plain-text';
import { splitSentences } from '../text/sentences';
import { surroundingsOf } from '../text/surroundings';
import { INFERRED_CLAIMS, PAID_BY_OTHERS, type ImpliedClaim } from './claims';
import { Classifier } from './classifier';
import { isPaidByOthers } from './paid-by-others';
import weights from './weights.json' with { type: 'json' };

type Reading = Pick<Context, 'operatingModel' | 'kind'>;

/** Built at the first check, so that importing the library stays cheap. */
let classifier: Classifier | undefined;

function inferClaim(sentence: string): ImpliedClaim | undefined {
  const kind = (classifier ??= new Classifier(weights)).claimIn(sentence);
  return kind && !isAskedOrWarnedOf(sentence) ? INFERRED_CLAIMS[kind] : undefined;
}

const isPlainlyFree = (text: string): boolean => isPaidByOthers(text) && !isAskedOrWarnedOf(text);

function toFinding(claim: ImpliedClaim, plain: PlainText, span: Span, reading: Reading): Finding | undefined {
  const { rules, suggestion, isPlain } = claim;
  const rule = rules.find(({ severity }) => severity[reading.operatingModel]);
  const severity = rule?.severity[reading.operatingModel];
  const context = { ...surroundingsOf(plain, span), ...reading };
  const message = explain(claim, context);
  if (!rule || !severity || !message || claim.unless?.(context)) return undefined;
  return {
    rule: rule.id,
    severity: severity === 'block' && !isPlain ? 'warn' : severity,
    ...plain.original(span),
    message,
    source: rule.source,
    suggestion,
  };
}

/** A claim found by its wording points more exactly, so one of the same rule, or a block, is not repeated. */
function withoutStated(implied: Finding[], stated: readonly Finding[]): Finding[] {
  const inReadingOrder = [...stated].sort((first, second) => first.start - second.start);
  let passed = 0;
  return implied.filter(({ rule, severity, start, end }) => {
    while ((inReadingOrder[passed]?.end ?? Infinity) <= start) passed++;
    for (let at = passed, found = inReadingOrder[at]; found && found.start < end; found = inReadingOrder[++at]) {
      if (found.end > start && (found.rule === rule || (found.severity === 'block' && severity !== 'block')))
        return false;
    }
    return true;
  });
}

/** Claims that a sentence makes as a whole, in none of a rule's usual words. */
export function findImplied(plain: PlainText, stated: readonly Finding[], reading: Reading): Finding[] {
  const sentences = splitSentences(plain);
  const findings: (Finding | undefined)[] = [];
  for (let at = 0, sentence = sentences[at]; sentence; sentence = sentences[++at]) {
    const next = sentences[at + 1];
    if (isPlainlyFree(sentence.text)) findings.push(toFinding(PAID_BY_OTHERS, plain, sentence, reading));
    // Its two halves are often said in a sentence each.
    else if (next && isPlainlyFree(`${sentence.text}; ${next.text}`) && !isPlainlyFree(next.text)) {
      findings.push(toFinding(PAID_BY_OTHERS, plain, { start: sentence.start, end: next.end }, reading));
      at++;
    } else {
      const claim = inferClaim(sentence.text);
      if (claim) findings.push(toFinding(claim, plain, sentence, reading));
    }
  }
  return withoutStated(
    findings.filter((finding) => finding !== undefined),
    stated,
  );
}
