import type { Surroundings } from './surroundings';
import { ending, opening, phrase, words } from './words';

const NOT = words`not(?! only| just)|never|cannot|nor|\w+n't|unable to|impossible to|refuses? to`;

/** Words that carry a denial on to what follows. Any other word ends it, as in "no fees and guaranteed income". */
const BRIDGE = words`a|an|the|any|be|been|being|is|are|to|of|as|it|that|this|we|you|they|can|could|will|would|do|does|
  always|ever|even|yet|necessarily|completely|entirely|totally|fully|truly|really|absolutely|perfectly|100%|
  such|thing|way|here|about|in|for|our|your|intended|meant|designed|able|going|considered|construed|viewed|
  regarded|interpreted|taken|deemed|possible|offer\w*|provid\w+|mak(e|es|ing)|made|giv(e|es|ing)|sell\w*|have|has|
  try|trying|attempt\w*|seek\w*|aim\w*|chas(e|ing)|believe|need|use|using|carry|come|with|bank|fdic|federally|
  (publish|post|display|show|solicit|collect|advertis|featur|quot)(e?s?|ed|ing)|ask for|pay for|rely on|
  government|insured|or|and(?= (do|does|is|are|will|can) )`;

const STATE = words`guarantee[sd]?|assurances?|assure[sd]?|promis(e|es|ed|ing)|claim(s|ing)?|representations?|
  impl(y|ies|ied)|mean|suggest|pretend|say|tell you|constitutes?|represents?|indicat\w+|ensure|predict|assum\w+|
  certainty|believe|think|expect|warrant(y|ies)?|construed|interpreted|goal|job|aim`;

const DENIALS_BEFORE = [
  ending`(${NOT}|no|without|neither|rather than|instead of|nothing)( ${BRIDGE}){0,7}`,
  // "We do not promise that…" denies the rest of its clause.
  ending`(${NOT}|no|without)( ${BRIDGE}){0,5} ${STATE}(,? (?!but|yet|because|we )[^\s,;:—]{1,30}){0,24},?`,
  // "No reader should assume that…" does too.
  ending`(no(?! other)|nobody|nothing|neither) ~8 (can|could|will|should)( ${BRIDGE}){0,2} ${STATE}( (?!but|yet|because)[^\s,;:—]{1,30}){0,16}`,
  // "No strategy can…", but not the boast "No other firm can…".
  ending`(no(?! other| matter| wonder| fees?| cost| minimum)|none|nobody|nothing|neither)( (?!else|but|with )[^\s;:—]{1,30}){0,9}
    ( (can|could|will|should|is|are|has|have|does|comes?|offers?|provides?))( ${BRIDGE}| ${STATE}){0,6}`,
  ending`(no(?! other)|neither) ~3 (strategy|investment|plan|portfolio|advis[eo]r|firm|approach|method|one|diversification|allocation)`,
  // "…does not ensure a profit or protect against loss"
  ending`(${NOT}|neither|no (?!other)~8 (can|will))( (?!but|with )[^\s;:—]{1,30}){1,12} (or|nor)( ${BRIDGE}){0,4}`,
  ending`(not|no)( [^\s,;:—]{1,30}){1,3}(,( [^\s,;:—]{1,30}){1,4}){1,3},? (or|nor)( ${BRIDGE}){0,3}`,
];

/** "No method of investing | is certain to…" */
const DENIED_SUBJECT = ending`(no(?! other| matter| wonder)|nobody|nothing|none|neither)( (?!and |but |you |we )[^\s,;:—]{1,30}){0,9}`;
const VERB = opening`is|are|will|can|always|has|(ensure|assure|guarantee|promise|eliminate|remove|protect|shield|beat|outperform|make|deliver|endorse|approve|recommend)s`;

const DENIAL_AFTER = opening`~4 (
  (do|does)( not|n't) (exist|work)|(can ?not|can't|can never) be (given|made|guaranteed|assured|promised)|
  (is|are)( not|n't| never) (possible|real|realistic|guaranteed|assured|offered|made|given|implied|something|what we|(our|the) (goal|aim|job|point))|
  (is|are) (an? )?(myths?|illusion|impossible|unrealistic|rare|hard|difficult|fiction|fantasy|prohibited|illegal))`;

/** The sentence warns against the claim, or reports that others make it. */
const WARNING = phrase`beware|wary|be (careful|cautious)|skeptical|sceptical|suspicious|watch out for|red flags?|warning signs?|scam(s|mers?)?|
  frauds?|fraudsters?|fraudulent|ponzi|con artists?|walk away|run the other way|(if|when) it sounds too good|
  (anyone|anybody|someone|somebody|people|those|advis[eo]rs?|firms?) (who |that )?(promis|claim|tells you|guarantee[sd])\w*(?=.{0,120}(is|are) (lying|not|mis|sell))|
  (anyone|anybody) (claiming|promising|pitching|touting|peddling)|
  (if|when) (anyone|anybody|someone|somebody|(an?|any) (salesperson|advis[eo]r|broker|firm|promoter)) \w+|(avoid|distrust|question|ignore) (anyone|any \w+ (who|that))|
  prohibit\w*|forbid\w*|not (allowed|permitted) to`;

const QUESTION = opening`(q: )?(can|could|do|does|is|are|will|should|has|have|how|what|why|when|which|who)`;
/** A question that makes an offer is a claim all the same. */
const OFFER = phrase`want|like to|what if|looking for|ready (to|for)|interested in|tired of|why not|did you know|imagine|
  why (settle|pay|risk)|sound|can you afford|who else`;

const isQuestion = (sentence: string): boolean => /\?["')]?$/.test(sentence) && !OFFER.test(sentence);

/** Whether the whole sentence is a question or a warning, and so claims nothing. */
export function isAskedOrWarnedOf(sentence: string): boolean {
  return WARNING.test(sentence) || (isQuestion(sentence) && QUESTION.test(sentence));
}

/** Whether the sentence denies the matched claim, warns against it or only asks about it. */
export function isDenied({ matched, before, after, sentence }: Surroundings): boolean {
  return (
    DENIALS_BEFORE.some((denial) => denial.test(before)) ||
    (DENIED_SUBJECT.test(before) && (VERB.test(matched) || /^no\b.* (?:is|can|will) /i.test(before))) ||
    DENIAL_AFTER.test(after) ||
    isAskedOrWarnedOf(sentence) ||
    (sentence === `${matched}?` && isQuestion(sentence))
  );
}
