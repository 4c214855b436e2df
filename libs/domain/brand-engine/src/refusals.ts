/** Doubts and asides that hold a word of refusal and refuse nothing. */
const HEDGE =
  /\b(?:not (?:really |quite )?sure|(?:do not|don['’]?t) (?:know|mind)|no (?:strong |real )?(?:idea|preference)s?|why not|not only)\b/gi;

const REFUSING = String.raw`no|not|never|avoid|without|nothing|hate|dislike|don['’]?t|anything but|instead of|rather than|tired of|except|(?:stay|steer|keep) (?:away|clear)`;
/** Where a refusal ends before its sentence does: "no trees, maybe a wing". */
const TURN = String.raw`\bbut\b|[,:–—-]\s*(?:maybe|perhaps|just|rather|instead|prefer|only|something|we|i|how about|what about)\b|,\s*an?\s[^,.;!?\n]*\b(?:would|could|might|please)\b`;
const VERDICT = String.raw`(?:is|are|feels?|seems?)\s+(?:(?:a|so|too|very)\s+)*(?:overdone|overused|clich[eé]d?s?|tired|cheesy)`;

/** From a word of refusal to the end of its clause, or a clause that ends in a verdict: "compasses are overdone". */
const REFUSAL = new RegExp(
  String.raw`\b(?:${REFUSING})\b.*?(?=[.;!?\n]|${TURN}|$)|(?<=^|[.,;!?\n]|\bbut\b)(?:(?!\bbut\b)[^.,;!?\n]){1,80}?\b${VERDICT}`,
  'gi',
);

export function refusalsIn(text: string): string {
  return text.replace(HEDGE, '').match(REFUSAL)?.join('. ') ?? '';
}

export function withoutRefusals(text: string): string {
  return text.replace(HEDGE, '').replace(REFUSAL, '');
}
