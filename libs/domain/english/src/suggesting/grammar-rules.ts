/** A word that is spelled right, and is wrong between these neighbours. Each part is the source of a pattern. */
export interface GrammarRule {
  before?: string;
  typed: string;
  after?: string;
  meant: string | ((typed: string) => string);
  message: string;
}

const BE = '(?:is|are|was|were|isn’t|aren’t|will be|has been|have been)';
const OWNER = '(?:my|our|your|their|his|her|its)';
const ARTICLE = '(?:a|an|the)';
const POSSESSED =
  '(?:own|money|kids|children|famil(?:y|ies)|lives|life|retirement|savings|taxes|business(?:es)?|goals?|plans?|future|' +
  'accounts?|parents|spouses?|advis[eo]rs?|clients|homes?|jobs?|careers?|pensions?|finances|questions|name|value|' +
  'doors|founders?|portfolios?|options|benefits|needs)';
const PREPOSITION = '(?:of|for|with|from|on|in|into|about|at|to|by)';
const GOING_ON =
  '(?:going|getting|doing|trying|looking|not|never|always|gonna|ready|able|sure|welcome|afraid|worried|supposed)';
/** After these, a verb is bare whatever its subject: "does he have", "let it go". */
const NO_HELPER =
  '(?<!\\b(?:do|does|did|\\w+n’?t|can|could|will|would|should|may|might|must|let|lets|make|makes|made|help|helps|helped|' +
  'see|saw|watch|watched|have|had|that|to|of|with|for|(?:s?he|I|you|husband|wife|partner) (?:and|or)) )';
const ONE = `${NO_HELPER}(?:he|she)`;
const MANY = '(?:we|they)';
const PLURALS = `(?<!\\b(?:${PREPOSITION}|\\w+ing|than|like|as) (?:\\w+ ){0,2})(?:clients|people|families|advis[eo]rs|fees|retirees|parents|plans)`;
const SINGULARS = `(?:^|[.!?] )(?:(?:our|the|my) (?:firm|process|office|goal|approach|mission|job)|every(?:one|body)|nobody|(?:each|every) (?:client|plan|family))`;
const VERBS =
  'help|work|serve|want|need|know|love|like|enjoy|live|coach|lead|run|make|take|get|believe|offer|charge|handle|manage|say|think|come';
const THIRD_PERSON = VERBS.replace(/\w+/g, (verb) => thirdPerson(verb));

function thirdPerson(verb: string): string {
  return verb + (verb.endsWith('ch') ? 'es' : 's');
}

const confusion = (message: string, rules: Omit<GrammarRule, 'message'>[]): GrammarRule[] =>
  rules.map((rule) => ({ ...rule, message }));

