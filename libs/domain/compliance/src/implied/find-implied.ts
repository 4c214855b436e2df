import type { Finding } from '@brandwright/contracts';
import { explain, type Context } from '../rule';
import { isAskedOrWarnedOf } from '../text/denial';
import type { PlainText, Span } from '../text/plain-text';
import { endsThought, surroundingsOf } from '../text/surroundings';
import { IMPLIED_CLAIMS, type ImpliedClaim } from './claims';
import { CAUTION } from './concepts/modality';
import { fits } from './frame';
import { Sentence } from './sentence';

/** A quotation stays with its signature. A run longer than any sentence is read in parts, to keep checking linear. */
const SENTENCE = /^"[^"]{10,400}"\n(?:[—(]|[A-Z][a-z]{1,20}\.? (?:[A-Z]|and |& )).{0,80}$|.{10,400}/gm;

function splitSentences(plain: PlainText): { span: Span; sentence: Sentence }[] {
  const thoughts = plain.text.replace(/ /g, (space, at: number) => (endsThought(plain, at) ? '\n' : space));
  return [...thoughts.matchAll(SENTENCE)].map(({ 0: line, index }) => {
    const text = line.trimEnd();
    return { span: { start: index, end: index + text.length }, sentence: Sentence.of(text) };
  });
}

type Reading = Pick<Context, 'operatingModel' | 'kind'>;

function makes({ frames }: ImpliedClaim, sentence: Sentence): boolean {
  return (
    frames.some((frame) => fits(frame, sentence)) &&
    sentence.mentions(CAUTION).length === 0 &&
    !isAskedOrWarnedOf(sentence.typed)
  );
}

function toFinding(claim: ImpliedClaim, plain: PlainText, span: Span, reading: Reading): Finding | undefined {
  const { rule, suggestion, isPlain } = claim;
  const severity = rule.severity[reading.operatingModel];
  const context = { ...surroundingsOf(plain, span), ...reading };
  const message = explain(claim, context);
  if (!severity || !message || claim.unless?.(context)) return undefined;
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

/** Claims that a sentence makes as a whole: by who it speaks of, what it says becomes of them, and how firmly. */
export function findImplied(plain: PlainText, stated: readonly Finding[], reading: Reading): Finding[] {
  const claims = IMPLIED_CLAIMS.filter(({ rule }) => rule.severity[reading.operatingModel]);
  const sentences = splitSentences(plain);
  const findings: (Finding | undefined)[] = [];
  for (let at = 0, current = sentences[at]; current; current = sentences[++at]) {
    const { span, sentence } = current;
    const next = sentences[at + 1];
    const claim = claims.find((candidate) => makes(candidate, sentence));
    const pair = next && !claim?.spansSentences && sentence.followedBy(next.sentence);
    const joint =
      pair &&
      claims.find(
        (candidate) => candidate.spansSentences && makes(candidate, pair) && !makes(candidate, next.sentence),
      );
    if (joint) {
      findings.push(toFinding(joint, plain, { start: span.start, end: next.span.end }, reading));
      at++;
    } else if (claim) findings.push(toFinding(claim, plain, span, reading));
  }
  return withoutStated(
    findings.filter((finding) => finding !== undefined),
    stated,
  );
}
