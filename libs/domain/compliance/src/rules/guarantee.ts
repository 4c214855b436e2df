import { forEveryFirm, type Claim, type Rule } from '../rule';
import { ending, opening, phrase, words } from '../text/words';
import { anyOf, followedBy, isACaution, isAboutService, isAnAim, precededBy, sentenceHas } from './exceptions';
import { DOWNTURN, PAYOFF, PRODUCT, SAVINGS, WHOLLY, WILL } from './vocabulary';

const OUTCOME = words`${PAYOFF}|success|outcomes?|wealth|prosperity|financial (security|freedom|independence|future)|
  (comfortable|secure|worry free|successful|prosperous) (retirement|future)`;

const guarantees: Claim = {
  message: 'This guarantees a result, and no adviser can.',
  suggestion: 'Say what you do rather than what will happen: “We build a plan designed to help you…”',
  phrasings: [
    {
      pattern: phrase`guarant(ee[sd]?|eeing|ied)`,
      unless: anyOf(
        sentenceHas(
          phrase`claims paying|(insurer|issuer|carrier|company)'s ability to pay|financial strength (of|and)|full faith and credit|timely payment`,
        ),
        precededBy(ending`the only|personal|signature|medallion|loan|mortgage`),
        followedBy(
          opening`issue|insurability|renewable|payments to partners|by the (u\.?s\.?|federal) (government|treasury)`,
        ),
        sentenceHas(phrase`(social security|pensions?),? ~3 (other|any) (sources? of )?guaranteed`),
      ),
    },
    {
      pattern: phrase`(assured|certain|promised|locked in|surefire|sure fire) (${PAYOFF}|success)`,
      unless: sentenceHas(phrase`certain (income|gains?|dividends?|distributions?|earnings)`),
    },
    { pattern: phrase`(${PAYOFF}|success) (is|are) (assured|certain|inevitable|a certainty|locked in)` },
    {
      pattern: phrase`(promise|assure)s? (?!to return )(you |investors |clients )?~3 (${OUTCOME}|\d+%)`,
      unless: isAnAim,
    },
    {
      pattern: phrase`(ensur|insur)(e|es|ing) (you |your |a |an )?~1 ${OUTCOME}(?! (tax|plan|goal|need|report|is |are ))`,
      unless: isAnAim,
    },
    {
      pattern: phrase`(ensur(e|es|ing)|mak(e|es|ing) (sure|certain)) (that )?(you|they|your \w+|clients) (will )?
        ((never|won't|don't|do not) (run (out|short)|outlive|lose (money|a|your))|always (have enough|grows?)|lasts?|grows?|retire|(reach|achieve|meet) ~2 goals|have enough)`,
      unless: isAnAim,
    },
    {
      pattern: phrase`(cover|refund|reimburse|make up|absorb) (all |any )?(of )?your (trading |investment )?losses|sure (thing|bet|winner)|(${PRODUCT}) (can't|cannot|will never|won't) (fail|miss)|can't miss (investment|opportunity|stock|trade)|money in the bank(?=[.!])|no lose`,
    },
  ],
};

const noRisk: Claim = {
  message: 'This says that money cannot be lost. Every investment carries some risk.',
  suggestion: 'Describe how you manage risk, and add: “All investing involves risk, including loss of principal.”',
  phrasings: [
    {
      pattern: phrase`risk ?free|riskless|risk proof|loss (free|proof)|free (of|from) (all |any )?(market |investment )?risk`,
      unless: followedBy(opening`rates?|interest rates?|(initial )?(consultation|call|conversation|meeting|trial)`),
    },
    {
      pattern: phrase`(no|zero|0%|without( any| the| taking( on)?( any)?)?|none of the) ((stock )?market |investment |downside |principal |real |financial )?
        (risks?|downside)(?! (in (?!invest|trad|buy)\w+ing|of (?!los)|free|toleran|assess|question|profil|manage|score|disclos|protection))`,
      unless: anyOf(
        precededBy(
          ending`(no|not|never|few|\w+n't) ~4 (rewards?|returns?|growth|investments?|investing|comes?|strategy)`,
        ),
        sentenceHas(phrase`no obligation|consultation|introductory (call|meeting)`),
      ),
    },
    {
      pattern: phrase`(no|zero|without( any| the)?) (chance|possibility|danger|fear|way|threat) (of|to) (loss|los(e|ing))|without (ever )?(losing|risking) ~2 (${SAVINGS}|penny|dime|cent)`,
    },
    {
      pattern: phrase`(never|can't|can ?not|won't|will not|impossible to)( ever| have to| worry about){0,4} los(e|es|ing)
        (?=[.!,]|$| (when|in |with|again|on |if|any|a (single )?(penny|dime|cent|dollar)|one |another|value|~2 ${SAVINGS}))
        ( ~2 (${SAVINGS}|penny|dime|cent|value))?`,
      unless: isAnAim,
    },
    {
      pattern: phrase`(no|zero|without( any)?) (market |investment )loss(es)?|(no|zero) loss(es)?(?! of| harvest| carry)|nothing to lose(?=.{0,60}(invest|gain))`,
    },
    {
      pattern: phrase`(eliminat|remov|eras)(e|es|ed|ing) (all |any |the |your |of ){0,3}(investment )?${DOWNTURN}|
        takes? (all )?the risk out`,
      unless: isACaution,
    },
    {
      pattern: phrase`(crash|recession|bullet|fool|fail|bear|market|depression|inflation) ?proof(ed|s)?|fail ?safe|iron ?clad (${PRODUCT}|${PAYOFF}|protection)`,
    },
    {
      pattern: phrase`(immune|impervious|invulnerable) (to|from) ~2 ${DOWNTURN}|(unaffected|untouched) by ~2 (markets?|${DOWNTURN})`,
    },
    {
      pattern: phrase`${SAVINGS} (is|are|stays?|remains?|will( always)? (be|stay|remain)) (${WHOLLY} (safe|secure|secured|protected|insured)|safe|never at risk|not at risk)|
        ${WHOLLY} (safe|secure) (and \w+ )?(${PRODUCT}|${PAYOFF})|(100%|completely|totally|absolutely|perfectly) (safe|secured?|protected)`,
      unless: anyOf(isAboutService, isAnAim, sentenceHas(phrase`custod\w+`)),
    },
    {
      pattern: phrase`(as (safe|secure|dependable|reliable|solid) as|safer than) ~3 (banks?|cds?|certificates?|savings|treasur\w+|cash|money market|bonds?|stock market|stocks|houses)`,
    },
    {
      pattern: phrase`(100%|full|complete|total) (principal|downside|capital) protection|principal (is )?(protected|secured?)|(all|only) ~1 upside,? ~3 (no|none|without) ~2 (downside|risk|loss)`,
    },
    {
      pattern: phrase`(never|can't|cannot|won't) (go(es)? (down|backwards?)|declines?|drops?|decreases?|falls?) (in value|when|below|even)|(only|always) (goes|go|moves?) up`,
    },
  ],
};

