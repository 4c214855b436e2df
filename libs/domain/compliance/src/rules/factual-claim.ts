import { forEveryFirm, type Claim, type Rule } from '../rule';
import { ending, opening, phrase, words } from '../text/words';
import { anyOf, followedBy, isAboutService, isAnAim, precededBy, sentenceHas } from './exceptions';
import { diligence, payment, reputation } from './practices';
import { AWARD_PHRASINGS } from './rating';
import { COUNT, FIRM, MONEY, NUMBER, PERCENT } from './vocabulary';

const MANY = words`${NUMBER}(k| million)?\+?|(hundreds|thousands|millions) of`;
const PEOPLE = words`clients|families|households|investors|customers|users|members|retirees|people|traders|americans`;

const size: Claim = {
  message: 'A figure about the firm must be current, and provable on demand.',
  suggestion: 'Keep the record that proves it, and date it: “as of [date]”. Say when years are combined.',
  phrasings: [
    {
      pattern: phrase`(${MONEY}|billions|millions) (in |of )?(\w+ ){0,2}?(aum|under (management|advisement|administration)|managed|advised|entrusted)|(billion|million) dollars (entrusted|under)|
        (manag(e|es|ed|ing)|oversee(s|ing)?|advis(e|es|ing) on|aum( of|:)?|assets under management( of|:)?|entrusted with|raised|funded) ~3 (${MONEY}|billions|millions)|
        ${MONEY} in client assets|billion in assets`,
      unless: sentenceHas(phrase`fees?|minimums?|charges?|must|required`),
    },
    {
      pattern: phrase`((${COUNT}) years'?|decades'?|a (decade|century)) (of )?(\w+ ){0,2}?(experience|expertise|track record|in (business|the (industry|business)))|
        (serv|advis|help|guid|manag|trusted)\w* ~6 (for (over |more than |nearly |almost )?((${COUNT}) years|(\w+ )?decades)|since (19|20)\d\d)`,
      unless: sentenceHas(phrase`requires?|must|army|navy|military|air force|board|volunteer\w*`),
    },
    {
      pattern: phrase`(trusted by|serv(e|es|ed|ing)|helped|join|used by|chosen by|work(ed)? with) ~2 (${MANY}) (\w+ )?${PEOPLE}|(${MANY}) (happy|satisfied) ${PEOPLE}|
        (${MANY}) ${PEOPLE} (trust|rely|have (chosen|trusted|joined)|served)|${PERCENT} (client |customer )?(retention|satisfaction)|(retention|satisfaction) rate|${PERCENT} of our ${PEOPLE}|
        (sav(e|es|ed)) (you |our |the average |clients? ){1,3}~3 (${MONEY}|thousands|millions|${PERCENT})|(cut|slash|reduce|lower)s? your tax\w* ~2 (${PERCENT}|${MONEY}|in half|to zero)`,
    },
  ],
};

const cost: Claim = {
  message: 'A claim that something costs nothing must hold for every fee a client could pay.',
  suggestion: 'Say what is charged and what is not, and point to your fee schedule: “Other fees may apply.”',
  phrasings: [
    {
      pattern: phrase`(no|zero|0%?|\$0|without( any)?|never any) (hidden |extra |surprise |management |advisory |trading |account |annual |monthly |upfront |sales ){0,2}(fees?|commissions?|charges|markups?|loads?)|
        (commission|fee) free|(completely|totally|100%|absolutely|entirely|always) free(?! (to|of|from))|free (forever|for life|trades|trading|stocks?|money|shares?|investing)|
        (trade|invest)\w* for free|(never|don't|do not) (take|earn|accept|receive|charge) (any |hidden )?(commissions?|kickbacks|(?<=(any|hidden) )fees)`,
      unless: sentenceHas(
        phrase`(other|additional) (\w+ )?(fees|costs|expenses)|fee schedule|consultation|(first|initial|introductory) (meeting|call|conversation|visit)|employer|match|(was|were) paid`,
      ),
    },
  ],
};

