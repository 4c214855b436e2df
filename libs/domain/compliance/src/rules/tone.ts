import { forEveryFirm, type Rule } from '../rule';
import { phrase } from '../text/words';
import { anyOf, isACaution, isAnAim, sentenceHas } from './exceptions';
import { borrowedTrust, certainty } from './suggestion';
import { TALK_OF_EASE } from './sales-talk';
import { COUNT, PAYOFF, PRODUCT, SAVINGS } from './vocabulary';

export const exaggeration: Rule = {
  id: 'exaggeration',
  source: 'FINRA Rule 2210(d)(1)(B); SEC Rule 206(4)-1(a)(3)',
  severity: forEveryFirm('warn'),
  claims: [
    {
      message: 'This suggests riches or an easy result, which a reader may take as a promise.',
      suggestion: 'Describe the work that you do, and leave the result open.',
      phrasings: [
        {
          pattern: phrase`(get|getting|got|become|retire|grow|strike it) (rich|wealthy)|(becom(e|ing)|be|being|retire( as)?|make you|making you) an? (\w+ )?(multi ?)?millionaire|millionaire maker|
            pays? for itself|(little|nothing) (that )?can go wrong|worst case ~4 get your money back|(make|making|made|build) (a (fortune|killing)|millions|(lots|tons|loads|a lot|a ton) of money|big money|serious money)|(easy|quick|fast) (money|cash|riches)|print(s|ing)? money|money (machine|making machine)|cash (cow|machine)|
            gold ?mine|jackpot|set for life|quit your (day )?job|fire your boss|beyond your wildest|life changing (${PAYOFF}|money|wealth|opportunity)|skyrocket\w*|through the roof|
            while you sleep|(${PAYOFF}|wealth|money) on autopilot|anyone can (do it|make|profit|earn|trade|win)|no experience (is )?(needed|necessary|required)`,
          unless: anyOf(
            isACaution,
            sentenceHas(phrase`costs?|prices|premiums|tuition|slowly|(don't|do not) (have|need) to be`),
          ),
        },
        {
          pattern: phrase`(achieve|attain|gain|unlock|enjoy|get|gives? you|brings? you|provides?( you with)?|delivers?|(key|ticket|path|road|shortcut) to) (true |total |complete |real |lasting )?financial (freedom|security|success)|
            (total|complete|absolute|ultimate|gives? you|brings? you|provides?( you with)?|delivers?) peace of mind|(worry|stress|care) ?free (retirement|investing|income|future|investments?)|retire (worry|stress) free|
            sleep (well|soundly|easy|better)( at night)?,? knowing|rest (easy|assured),? (knowing|that) ~3 ${SAVINGS}|make a living (trading|from)|(make|makes) (all )?your (\w+ )?dreams (come true|a reality)|
            (pay|owe) (no|zero|\$0( in)?) (income |capital gains )?tax(es)?|(eliminate|erase|wipe out) (your |all )?(\w+ )?tax(es)?|tax free retirement`,
          unless: isAnAim,
        },
      ],
    },
    {
      message: 'This overstates what a method or an investment can do.',
      suggestion: 'Use plain words that you could defend to an examiner.',
      phrasings: [
        {
          pattern: phrase`(proven|time tested|battle tested|tried and true|winning|unbeatable|infallible|flawless|magic|secret) (\w+ )?(strateg(y|ies)|systems?|formulas?|methods?|methodology|track record|results|approach|process|picks|trades|performance|models?|winners?|way to)|
            proven to (work|\w+ (your )?(${PAYOFF}|wealth|risk))|(record|history) of (\w+ )?(success|making|${PAYOFF}|winning|outperform\w+)|(excellent|outstanding|impressive|stellar|perfect|exceptional|strong|successful) (track record|investment results|performance)`,
          unless: isACaution,
        },
        {
          pattern: phrase`revolutionary|revolutioni[sz]\w+|game chang(er|ing)|ground ?breaking|breakthrough|holy grail|miracle|unfair (\w+ )?(advantage|edge)|no brainer|slam dunk|home run (${PRODUCT})|
            (perfect|ideal|ultimate|incredible|amazing|unbelievable|phenomenal|extraordinary|tremendous|golden|hottest|hot) (\w+ )?(investments?|stocks?|opportunit(y|ies)|hedge|portfolio)|
            (right|suitable|perfect|ideal|appropriate) for (everyone|all investors|every investor|any investor)|can't go wrong|rock solid|best of both worlds|
            (secrets?|loopholes?|tricks?) (of |that |the |used by ){1,3}(ultra )?(rich|wealthy|billionaires|banks|wall street|irs)|(wall street|banks?|the irs|brokers?) (doesn't|don't|does not) want you to know|
            insider (secrets?|access|tips?)|before (everyone|anyone) else|before (it|they) (happens?|takes? off|explodes?)|(know|tell you) exactly when to (buy|sell|get)|(grossly|massively|extremely|ridiculously) undervalued`,
          unless: sentenceHas(phrase`revolutionary war|opportunity to (review|meet|talk|revisit|join|learn)`),
        },
        {
          pattern: phrase`(a|an absolute|real) (home run|grand slam|steal|bargain)|win win|dirt cheap|on steroids|can'?t miss(?! (it|us|the|our))|bargain (basement|prices?)|
            (set|poised|ready|primed|positioned|about|bound|destined) (to|for) ~2 (soar|surge|explode|rally|take off|climb|rebound|double|jump|growth|gains|success|breakout)|
            (unique|exclusive|rare|unprecedented|exceptional|outstanding|unmissable) (\w+ )?opportunit(y|ies)|future of (money|finance|investing)|store of value|
            (outstanding|exceptional|amazing|excellent|impressive|remarkable|stellar|spectacular) (\w+ )?(results|performance|track record)|
            (we|i) (know how to |can )?(pick|find|spot) (the )?winn\w+|(tak(e|es|ing)|remov\w+|eliminat\w+) the (guesswork|guessing)|zero is your hero|
            (solution|answer) to all|(only|last) ~3 you'?(ll| will) ever need|(achieve|reach|meet|realize) all (of )?your|(freedom|independence|wealth) is (within|just)|^secure your (financial )?(future|retirement)`,
          unless: anyOf(
            isACaution,
            sentenceHas(phrase`baseball|softball|team|career|join|hiring|is not|isn't|are you ready|retirement is`),
          ),
        },
        ...TALK_OF_EASE,
      ],
    },
    certainty,
    borrowedTrust,
  ],
};

