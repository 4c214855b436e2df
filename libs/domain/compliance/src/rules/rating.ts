import type { Phrasing, Rule } from '../rule';
import { ending, phrase, words } from '../text/words';
import { anyOf, disclosedWith, precededBy, sentenceHas, sentenceLacks, type Exception } from './exceptions';
import { FIRM, NUMBER } from './vocabulary';

const RATER = words`barron'?s|forbes|financial times|cnbc|kiplinger'?s?|investopedia|newsweek|usa today|worth magazine|inc\.? (magazine|5000?)|
  investment ?news|advisor ?hub|smart ?asset|nerd ?wallet|j\.? ?d\.? power|morningstar|lipper|five star professional|\w+ magazine|business journal|shook`;
const HONOR = words`top|best|leading|#\d+|no\.? ?\d+|number (one|\d+)|finest|fastest|most \w+|elite|premier|five star|5 star|all star|\w+ of the year|\d+ under \d+`;

/** When it was given, the period that it covers, and who gave it. */
export const isDisclosedRating = disclosedWith(
  phrase`(19|20)\d\d`,
  phrase`period|as of|based on ~8 (data|from|year|months?|(19|20)\d\d)|(months?|year) end(ed|ing)|cover(s|ing)|(from|between) ~3 (19|20)\d\d (to|through|and)`,
  new RegExp(String.raw`${RATER}|\b(?:by|from) (?:the )?\w`, 'i'),
);

/** Bonds have ratings too, and people win prizes for other things. */
const isAnotherHonor = sentenceHas(
  phrase`bonds?|credit|insurers?|carriers?|college|university|school|army|navy|marines?|military|marathon|tennis|golf|chess|barbecue|
    chili|garden\w*|novel|photograph\w*|volunteer\w*|teach(er|ing)|stock awards?|equity awards?|rsus?|financial aid|scholarships?`,
);
const isPersonalPrize: Exception = (context) =>
  sentenceHas(phrase`he|she|his|her`)(context) &&
  sentenceLacks(phrase`${FIRM}|wealth|financ\w+|planning|invest\w+|industry`)(context);
const isExcusedHonor = anyOf(isDisclosedRating, isAnotherHonor);

export const AWARD_PHRASINGS: readonly Phrasing[] = [
  {
    pattern: phrase`(award|prize) winning|(top|highest|best|#1|five star|5 star|a\+) (rated|ranked)|nationally (ranked|recogni[sz]ed)`,
    unless: isExcusedHonor,
  },
  {
    pattern: phrase`(named|ranked|rated|voted|recogni[sz]ed|honou?red|selected|listed|awarded|chosen|ranks?|crowned) ~7 "?(${HONOR})`,
    unless: anyOf(
      isExcusedHonor,
      sentenceHas(
        phrase`priorit\w+|concerns?|goals?|fears?|worr\w+|beneficiar\w+|best (fit|suit|interest|match|meet)\w*`,
      ),
    ),
  },
  {
    pattern: phrase`top (${NUMBER}%?|ten|five|hundred) ~4 (${FIRM}|wealth)|top ${NUMBER}% (of|in) (the )?(nation|country|industry)`,
    unless: anyOf(
      isExcusedHonor,
      precededBy(ending`our|your`),
      sentenceHas(phrase`questions|tips|mistakes|reasons|things|ways`),
    ),
  },
  {
    pattern: phrase`${RATER} ~4 "?(${HONOR}|list|ranking|award|\d{2,4}(?= |$))( ~3 ${FIRM})?|best in state|hall of fame advis[eo]r|advis[eo]r hall of fame`,
    unless: anyOf(isExcusedHonor, sentenceLacks(phrase`${FIRM}|we|our|us|named|list`)),
  },
  {
    pattern: phrase`(five|5|${NUMBER}) stars? (wealth|${FIRM}|rating|reviews?|award|on|by|from)|rated ${NUMBER}( out of ${NUMBER}|/\d+| stars?)|a\+ (bbb )?rating|(${FIRM}) of the year|readers'? choice|^(five|5) stars(?=[!.])`,
    unless: isExcusedHonor,
  },
  {
    pattern: phrase`(winners?|recipients?|won|received|earned|honou?red with|finalists?) ~8 awards?`,
    unless: anyOf(isExcusedHonor, isPersonalPrize),
  },
];

export const rating: Rule = {
  id: 'rating',
  source: 'SEC Rule 206(4)-1(c)',
  severity: { ria: 'block', hybrid: 'block' },
  claims: [
    {
      message: 'An award or ranking must say who gave it, when, and for what period, and whether you paid for it.',
      suggestion:
        'Give its exact name, then: “Awarded by [rater] on [date], based on the period [from] to [to]. No fee was paid.”',
      phrasings: AWARD_PHRASINGS,
    },
  ],
};
