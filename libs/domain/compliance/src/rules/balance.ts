import { forEveryFirm, type Rule } from '../rule';
import { ending, phrase, words } from '../text/words';
import {
  anyOf,
  containing,
  disclosedWith,
  isACaution,
  isAboutService,
  isAnAim,
  precededBy,
  sentenceHas,
} from './exceptions';
import { ease } from './suggestion';
import { TALK_OF_GAIN, TALK_OF_SAFETY } from './sales-talk';
import { DOWNTURN, PAYOFF, PERCENT, PRODUCT, SAVINGS } from './vocabulary';

export const NAMED_RISK = phrase`(involves?|carr(y|ies)|subject to|entails?|comes? with|has|have|understand|weigh\w*|accept\w*|with (more|higher|greater)) ~3 risks?|risks? (of|includ\w+|tolerance)|
    (may|can|could|might) (lose|fall|decline|fluctuate|go down|vary)|loss of (principal|capital|(the )?money)|not guaranteed|no guarantee|claims paying|trade ?offs?`;
const mentionsRisk = disclosedWith(NAMED_RISK);
const unless = anyOf(mentionsRisk, isACaution, isAnAim);

const GENEROUS = words`high|higher|highest|big|bigger|huge|massive|great|greater|better|strong|stronger|attractive|impressive|exceptional|excellent|outstanding|
  extraordinary|incredible|amazing|phenomenal|spectacular|stellar|enormous|tremendous|substantial|significant|handsome|generous|explosive|exponential|unlimited|
  lucrative|healthy|solid|fantastic|maximum|enhanced|quick|fast|easy|instant|rapid`;
const DEPENDABLE = words`steady|stable|consistent|reliable|predictable|dependable|safe|secure|fixed(?! income)|passive|lifetime|lifelong|constant|positive|effortless|tax free`;
const RETURNS = words`(?<!tax )returns?|profits?|gains|yields?|payouts?|dividends|roi|upside`;

export const unbalanced: Rule = {
  id: 'unbalanced',
  source: 'SEC Rule 206(4)-1(a)(4); FINRA Rule 2210(d)(1)(A)',
  severity: forEveryFirm('warn'),
  claims: [
    {
      message: 'This names a benefit of investing, with no word of the risks.',
      suggestion: 'Add the other side: “All investing involves risk, including loss of principal.”',
      phrasings: [
        {
          pattern: phrase`(${GENEROUS}|${DEPENDABLE}),? (and \w+ |\w+ ){0,2}?(${RETURNS})|(${DEPENDABLE}|monthly|weekly|daily),? (and \w+ |\w+ )?(income( streams?)?|streams? of (\w+ )?income|cash ?flow|growth|distributions)|
            (explosive|exponential|unlimited|huge|massive|tremendous|enormous) (growth|potential|income|wealth)|(high|higher) (yielding|paying|return) ${PRODUCT}|(highly|very|extremely) (profitable|lucrative)`,
          unless: anyOf(
            unless,
            containing(phrase`capital gains|tax\w* (?!free)\w+|on|of (?!\w* ?income)\w+|than`),
            sentenceHas(
              phrase`savings accounts?|high yield (bonds?|savings|debt)|roth|hsas?|529|social security|pensions?|budget\w*|expenses|spending|chas\w+|usually|default`,
            ),
            precededBy(ending`your|their`),
          ),
        },
        {
          pattern: phrase`(maximi[sz]|boost|increas|supercharg|turbocharg|enhanc|amplif|accelerat|multipl|improv)\w+ (your |their )?(\w+ )?(${RETURNS}|wealth|buying power)|
            (grow|multiply) your (money|wealth|savings|nest egg|portfolio|investments?)|watch your ~1 (${SAVINGS}) (grow|multiply|soar)|(build|create) (\w+ )?wealth (fast|quickly|automatically|effortlessly)|
            (earn|make) (more )?money (while|in your sleep|from home|trading|fast)|earn (more|interest|yield|rewards) on|start (earning|profiting|making money)|profit from`,
          unless,
        },
        {
          pattern: phrase`(safe|secure|safest|low risk|lower risk|no worry),? (and \w+ |\w+ )?(${PRODUCT}|haven|harbor(?! (401|plan|match|rule|provision|contribution))|bet|money|alternative|(way|place) (to|for) (invest|grow|earn|park|put|build|your))|
            (low|little|minimal|minimum|limited|less|lower|hardly any|next to no) (or no |to no )?(risk|downside)(?! (toleran|appetite|capacity|profile))|safe,? (and )?(secure|sound|liquid|profitable|stable)|downside protection|
            (protect|shield|insulat|safeguard)\w* ~4 (from|against) ~2 (${DOWNTURN})|(safety|security) of (your )?principal|(hedge|protection) against (inflation|${DOWNTURN})`,
          unless: anyOf(
            unless,
            isAboutService,
            containing(phrase`secure (your|the|an?|their)`),
            sentenceHas(phrase`insurance|sipc|fdic|emergency|(shift|move|moving)\w*|as you`),
          ),
        },
        {
          pattern: phrase`((just|it's|works) like|as good as|same as|equivalent to|alternative to|as liquid as|better than) (an? |your )?(cash|cds?|(bank |savings |checking ){1,2}accounts?|money market)|(cash|cd|bond) (like|alternative|substitute)|
            (withdraw|cash out|get out|redeem|pay ~2 back|repay|access your (money|funds|cash)) ~4 (at any (given )?time|any ?time|whenever you)|(instant|total|complete|100%) liquidity|
            (${PAYOFF}) (potential|without the)`,
          unless: anyOf(unless, sentenceHas(phrase`roth|consent|earning potential`)),
        },
        {
          pattern: phrase`fixed income (alternative|substitute|replacement)|safety net for your|(recession|inflation|crash|market|downturn) (resistant|resilient|protected)|(fully|completely|perfectly) hedged|
            (beats?|outpaces?) inflation|risk is ~1 (non ?existent|zero|nil|removed|eliminated)|conservative (${PRODUCT}) ~2 (for|with|that)|same (protections?|safety|security) as|
            ${PERCENT} (\w+ ){0,2}(distributions?|dividends?|coupon|payouts?),? (paid|per|a|each|every)|\d[\d.]{0,4} ?x (equity )?multiple|
            (preserv|protect)\w+ (and grow )?your (capital|principal|wealth) ~2 (any|all|every)`,
          unless,
        },
        ...[...TALK_OF_SAFETY, ...TALK_OF_GAIN].map(({ pattern, unless: isHarmless }) => ({
          pattern,
          unless: anyOf(mentionsRisk, isHarmless),
        })),
      ],
    },
    ease,
  ],
};
