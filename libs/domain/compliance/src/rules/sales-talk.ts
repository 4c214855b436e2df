import { ending, opening, phrase, words } from '../text/words';
import {
  anyOf,
  followedBy,
  isACaution,
  isAboutService,
  isAnAim,
  precededBy,
  sentenceHas,
  sentenceLacks,
  type Exception,
} from './exceptions';

// Nobody can list every way to oversell. These catch the rest by a telling word in a sentence about investments,
// which is less sure than a whole phrase, so the rules that use them only warn.

interface Telling {
  pattern: RegExp;
  unless: Exception;
}

const HOLDING = words`invest(ments?|ing|ors?)?|stocks?|shares|bonds?|notes|funds?|annuit(y|ies)|crypto\w*|bitcoin|coins?|tokens?|gold|silver|metals|
  real estate|reits?|options|trad(es?|ing|ers?)|margin|principal|portfolios?|(?<!tax )returns?|yields?|markets?|offering`;
const ABOUT_MONEY = phrase`${HOLDING}|money|savings|cash|capital|income|wealth|assets|nest egg|accounts?|dollars?|risk`;

/** The sentence explains, plans or weighs, where an advertisement would assert. */
const isExplanation = anyOf(
  isACaution,
  isAnAim,
  isAboutService,
  sentenceHas(
    phrase`tax(es|able|ed|ation)?(?! free)|may|might|generally|typically|usually|often|tends?|depend\w*|toleran\w+|(re)?balanc(ed|ing)|trade ?offs?|versus|consider\w*|
      review\w*|explain\w*|discuss\w*|understand\w*|emergency|custod\w+|sipc|fdic|estate plan\w*|insurance (needs|review|coverage)|heirs|disclos\w+|
      (he|she) (is|was|has|spent|worked|joined)|involves?|although|however|but not`,
  ),
);
const unlessAbout = (topic: RegExp, ...more: Exception[]): Exception =>
  anyOf(sentenceLacks(topic), isExplanation, ...more);

export const TALK_OF_SAFETY: readonly Telling[] = [
  {
    pattern: phrase`safe(r|ly|ty)?|protected|secured|insured|shielded|(is|are|and|very|highly) (secure|stable|liquid)|(very|highly|ultra|extremely) conservative|
      (un|non ?|not )correlated|risk is ~2 (low|small|minimal|limited|negligible|tiny)|(don't|do not|never) (have|need) to worry|(no|without) worr(y|ies)|peace of mind`,
    unless: unlessAbout(
      ABOUT_MONEY,
      precededBy(ending`feels?|feeling`),
      followedBy(opening`harbor|space|place to (ask|talk)|withdrawal|deposit box|net`),
    ),
  },
];

export const TALK_OF_GAIN: readonly Telling[] = [
  {
    // Someone gets, or something gives, what an investment pays.
    pattern: phrase`(get|gets|earn\w*|collect\w*|enjoy\w*|captur\w+|deliver\w*|generat\w+|produc(e|es|ed|ing)|participate in|watch|see|seen|saw|receiv\w+|reap\w*|pocket\w*|rak(e|ing) in|achiev\w+|unlock\w*|offers?|provid\w+|show(s|ed)?|post(s|ed)|real|more) ~4 (
      (?<!(tax|your|of|on) )returns|(?<!capital )gains?|(?<!non )profits?|yields?|rall(y|ies)|payouts?|riches|interest rates? of)|
      (three|four|five|ten|\d+) ?fold|(twice|double|triple|\w+ times) (as much|the (\w+ )?(income|interest|yield|return|rate|growth)|what)|\w+ beating|
      (earn|earning|profit|win|winning) (from day one|big|more|daily|every|right away|immediately|instantly|while|without)|
      (money|wealth|savings|portfolio|account|investment)s? (will|would|to) (\w+ly )?(compound|double|multiply|snowball|soar|balloon|be worth)|(grows?|compounds?) (\w+ )?faster|results (like these )?are typical`,
    unless: anyOf(
      isExplanation,
      sentenceHas(phrase`fees?|costs?|risks?|reports?|statements?|who earn|prepar\w+|salary|career`),
    ),
  },
  {
    pattern: phrase`(?<!non |not for )profit(s|able|ability)?(?! sharing| and loss)|lucrative|fortune(?! \d)|upside|bonus on|(?<!pick )(?<!picking )winners|undervalued|(screaming|strong|must) buy|
      (mak(e|es|ing)|made) ((you|me|us|them|clients|investors|more|real|good|some|extra|so much) ){0,2}money(?! (decisions|simple|less|easier|make|matters|work|last|talk|conversations|feel))|earning (up to |over )?\d\w*|up big|much higher|
      (grown?|grew|gone up|increased|risen) (\w+ly|a lot|fast)|(pays?|paying) you|\d+ ?x (more|higher|the)`,
    unless: unlessAbout(
      phrase`${HOLDING}|money|bank|savings|turn|into`,
      sentenceHas(phrase`how (we|do|does|advis[eo]rs)|business(es)?|fees?|commissions?`),
    ),
  },
  {
    pattern: phrase`(hedge fund|institutional( quality)?|equity like|stock like|market like|wall street) (style |level )?returns|\d+% (\w+ )?bonus|
      retire (\w+ ){0,2}years (earlier|sooner|early)|(expect|anticipate|project|predict)\w* ~5 to (reach|hit|double|rise|climb|grow|pay|return|trade)`,
    unless: unlessAbout(phrase`${HOLDING}|money|retire|premium`),
  },
];

export const TALK_OF_EASE: readonly Telling[] = [
  {
    pattern: phrase`(copy|follow|mirror)\w* (my|our) (trades|picks|alerts|signals)|my (account|portfolio|trades|picks|profits|gains) (is|are|was|has|have|went|grew)|crack(ed|s)? the code|
      set it,? (and )?forget it|even (a )?beginners?|(it's|it is) that (easy|simple)|on autopilot|roll(ing|s)? in(?=[.!]|$)|thank me|sky's the limit|too good to (pass|miss)|
      (nothing|never seen anything) (else )?like (it|this)|(opportunity|chance|deal|trade|buy) of (a|the) (lifetime|century|decade|year)|next big thing|about to (boom|pop|break out|run)|(stocks?|shares|picks?) (to buy|you must)`,
    unless: isExplanation,
  },
  {
    pattern: phrase`smartest|easiest|fastest|ultimate|amazing|incredible|unbelievable|insane|crazy|huge|massive|tremendous\w*|enormous|phenomenal|spectacular|explosive|
      effortless\w*|(no|zero|little|minimal) effort|best (way|kept secret|place)|like (a|the) (billionaires?|millionaires?|pros?|ultra rich|rich|wealthy|1%)|
      (only|just) \w+ (minutes|hours?) ~3 (a|per|each) (day|week)|knows? (exactly )?(when|what|which \w+) to (buy|sell|get (in|out))`,
    unless: unlessAbout(
      phrase`${HOLDING}|wealth|wall street|experts`,
      followedBy(
        opening`fan|believer|part|role|difference|relief|decision|mistake|responsibility|team|people|community|clients|loss\w*|risks?`,
      ),
      sentenceHas(phrase`we believe|diversif\w+|long term`),
    ),
  },
];
