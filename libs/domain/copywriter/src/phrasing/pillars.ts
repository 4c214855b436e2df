import type { Phrasing } from './phrasing';
import { BACKGROUNDS, FEES, LANGUAGES } from './facts';

/** A subject that firms name as a strength. Its `reason` says why that matters, and nothing more about the firm. */
export interface Theme {
  pattern: RegExp;
  reason: Phrasing;
  /** A fact on the same subject, with its sentence. */
  fact?: { kind: string; phrasing: Phrasing };
}

/** The first that fits is taken, so the narrower come first. */
export const THEMES: readonly Theme[] = [
  {
    pattern:
      /\b(?:no|never|not|nothing|zero|don’t|without)\b[^,.]*\b(?:commissions?|sell\w*|sales|products?|referral fees?|kickbacks?|cut|quotas?|pitch\w*)\b|\bfee-only\b/i,
    reason: `It is always {fair|reasonable} to ask how a firm is paid, and we are glad to {explain|be asked}.
      Advice is {easier|simpler} to {weigh|judge} when you know what {lies|is} behind it.`,
  },
  {
    pattern: /\bno (?:account |asset )?minimums?\b|\btoo small\b|\bdon’t need (?:a portfolio|to be rich)/i,
    reason: `Good questions come from {accounts|households} of every size.
      {Help|Planning} can be {useful|worthwhile} long before there is {much|a great deal} to invest.`,
  },
  {
    pattern: /\b(?:fees?|price[sd]?|pricing|hourly|by the hour|retainer|sliding scale)\b/i,
    fact: { kind: 'fees', phrasing: FEES },
    reason: `Knowing how the {cost|fee} {works|is set} makes it easier to {decide|judge} whether the help is worth it.
      Cost is a {fair|sensible} first question, and it {deserves|should get} a {plain|straight} answer.`,
  },
  {
    pattern:
      /\b(?:Spanish|español|bilingual|Mandarin|Cantonese|Korean|Vietnamese|Portuguese|Russian|Hindi|Tagalog|ASL|sign language|your (?:own )?language)\b/i,
    fact: { kind: 'languages', phrasing: LANGUAGES },
    reason: `Money is {hard|complicated} enough without having to translate it.
      Important {decisions|matters} are easier to {discuss|talk over} in the language {of home|that comes most naturally}.`,
  },
  {
    pattern:
      /\b(?:(?:founded|started|run|built|owned) by|former|ex-\w+|used to (?:work|be)|did the job|been (?:there|in your)|(?:I|we) (?:was|were) (?:an? |one))/i,
    fact: { kind: 'background', phrasing: BACKGROUNDS },
    reason: `Some things are {easier|quicker} to {explain|discuss} with someone who has seen them {firsthand|up close}.
      Firsthand experience {saves a lot of explaining|is a good place for a conversation to start}.`,
  },
  {
    pattern:
      /\b(?:evenings?|weekends?|Saturdays?|Sundays?|nights?|shifts?|[ap]\.m\.|your (?:schedule|clock|hours)|layovers?|after (?:hours|work|school))(?!\w)/i,
    reason: `Not every {life|job} {runs on office hours|keeps to a nine-to-five day}, and planning should {fit around that|allow for that}.
      {Finding|Making} time should not be the {hardest|hard} part of getting {help|advice}.`,
  },
  {
    pattern: /\b(?:comes? (?:out )?to (?:you|your|the)|house calls?|kitchen table|on[- ]site|drive (?:out|to))\b/i,
    reason: `Some conversations {go better|are easier} on {familiar|home} ground.
      It is {often |}easier to talk {freely|openly} in a familiar place.`,
  },
  {
    pattern:
      /\b(?:answers? (?:the|every|our|my|your) (?:own )?(?:phone|call)|picks? up|calls? (?:you )?back|same[- ]day|real (?:person|human)|cell)\b/i,
    reason: `When a question comes up, it {helps|matters} to be able to reach {someone|a person}.
      Questions {rarely|seldom} wait for the next {meeting|review}.`,
  },
  {
    pattern: /\b(?:before you sign|call (?:me|us) (?:first|before)|before (?:the|you|it))\b/i,
    reason: `There are {usually|often} more choices before a decision than after it.
      The {time|moment} to ask is while the {options|choices} are still open.`,
  },
  {
    pattern: /\b(?:one roof|one place|one team|whole picture|and personal|business and)\b/i,
    reason: `A decision in one part of {life|the finances} {usually|often} {affects|touches} another.
      The pieces {make more sense|are easier to judge} side by side.`,
  },
  {
    pattern:
      /\b(?:one[- ]pages?|plain (?:English|language|words|talk)|jargon|explain\w*|teach\w*|show (?:our|my|the|you) (?:math|work)|in writing)\b/i,
    reason: `A plan is easier to {follow|stick with} when it is easy to understand.
      It is your money, and you {should be able|deserve} to {follow|understand} every step.`,
  },
  {
    pattern:
      /\b(?:siblings?|heirs?|kids?|children|whole family|(?:both|next|every) (?:spouses|generation)|spouses?|bring everybody|the family)\b/i,
    reason: `Decisions about money {reach|affect} more than one person in a family.
      {What|Whatever} one person {decides|chooses}, the rest of the family {lives with|feels} too.`,
  },
  {
    pattern: /\b(?:no (?:judg\w+|shame|lectures?)|judgment[- ]free|(?:won’t|don’t|never) judge|dumb questions?)\b/i,
    reason: `It is easier to {start|ask} when nobody is keeping score.
      Everyone starts somewhere, and where things stand today is {simply|just} the starting point.`,
  },
  {
    pattern:
      /\b(?:tell you (?:if|when|no|the truth|straight)|straight (?:talk|answers?)|honest\w*|blunt|candid|say no)\b/i,
    reason: `A {straight|frank} answer is {more useful|worth more} than a comfortable one.
      Good decisions {start|begin} with an accurate picture, welcome or not.`,
  },
  {
    pattern: /\btax(?:es)?\b/i,
    reason: `Taxes {touch|affect} nearly every financial decision, so they {deserve|are worth} attention {early|all year}.
      A tax bill is easier to {handle|face} when it is not a surprise.`,
  },
  {
    pattern: /\b(?:pensions?|benefits?|beneficiar\w+)\b/i,
    reason: `The details {matter|count} here, and some choices are {hard|difficult} to {undo|change later}.
      {A form|Paperwork} that takes minutes to {sign|fill in} can matter for {years|decades}.`,
  },
  {
    pattern: /\b(?:only|nothing but|exclusively|specialists?|specializ\w+)\b/i,
    reason: `A narrow focus {leaves|makes} {room|time} for the details.
      {Keeping to|Staying with} one kind of work means that its questions are familiar ones.`,
  },
  {
    pattern: /\b(?:since (?:19|20)\d\d|generations|\d+ years|rooted|local|hometown|neighbors?|born and raised)\b/i,
    reason: `Financial decisions play out over {many years|a long time}, and roots {count for something|matter}.
      It {means something|helps} to know where a firm comes from.`,
  },
  {
    pattern:
      /\b(?:small (?:firm|on purpose|by)|boutique|never more than|same (?:person|planner|advis[oe]r)|know every|just me|work with me|directly with)\b/i,
    reason: `It {helps|matters} not to have to tell the whole story again {each|every} time.
      Money is personal, and it {helps|is good} to be known.`,
  },
  {
    pattern: /\b(?:alternate|backup|plan B|what[- ]if|worst[- ]case|bad years?|case|scenarios?|shrink|downturn)\b/i,
    reason: `It is easier to think through a setback before it happens.
      Things do not always go as expected, and a plan should {allow|leave room} for that.`,
  },
];

/** Under a strength of which the firm says nothing more. */
export const ASK_US = `
  Ask us what this {looks like|means} in practice.
  We would be glad to tell you more about {it|what that means}.
  It is one of the things that we most want you to {know|remember} about $name.
  This is {central to|at the heart of} {how we think about the work|$name}.`;

export const FACT_TITLES = {
  strength: 'How we work\nWhat to expect\nWorth knowing\nOur way of working',
  fees: 'How we {charge|are paid}\nThe {cost|fee}, in plain {terms|words}',
  offer: 'What {is included|we provide}\nWhat you {get|receive}',
  topics: 'Questions {welcome|we welcome}\nWhat we can {talk|help you think} through',
  aim: 'What we {aim for|work toward}\nOur {aim|goal}',
  belief: 'What we believe\n{Our|A} point of view',
  situation: 'Why it matters\nWhere {help|advice} comes in',
};
