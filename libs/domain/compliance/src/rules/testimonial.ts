import { forEveryFirm, type Rule } from '../rule';
import { ending, opening, phrase, words } from '../text/words';
import { anyOf, followedBy, precededBy, sentenceHas } from './exceptions';
import { SPEAKER_DISCLOSURES } from './speaker-disclosures';

const PRAISE = words`best|amazing|wonderful|fantastic|excellent|outstanding|incredible|awesome|great|terrific|exceptional|
  phenomenal|brilliant|lifesavers?|godsend|grateful|thankful|thank you|thanks|recommend\w*|love[sd]?|trust(ed|worthy)?|changed|
  happier|pleased|impressed|helped|saved|finally|confident|peace of mind|professional|knowledgeable|sleep`;
const CLIENTS = words`clients?|customers?|investors?|members?|users?`;
const PRAISES = phrase`${PRAISE}`;
const OF_THE_FIRM = phrase`they|their|them|he|she|team|firm|advis[eo]rs?|planners?|service|me|us|my|i|we`;

export const testimonial: Rule = {
  id: 'testimonial',
  source: 'SEC Rule 206(4)-1(b); FINRA Rule 2210(d)(6)',
  severity: forEveryFirm('block'),
  claims: [
    {
      message: 'A testimonial needs its disclosures right beside it.',
      disclosures: SPEAKER_DISCLOSURES,
      suggestion:
        'Remove it, or add what is true: “From a current client, who was not compensated and has no material conflict of interest.”',
      phrasings: [
        {
          // A quotation signed as a client's.
          pattern: phrase`"[^"]{10,400}"[\s,—]{1,4}(says? |said |writes )?([^\s,"]{1,20},? ){0,6}?\(?(${CLIENTS}|retiree|retired \w+)`,
          unless: ({ matched }) => /\?"/.test(matched) || (!PRAISES.test(matched) && !/"[\s]{1,2}—/.test(matched)),
          evenIfDenied: true,
        },
        {
          // Praise signed with a name and an initial, as reviews are.
          pattern:
            /"[^"]{10,400}"[\s,—]{1,4}[A-Z][a-z]{0,20}\.?(?: (?:and|&) [A-Z][a-z]{1,20})? ?(?:[A-Z](?![a-z])\.?|, [A-Z][a-z]{1,20})/,
          unless: ({ matched }) => !PRAISES.test(matched) || !OF_THE_FIRM.test(matched),
          evenIfDenied: true,
        },
        {
          pattern: phrase`(i|we)('d| would| can)? (highly|wholeheartedly|strongly|definitely|gladly) recommend (them|him|her|this (firm|team|company|app)|~4 to (any|every)\w+)|
            (would|'d|i) recommend ~4 to (anyone|everyone|(my|our) (friends|family))|(can't|cannot|couldn't) (recommend|thank|say) ~4 enough|highly recommended?(?=[.!]|$)|
            (best|smartest|wisest) (financial |investment )?(decision|move|thing|advis[eo]r|choice) (i|we)('ve| have)? ever|(i|we)('ve| have) been (a |their |his |her )?(\w+ )?(clients?|customers?) (of|for|since)|
            (they|he|she|this (firm|team|app|program|system)|the team|their team)('ve| have| has)? (\w+ly )?(changed (my|our) li(fe|ves)|saved (me|us|my|our)|made (me|us) (money|rich|a million)|
            (helped|got) (me|us) (retire|save|grow|pay|reach)|(doubled|grew) (my|our)|gave (me|us) (peace|confidence)|(took|takes?) (such )?(great|good) care of (me|us))|
            thanks to ~4 [^\s,]{1,20},? (i|we|my \w+( and i)?) ((can|could|was able to|were able to|am|have) )?(now |finally )?(retired?|finally|sleep|paid off|made|debt free)|
            (has|have) been (an? )?(${PRAISE}) ~2 (to|for) (me|us|(my|our) family)|(i|we) trust (him|her|them) (completely|implicitly|with)|(wouldn't|would not|would never) go anywhere else|
            since (working with|hiring|joining|switching to) ~4 [^\s,]{1,20},? (my|i)|
            (my|our) (advis[eo]r|planner) (is|has been|was) ~2 (${PRAISE})|(i|we) (couldn't|could not) be (happier|more (pleased|satisfied)) with|made me a millionaire`,
          unless: sentenceHas(phrase`thanks to (our|you|all|everyone|technology)`),
          evenIfDenied: true,
        },
        {
          pattern: phrase`what (our |my |real |other )?(\w+ )?(${CLIENTS}|people|others) (are saying|say|have to say|think)( about us|(?=[.:!]|$))|(client|customer|investor) (testimonials?|reviews|success stories|raves?)|^testimonials?(?=:|$)|
            ${CLIENTS} (love|adore|rave about|swear by) (us|our|working with)|${CLIENTS} (\w+ )?(say|tell us|call us|describe us as|agree)( that)? (we('re| are| have)? )?(the )?(best|amazing|lifesavers|changed their)|
            (hear|read) (it )?from our (happy |satisfied )?${CLIENTS}|don't (just )?take our word for it`,
          unless: anyOf(
            precededBy(ending`listen\w* to|to|hear|understand|when|if|any|all|of`),
            followedBy(opening`(and endorsements )?(are|is|may|do|must|should)`),
          ),
        },
      ],
    },
    {
      message: 'An endorsement needs its disclosures right beside it.',
      disclosures: SPEAKER_DISCLOSURES,
      suggestion:
        'Remove it, or add what is true: “[Name] is not a client, and is paid for this endorsement, which is a conflict of interest.”',
      phrasings: [
        {
          pattern: phrase`i (tell|send|refer) (all )?my (friends|family)|earned my trust|(official|exclusive|preferred) ~5 (partner|advis[eo]rs?|sponsor|provider|firm|planner|managers?|broker) (of|to|for)|endorsed by|endorses (our|us)|${CLIENTS} (would )?recommend us|
            (recommended|trusted|chosen|used) by (\w+ )?(celebrit\w+|athletes|stars|experts|billionaires)|(celebrity|athlete|expert) (endorsed|approved)|
            (use|with|through|click) my (referral |affiliate |promo )?(link|code)`,
          unless: followedBy(opening`(the )?(sec|finra|securities|government|irs|state (regulators?|securities))`),
        },
        { pattern: /\b[Rr]ecommended by (?:Dr\. )?[A-Z][a-z]{1,20} [A-Z][a-z]{1,20}/ },
      ],
    },
  ],
};
