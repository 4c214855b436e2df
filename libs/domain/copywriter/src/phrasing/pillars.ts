import type { Phrasing } from './phrasing';
import { BACKGROUNDS, FEES, LANGUAGES } from './facts';

/** A subject that firms name as a strength. Its `reason` says why that matters, and nothing more about the firm. */
export interface Theme {
  pattern: RegExp;
  reason?: Phrasing;
  /** A fact on the same subject, with its sentence. */
  fact?: { kind: string; phrasing: Phrasing };
}

/** The first that fits is taken, so the narrower come first. */
export const THEMES: readonly Theme[] = [
  {
    pattern:
      /\b(?:no|never|not|nothing|zero|don’t|without)\b[^,.]*\b(?:commissions?|sell\w*|sales|products?|referral fees?|kickbacks?|cut|quotas?|pitch\w*)\b|\bfee-only\b/i,
    reason: `It is {fair|reasonable} to ask what {lies|is} behind any {advice|recommendation}, and we {are glad to explain|welcome the question}.
      Advice is {easier|simpler} to {weigh|judge} when the {incentives|motives} behind it are {clear|out in the open}.
      Anyone {seeking|asking for} advice {deserves|has a right} to know what the firm giving it stands to gain.
      A {conversation|talk} about money {goes better|is easier} when nobody is {waiting|bracing} for a sales pitch.
      Incentives {matter|count} in this {business|line of work}, so we {want|would like} ours to be {understood|clear}.`,
  },
  {
    pattern: /\bno (?:account |asset )?minimums?\b|\btoo small\b|\bdon’t need (?:a portfolio|to be rich)/i,
    reason: `A good question {deserves|is worth} an answer, whatever the {balance|amount at stake}.
      {Help|Planning} can be {useful|worthwhile} long before there is {much|a great deal} to invest.
      The size of {a balance|an account} says {little|nothing} about how much a decision matters.
      We {believe|think} {nobody|no one} should have to {get rich|build wealth} before asking for {help|advice}.`,
  },
  {
    pattern: /\b(?:fees?|price[sd]?|pricing|hourly|by the hour|retainer|sliding scale)\b/i,
    fact: { kind: 'fees', phrasing: FEES },
    reason: `Knowing how the {cost|fee} {works|is set} makes it easier to {decide|judge} whether the help is worth it.
      Cost is a {fair|sensible} first question, and it {deserves|should get} a {plain|straight} answer.
      What advice costs is part of the {decision|choice} to {seek|get} it, so it {belongs|should be} out in the open.
      We {believe|think} people should {understand|know} what they are paying and what it {is for|covers}.`,
  },
  {
    pattern:
      /\b(?:Spanish|español|bilingual|Mandarin|Cantonese|Korean|Vietnamese|Portuguese|Russian|Hindi|Tagalog|ASL|sign language|your (?:own )?language)\b/i,
    fact: { kind: 'languages', phrasing: LANGUAGES },
    reason: `Money is {hard|complicated} enough without having to translate it.
      Important {decisions|matters} are easier to {discuss|talk over} in the language {spoken at home|that comes most naturally}.
      A question is easier to ask when there is no need to {hunt|search} for the words.
      We {believe|think} language should {never|not} stand between {a person|anyone} and {understanding their money|good advice}.`,
  },
  {
    pattern:
      /\b(?:(?:founded|started|run|built|owned) by (?:an?|two)|former|ex-\w+|used to (?:work|be)|did the job|been (?:there|in your)|(?:I|we) (?:was|were) (?:an? |one))/i,
    fact: { kind: 'background', phrasing: BACKGROUNDS },
  },
  {
    pattern:
      /\b(?:evenings?|weekends?|Saturdays?|Sundays?|(?<!sleep (?:well |better )?at )nights?|shifts?|[ap]\.m\.|your (?:schedule|clock)|layovers?|after (?:hours|work|school))(?!\w)/i,
    reason: `Not every {life|job} {runs on office hours|follows a nine-to-five schedule}, and planning should allow for that.
      A {full|demanding} schedule should not {stand in the way of|keep anyone from} getting {help|advice}.
      {Financial|Money} questions do not always come up during {business|office} hours.
      Time is {scarce|valuable}, and we {believe|think} advice should {respect|fit around} the hours people {really|actually} keep.`,
  },
  {
    pattern: /\b(?:comes? (?:out )?to (?:you|your|the)|house calls?|kitchen table|on[- ]site|drive (?:out|to))\b/i,
    reason: `Some conversations {go better|are easier} on {familiar|home} ground.
      It is {often |}easier to talk {freely|openly} in a familiar place.
      {Where|The place where} a conversation happens can {change|shape} what gets said.
      Good advice {does not depend on|does not require} a conference room.`,
  },
  {
    pattern:
      /\b(?:answers? (?:the|every|our|my|your) (?:own )?(?:phone|call)|picks? up|calls? (?:you )?back|same[- ]day|real (?:person|human)|cell (?:phone|number))\b/i,
    reason: `When a question comes up, it {helps|matters} to be able to reach {someone|a person}.
      Questions {rarely|seldom} wait for the next {meeting|review}.
      A {worry|small worry} {tends to grow|can grow} while it waits for an answer.
      We {believe|think} being {reachable|within reach} is part of being {useful|helpful}.`,
  },
  {
    pattern: /\b(?:one roof|one place|one team|whole picture|and personal|business and)\b/i,
    reason: `A decision in one part of {life|the finances} {usually|often} {affects|touches} another.
      Financial decisions {make more sense|are easier to judge} side by side.
      {Details|Things} are easy to miss when each part is {handled|considered} {separately|on its own}.
      Financial life does not {divide|sort} itself into {neat|tidy} {compartments|boxes}.`,
  },
  {
    pattern:
      /\b(?:one[- ]pages?|plain (?:English|language|words|talk)|jargon|show (?:our|my|the|you) (?:math|work))\b/i,
    reason: `{Advice|A recommendation} is easier to {evaluate|act on} when it is {clearly stated|spelled out}.
      It is your money, and you {should be able|deserve} to {follow|understand} every step.
      {Nobody|No one} should have to {agree to|act on} something they {cannot follow|do not understand}.
      Good decisions {start|begin} with a clear {explanation|understanding of the options}.
      We {believe|think} {clarity|being clear} is a {form|mark} of respect.`,
  },
  {
    pattern: /\b(?:no (?:judg\w+|shame|lectures?)|judgment[- ]free|(?:won’t|don’t|never) judge|dumb questions?)\b/i,
    reason: `It is easier to {ask for help|ask questions} without fear of being judged.
      Everyone starts somewhere, and what {matters|counts} is the next step.
      Embarrassment keeps {too many|a lot of} good questions from being asked.
      We {believe|think} people {talk|speak} more {freely|openly} about money when they feel {at ease|respected}.`,
  },
  {
    pattern:
      /\b(?:tell you (?:if|when|no|the truth|straight)|straight (?:talk|answers?)|honest\w*|blunt|candid|say no)\b/i,
    reason: `A {straight|frank} answer is {more useful|worth more} than a comfortable one.
      Good decisions {start|begin} with an accurate picture, even when it is not the one hoped for.
      Advice is {worth little|of little use} if it only {repeats|confirms} what someone hoped to hear.
      We {believe|think} {candor|telling the truth} is a {form|mark} of respect.`,
  },
  {
    pattern: /\btax(?:es)?\b/i,
    reason: `Taxes {touch|affect} nearly every financial decision, so they {deserve|are worth} {attention|careful thought}.
      A tax bill is easier to {handle|face} when it is not a surprise.
      The tax side of a {choice|decision} is easy to {overlook|miss} and can be {costly|expensive} to ignore.
      What {counts|matters} in the end is what is left after taxes.`,
  },
  {
    pattern:
      /\b(?:rooted (?:here|in (?:the|this|our) (?:community|town|valley|county))|local(?:ly)?|hometown|neighbors?|born and raised)\b/i,
    reason: `{Local|Community} ties {count for a lot|matter} in a long working relationship.
      Where people live shapes {much|a good deal} of their financial lives.
      We {believe|think} roots {count for something|matter}, in this work as in any other.
      It {helps|is good} to talk with someone who knows the area.`,
  },
  {
    pattern:
      /\b(?:small (?:firm|on purpose|by)|boutique|never more than|same (?:person|planner|advis[oe]r)|know every|just me|work with me|directly with)\b/i,
    reason: `It {helps|matters} not to have to tell the whole story again {each|every} time.
      Money is personal, and it {helps|is good} to work with someone familiar.
      It is easier to {speak|talk} {freely|openly} with someone familiar.
      We {believe|think} advice {is better|means more} when it comes from someone who knows the {person|story} behind the numbers.`,
  },
  {
    pattern:
      /\b(?:alternate|backup|plan B|what[- ]if|worst[- ]case|bad years?|just in case|scenarios?|shrink|downturn)\b/i,
    reason: `A setback is easier to think through on a calm day.
      Things do not always go as expected, and a plan should {allow|leave room} for that.
      {Nobody|No one} can predict the future, so it {makes sense|is wise} to consider more than one.
      Asking “what if?” {early|ahead of time} leaves more room to {respond|adjust}.`,
  },
];

export const FEATURES = `
  !{With us|At $name}, you will find $features.
  {With us|At $name}, clients will find $features.`;

export const OWN_TERMS = `
  Ask us about $terms.`;

export const FACT_TITLES = {
  strength: 'What sets us apart\nWhat to know about us\nWhy $name',
  fees: 'How we {charge|are paid}\nThe {cost|fee}, in plain {terms|words}',
  offer: 'What {is included|we provide}\nWhat you {get|receive}',
  topics: 'Questions {welcome|we welcome}\nWhat we can {talk|help you think} through',
  aim: 'What we {aim for|work toward|hope for}\nOur {aim|goal|purpose}\nThe {goal|aim}',
  belief: 'What we believe\n{Our|A} point of view',
  situation: 'Why it matters\nWhere {help|advice} comes in',
};