const promises: Claim = {
  message: 'This promises an outcome that depends on markets, taxes and life.',
  suggestion: 'Turn the promise into an aim: “We help you work toward…”',
  phrasings: [
    {
      pattern: phrase`(never|won't|will not|can't|cannot)( ever| again| have to| need to| worry about){0,4} (
        run(s|ning)? (out of (money|income|savings)|out(?=[.!,]|$)|dry)|outliv(e|ing)|overpay(ing)?|go broke|
        pay (a (penny|dime|cent) (in|of) )?tax(es)? again|work (again|another day))`,
      unless: isAnAim,
    },
    {
      pattern: phrase`never (have to |need to )?worry about ~2 (${SAVINGS}|markets?|income|finances|taxes|bills)`,
      unless: isAnAim,
    },
    {
      pattern: phrase`(${WILL}) (\w+ly |always |soon )?(
        (be|become|get|retire|end up) (an? |as a )?(rich|wealthy|(multi ?)?millionaires?|profitable|financially (free|independent|secure)|set for life)|
        make you (an? )?(rich|wealthy|millionaire|money|fortune)|make (a lot of |lots of |more |big |serious )?money|make a (fortune|killing|profit)|
        retire (early|comfortably|sooner|on time|with)|(reach|achieve|hit|meet) (all )?(of )?your ~1 goals|
        (earn|get|see|enjoy|receive|generate|produce|deliver|achieve) (an? )?(higher|better|great|big|huge|steady|consistent|strong|positive|superior|solid|high) ${PAYOFF}|
        (grow|increase|multiply|protect) your ${SAVINGS}|come out ahead|profit|pay for itself|have enough (money )?(to retire|for life))`,
      unless: isAnAim,
    },
    {
      pattern: phrase`your (${SAVINGS}|income) (${WILL}) (always |only |keep |continue to )?(grow(ing)?|last|increase|multiply|be there|be protected)`,
      unless: anyOf(isAnAim, isACaution, followedBy(opening`tax (free|deferred)`), precededBy(ending`how`)),
    },
    {
      pattern: phrase`always (wins?|profits?|profitable|makes? money|pays? off|comes? out ahead|recovers?|bounces? back)|(wins?|profits?|works?) every( single)? time|never fails(?! to)`,
    },
    {
      pattern: phrase`(makes? money|making money|profits?|profitable|grows?|gains?|wins?|earns?|positive returns|income) ~4 (
        in (any|every|all) (kind of |type of )?(market|econom)\w*|in (both )?(up|good|bull|rising) (and|or) (down|bad|bear|falling)|
        (no matter|regardless of) (what|how|which|where|whether|the|market)( ~2 (markets?|economy|conditions|direction))?|whether ~2 markets? ~2 (up|rises?|falls?))`,
      unless: anyOf(isACaution, sentenceHas(phrase`fees?|commissions?`)),
    },
    {
      pattern: phrase`(income|paychecks?|cash flow) (for life|forever|you (can't|cannot|can never|will never) outlive|that never (stops|ends))`,
      unless: anyOf(isAnAim, sentenceHas(phrase`claims paying|social security|pensions?`)),
    },
  ],
};

export const guarantee: Rule = {
  id: 'guarantee',
  source: 'SEC Rule 206(4)-1(a); FINRA Rule 2210(d)(1)(B)',
  severity: forEveryFirm('block'),
  claims: [guarantees, noRisk, promises],
};