/** Each is narrow, since a wrong suggestion costs more trust than a missed one. */
export const GRAMMAR_RULES: readonly GrammarRule[] = [
  ...confusion('“It’s” means “it is”. “Its” means “belonging to it”.', [
    {
      typed: 'its',
      after: `(?:${ARTICLE}|${OWNER}|${GOING_ON}|just|me|us|all|about|been|so|too|like|what|how|why|okay|ok|(?:hard|easy|time|important|up|good) (?:to|for|that)|really|because|worth it)`,
      meant: 'it’s',
    },
    { typed: 'it’s', after: '(?:own|doors|clients|name|founders?|value|roots)', meant: 'its' },
    {
      before: '(?:of|with|from|into|on|at|by)',
      typed: 'it’s',
      after: `(?!${ARTICLE}\\b|${GOING_ON}\\b|just\\b)\\w+`,
      meant: 'its',
    },
  ]),
  ...confusion('“Their” is whose, “there” is where, and “they’re” means “they are”.', [
    { typed: 'their|they’re', after: BE, meant: 'there' },
    {
      before: '(?:be|been|get|got|over|out|go|went)',
      typed: 'their',
      after: '(?:for|when|and|to|with)',
      meant: 'there',
    },
    { before: '(?:be|been|get|got|over|out|go|went)', typed: 'their(?=[.,!?]|$)', meant: 'there' },
    { typed: 'there|they’re', after: 'own', meant: 'their' },
    {
      before: `(?<!\\b(?:is|are|was|were|out|over|up|down|from) )(?<=\\w )`,
      typed: 'there',
      after: POSSESSED,
      meant: 'their',
    },
    { before: PREPOSITION, typed: 'they’re', after: POSSESSED, meant: 'their' },
    { typed: 'their', after: `(?:${ARTICLE}|${GOING_ON})`, meant: 'they’re' },
  ]),
  ...confusion('“You’re” means “you are”. “Your” means “belonging to you”.', [
    { typed: 'your', after: `(?:${ARTICLE}|${GOING_ON}|in|on)`, meant: 'you’re' },
    {
      typed: 'you’re',
      after: '(?:own|money|retirement|savings|taxes|goals|plan|future|finances|portfolio|life)',
      meant: 'your',
    },
  ]),
  ...confusion('“Whose” means “belonging to whom”. “Who’s” means “who is”.', [
    { typed: 'who’s', after: POSSESSED, meant: 'whose' },
    { typed: 'whose', after: `(?:${ARTICLE}|been|going|not)`, meant: 'who’s' },
  ]),
  ...confusion('To “lose” is to be left without. “Loose” means not tight.', [
    {
      before: '(?:to|not|never|will|would|could|can|might|may|\\w+n’?t|you|they|we|I|people|clients)',
      typed: 'loose(?! ends)',
      meant: 'lose',
    },
    { typed: 'loose', after: `(?:money|sleep|everything|track|sight|${OWNER})`, meant: 'lose' },
    { typed: 'loosing|looses', meant: (typed) => typed.replace('oo', 'o') },
    { typed: 'lose', after: 'ends', meant: 'loose' },
  ]),
  ...confusion('“Principal” is money, a person or “main”. A “principle” is a belief.', [
    {
      typed: 'principle',
      after: '(?:and interest|balance|payments?|amount|residence|owner|advis[eo]r|protection|reason)',
      meant: 'principal',
    },
    {
      before: `(?:(?:protect|preserve|touch|spend|lose|repay|pay down|pay off|loss of|return of)(?:s|ing)?(?: (?:the|${OWNER}))?|school|managing|founder and|interest and)`,
      typed: 'principle',
      meant: 'principal',
    },
    {
      before: '(?:guiding|core|basic|founding|first|matter of|investment|investing)',
      typed: 'principals?',
      meant: (typed) => typed.replace('pal', 'ple'),
    },
  ]),
  ...confusion('“Advice” is what is given. To “advise” is to give it.', [
    {
      before:
        '(?:financial|investment|tax|legal|good|bad|honest|straight|sound|our|my|your|their|the|of|for|give|gives|giving|get|need|some)',
      typed: 'advise',
      meant: 'advice',
    },
    { before: '(?:we|I|they|will|would|can)', typed: 'advice', meant: 'advise' },
  ]),
  ...confusion('To “affect” is to change. An “effect” is the result.', [
    { before: '(?:an|the|no|side|big|little)', typed: 'affects?', meant: (typed) => `e${typed.slice(1)}` },
    {
      typed: 'effect(?:s|ed)?',
      after: `(?:${OWNER}|you|them)`,
      before: '(?:will|can|could|may|might|would|to|it|that|this|taxes|\\w+n’t)',
      meant: (typed) => `a${typed.slice(1)}`,
    },
  ]),
  ...confusion('“Than” compares. “Then” tells when.', [
    {
      before:
        '(?:(?:more|less)(?: important| money| often| expensive)?|better|worse|rather|other|fewer|higher|lower|bigger|smaller|older|younger|cheaper|easier|longer)',
      typed: 'then',
      meant: 'than',
    },
    { before: '(?:and|since|until|back)', typed: 'than', meant: 'then' },
  ]),
  ...confusion('“Too” means “more than enough”.', [
    {
      before: '(?:is|are|was|it’s|its|way|far|never|not|pay|paying|bit)',
      typed: 'to',
      after: '(?:much|many|late|early|small|big|little|often|busy|young|old)',
      meant: 'too',
    },
  ]),
  ...confusion('This sounds like the word that is meant.', [
    { before: '(?:could|would|should|must)', typed: 'of(?! course)', meant: 'have' },
    { typed: 'piece', after: 'of mind', meant: 'peace' },
    { typed: 'capitol', after: '(?:gains?|loss(?:es)?|markets?)', meant: 'capital' },
    { before: '(?:cost|stepped[- ]up)', typed: 'bases', meant: 'basis' },
    { typed: 'complementary', after: '(?:consultation|review|meeting|call)', meant: 'complimentary' },
    { typed: 'personnel', after: '(?:finances?|service|attention|touch)', meant: 'personal' },
    {
      typed: 'weather',
      after: '(?:or not|you|they|to|it’s)',
      before: '(?:know|decide|see|wonder|ask|about|on)',
      meant: 'whether',
    },
    {
      before: '(?:wealth|portfolio|office|project|relationship|operations|service)',
      typed: 'mangers?',
      meant: (typed) => typed.replace('ng', 'nag'),
    },
    {
      before: '(?:financial|retirement|estate|tax)',
      typed: 'planing|planers?',
      meant: (typed) => typed.replace('an', 'ann'),
    },
    { typed: 'roll', after: 'is to', meant: 'role' },
    { before: '(?:is|are|was|were|’re|not)', typed: 'suppose', after: 'to', meant: 'supposed' },
  ]),
  ...confusion('An apostrophe is missing.', [
    {
      before: '(?:^|[.!?] )',
      typed: 'were',
      after: `(?:${ARTICLE}|${GOING_ON}|here|fee-only|fiduciaries|independent)(?![^.!?]*\\?)`,
      meant: 'we’re',
    },
    {
      before: '(?:^|[.!?] |so )',
      typed: 'lets',
      after: '(?:talk|get|start|make|see|go|meet|be|build|plan)',
      meant: 'let’s',
    },
  ]),
  ...confusion('The verb does not agree with its subject.', [
    { before: `(?:${ONE}|${SINGULARS})`, typed: VERBS, meant: thirdPerson },
    { before: `(?:${ONE}|${SINGULARS}|(?:^|[.!?] )it)`, typed: 'have', meant: 'has' },
    { before: `(?:${ONE}|${SINGULARS}|(?:^|[.!?] )it)`, typed: 'are', meant: 'is' },
    { before: `(?:${ONE}|${SINGULARS}|${NO_HELPER}it)`, typed: 'don’?t', meant: 'doesn’t' },
    { before: `(?:${MANY}|I)`, typed: THIRD_PERSON, meant: (typed) => typed.replace(/(?<=ch)es$|s$/, '') },
    { before: `(?:${MANY}|I|${PLURALS})`, typed: 'has', meant: 'have' },
    { before: `(?:${MANY}|I|${PLURALS})`, typed: 'doesn’?t', meant: 'don’t' },
    { before: `(?:${MANY}|${PLURALS}|(?:^|[.!?] |(?:if|when) )you)`, typed: 'is', meant: 'are' },
    { before: `(?:${MANY}|${PLURALS}|(?:^|[.!?] |(?:if|when) )you)`, typed: 'was', meant: 'were' },
    { before: '(?<!\\b(?:and|or|part|title|phase|level) )I', typed: 'is|are', meant: 'am' },
    { before: 'there', typed: 'is', after: '(?:many|several|two|three|lots of \\w+s)', meant: 'are' },
  ]),
];