const independence: Claim = {
  message: 'You must be able to show that no owner, affiliate or payment sways your advice.',
  suggestion: 'State the fact behind it: who owns the firm, and who pays you.',
  phrasings: [
    {
      pattern: phrase`independent,? (and )?(\w+,? ){0,3}?(${FIRM}|advice|guidance|wealth|financial planning)|(we are|we're|firm is|fully|truly|completely|fiercely|100%|proudly) independent`,
      unless: anyOf(
        precededBy(ending`financially|(consult|seek|by|from|with)( an?| your)?`),
        sentenceHas(
          phrase`independent (\w+ )?(custodian|third|auditor|contractor|living|tax|legal|research|account|of)\w*`,
        ),
      ),
    },
    {
      pattern: phrase`un ?biased|(advice|guidance|recommendations) (is|are) (\w+ly |always )?(objective|independent)|free (of|from) ~2 (influence|pressure|incentives)|(never|not) biased|bias free|impartial|(no|without|free (of|from)) (any )?bias|(completely|totally|truly|purely|100%) objective`,
      unless: isAnAim,
    },
  ],
};

const standing: Claim = {
  message: 'A membership, credential, award or mention in the press must be real, current and exactly named.',
  suggestion: 'Keep the proof, give its exact name and date, and say if you paid for it.',
  phrasings: [
    ...AWARD_PHRASINGS,
    { pattern: /^(?:[A-Z0-9][\w'&]{0,20} ){1,6}Awards?\b(?! [a-z])/ },
    {
      pattern: phrase`(monitor|watch)\w* ~4 (24/7|around the clock|every (second|minute))|never commingled|(${COUNT}) year (track )?record`,
    },
    {
      pattern: phrase`as (seen|featured|heard|recommended) (on|in)|(honou?red|recogni[sz]ed) (as|by|for)(?! (income|a gain|the irs|tax|law))|(featured|quoted|seen) (on|in) (the )?(cnbc|fox|forbes|cnn|bloomberg|abc|nbc|cbs|wall street journal|barron's|new york times|national)|best ?selling author`,
    },
    {
      pattern: phrase`members?(,| of| in) (the )?"?~5 (fiduciary|advis[eo]rs?|planners?|planning|financial|ethics|round table|napfa)|(accredited|certified) by`,
      unless: anyOf(
        sentenceHas(
          phrase`members? of (our|your|the (\w+ ){0,3}(team|staff|committee))|finra|sipc|financial industry regulatory`,
        ),
        followedBy(opening`team|staff|committee|(the )?cfp board`),
      ),
    },
    {
      pattern: phrase`(nobel|harvard|mit|nasa) (prize )?(winning|laureate|backed|trained|scientists?)|(scientifically|academically|mathematically|statistically) (proven|validated)|(independently|third party) (audited|verified)|gips (compliant|verified)`,
    },
  ],
};

const backing: Claim = {
  message: 'You must be able to show what is insured or secured, by whom, and up to what amount.',
  suggestion: 'Name the insurer and the limit, and say that it does not cover investment losses.',
  phrasings: [
    {
      pattern: phrase`(fdic|sipc|federally|fully|government) (insured|protected|backed|secured|collaterali[sz]ed|bonded)|(insured|protected|covered|backed) by (the )?(fdic|sipc|lloyd'?s)|
        (secured|backed|collaterali[sz]ed) (\w+ )?by ~2 (real estate|gold|assets|collateral|property|liens?|reserves|insurance)|(bank|military) (level|grade) (safety|protection)`,
      unless: anyOf(
        isAboutService,
        sentenceHas(phrase`up to|limits?|may lose|not|sweep|savings accounts?|cds|certificates? of deposit`),
      ),
    },
  ],
};

export const factualClaim: Rule = {
  id: 'factual-claim',
  source: 'SEC Rule 206(4)-1(a)(2); FINRA Rule 2210(d)(1)(B)',
  severity: forEveryFirm('evidence'),
  claims: [size, cost, independence, standing, backing, diligence, payment, reputation],
};
