/**
 * A wider net than the checker's. The checker must seldom remark on a harmless phrase that a person wrote, whereas a
 * writer loses little by passing over a sentence.
 */
const RISKY: Record<string, RegExp> = {
  promise:
    /\b(guarant\w*|promis(e|es|ed)|assur(e|es|ed)|ensur\w*|proven|foolproof|bulletproof|fail-?safe|\w+-proof)\b|\b100 ?(%|percent)|\b(you|clients?|money|portfolios?|savings|wealth)( will|’ll| won’t)\b/i,
  absolute:
    /\b(never|always) (\w+ ){0,2}(lose|lost|loses|overpay|outlive|run out|ran out|worry|win|wins|grow|grows|have enough|go(es)? up|fail\w*)\b/i,
  outcome: /\b(gets?|got|wins?|won|secures?|secured) (\w+ ){1,3}(bigger|larger|better|higher|lower|more money)\b/i,
  noRisk:
    /\b(risk|worry|loss)[- ]?(free|less)\b|\b(no|zero|without|can’t|cannot)\b[^.]{0,25}\b(risks?|loss(es)?|lose|downside)\b|\b(money|savings|principal|investments?) (is|are|stays?) (\w+ )?(safe|protected|secure)\b|\b(recession|crash)-?proof\b/i,
  conflicts: /\b(conflicts? of interest|conflict[- ]free|no conflicts?|unconflicted|unbiased)\b/i,
  performance:
    /(?<!tax |we |to )\breturn(s|ed)?\b(?! (\w+ )?(calls?|emails?|to)\b)|\b(\w*perform(s|ed|ance|ing)?|beat(s|ing|en)?|alpha|maximi[sz]\w*|track record|(doubl|tripl)(e|es|ed)|\d+x|(get|make \w+) rich)\b/i,
  saving:
    /\b(sav(e|es|ed)|earn(s|ed)?|gain(s|ed)?|grew|grown|made)\b[^.]{0,40}([$%]|\b(thousands|millions|percent)\b)/i,
  superlative:
    /(?<!(our|their|your|works?|fits?|suits?|do|know) )\bbest\b(?! interest)|#\s?1|\b(the only (\w+ ){0,3}(firms?|advis\w+|planners?|ones|team|practice)|(the|a) (leading|leader|top)|the most (trusted|experienced|\w+ (firm|team|advis\w+))|premier|superior|ultimate|elite|top[- ](\d+|rated|notch|tier)|un(match|rival|parallel|beat|surpass|equal)\w*|world[- ]class|number one|second to none|(no one|nobody) (else|is \w+er|does it \w+er|beats|comes close)|no other|better than|(low|high|larg|fin|great|smart|saf|fast|cheap|strong)est)\b/i,
  recognition: /\b(award\w*|rated|ranked|voted|endorsed|(five|5)[- ]star|Forbes|Barron’s)\b/i,
  testimonial:
    /\b(clients?|people|they|customers|families|everyone|one \w+)( \w+){0,2} (tells? (us|me)|told (us|me)|say|says|said|rave|loves? us|thank (us|me)|calls? us (their|the|a))\b/i,
};

/** Whether the text sounds like a promise, a result, a boast or a client's praise. */
export function soundsLikeClaim(text: string): boolean {
  return Object.values(RISKY).some((claim) => claim.test(text));
}