export const urgency: Rule = {
  id: 'urgency',
  source: 'FINRA Rule 2210(d)(1)(A) and (B)',
  severity: forEveryFirm('warn'),
  claims: [
    {
      message: 'This presses the reader to act in haste or out of fear.',
      suggestion:
        'Invite instead: “When you’re ready, let’s talk.” Name a deadline only if the law or a contract sets it.',
      phrasings: [
        {
          pattern: phrase`(act|buy|invest|get in) (now|fast|immediately|quickly|today)(?=[.!,]|$| (and|before|to|or|while))|limited time|once in a (lifetime|generation)(?! (event|decision|transition))|last chance|(call|act|invest|respond) (in|within) the next ${COUNT} (hours|minutes|days)|now or never|ground floor(?! of (the|our) \w+ building| office| suite)|
            before it's too late|time is running out|(don't|do not) (miss (out|this (\w+ )?(chance|opportunity|offer))|(get|be) left behind)|(won't|will not) last( long)?(?=[.!]|$)|hurry(?=[,!])|
            only (${COUNT}|a few) (spots?|slots?|units?|shares|allocations?) (left|remain\w*|available)|(window|offer|doors?) (of opportunity )?(is closing|closes|ends|expires)|(can't|cannot) afford (to miss|to wait|not to)|back up the truck|
            (gone|sold out|closes|closing|fully subscribed) (by \w+day|soon|in (days|hours))|(selling|going|filling( up)?|sells? out) (fast|quickly)|get in (early|before|while)|while (you still can|it's (still )?cheap)|
            (dollar|market|economy|system|banks?) (is|are) (about|going) to (collapse|crash|fail)|(buy|sell|move|convert) ~5 (right now|immediately|now(?=[.!]|$))|never been a better time|now is the (perfect |best )?time to (buy|invest|get in)|(crash|collapse|meltdown) is (coming|imminent|inevitable)|(coming|next|imminent) (market |dollar |economic )?(collapse|meltdown)`,
          unless: sentenceHas(
            phrase`enrollment|deadline|medicare|tax|trading window|rollover|trip|vacation|office|newsletter|webinar`,
          ),
        },
      ],
    },
  ],
};
