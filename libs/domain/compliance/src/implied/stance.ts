import type { Span } from '../text/plain-text';
import { concept, verbs, type Sentence } from './sentence';

/** How a sentence holds a mention: "you will lose", "you will never lose", "you may never lose". */
export type Stance = 'asserted' | 'negated' | 'open';

/** What follows is an aim, a wish, a topic or somebody's question, until the sentence asserts again. */
const HEDGE = concept`${verbs('aim seek strive try attempt hope wish want pursue prefer intend wonder ask discuss explain explore consider estimate assess evaluate review teach pretend assume worry fear')}(?<!(never|no|not|n't|stop|without|zero) (\w+ ){0,3}(worr|fear|wonder)\w+)(?<!(money|financial) (worr|fear)\w+)(?<!just ask)(?<!not ask)(?<!have to wonder)|
  (?<!(our|expert|professional) )help(s|ing)?|work(s|ing)? (to|towards?|out|through)|(designed|meant|intended|built|supposed) to|desires? to|(goal|job|idea|point|purpose|objective) (is|of)|(?<!not a )question (is|of)|towards?|
  (?<!come what )may|might|could not afford|(can't|cannot) afford|maybe|perhaps|whether|what (if|happens|it)|how (much|long|to|you|your|a|an|the)|(know|learn|see|show|tell|decide|understand|out|check)s? (you )?(if|when|what|where|which|how|why)|
  (you|they)('d| would) (like|love|rather)|(plan|planning|prepare|preparing|ready|look|looking|test|model|talk|think|thinking) (for|about|at|through)|
  should|needs? to(?<!(never|no|not|n't) (\w+ )?needs? to)|(chances?|odds|risk|likelihood) (of|that)(?<!(no|zero) \w+ \w+)|afraid|anxious|concerned|
  (no|not|never|cannot|\w+n't|nobody) ~3 (promis\w+|guarantee\w*|assur\w+|claim\w*|predict\w*|such thing|impl(y|ies)|mean|say)|
  (no|neither) ~1 (plans?|strateg(y|ies)|investments?|portfolio|approach|method|model)|(anyone|anybody|someone|people) (who )?(says?|claims?|offers?|tells?|promises?)`;

/** "We help you plan, | ensuring that…": the aim is over, and a result is stated. */
const RESUMPTION = concept`(?<=[,—] )(ensuring|making sure|guaranteeing|securing|keeping|saving you|leaving you|knowing|secure in|and now|(and|so) (you|your \w+)('ll| will))|so (that )?you('ll| will| never)|assure you|that (ensures?|will|never)|(?<=[;—] )(we|you|your|our|it)`;

const NEGATOR = concept`no(?! matter| wonder| other|\.)|not(?! only| just)|never|cannot|\w+n't|none|nothing|nobody|neither|nor|zero|without|yet to|
  barely|hardly|free (of|from)|immune (to|from)|goodbye to|farewell to|an end to|forget( about)?|(break|breaks) free|(spares?|spared|saves?) you( from)?|
  ${verbs('skip sidestep dodge eliminate remove erase banish abolish escape prevent')}|(sit|sits|sat|sitting|rules?|ruled|strip\w*) out|stop(?= \w+ing)`;

/** "Running out | is off the table", "we take the risk | out of retirement". */
const DISMISSAL =
  /^(?: [^\s,;:—]{1,30}){0,6}? (?:off the table|thing of the past|no longer|behind you|out of the (?:equation|picture|question)|(?:someone|somebody) else's|(?:is|are|becomes?) (?:history|impossible|over|gone|optional)|(?:is|are)(?: not|n't| never) (?:an? |your )?(?:option|possib|concern|issue|worry|problem|factor)|(?:never|won't|can't|doesn't) (?:enters?|happens?|comes? into|figures?|plays?|gets? in)|disappears?|vanish|stops? at|ends? here)/;
const TAKEN_OUT = /\b(?:takes?|took|taken|taking) (?:\w+ ){0,3}$/;

const CLAUSE_BREAK = concept`but|because|so|while|when|since|although|though|and (?=you|we|our|the|it|that|never|no|not)`;
const PUNCTUATION = /[,;:—](?!\d)/;
const NEGATOR_REACH = 60;

function isHedged(sentence: Sentence, { start }: Span): boolean {
  return sentence
    .mentions(HEDGE)
    .some(
      ({ end }) =>
        end <= start &&
        !sentence.mentions(RESUMPTION).some((resumed) => resumed.start >= end && resumed.start <= start),
    );
}

function countNegators(sentence: Sentence, mention: Span): number {
  const { text } = sentence;
  const negators = sentence
    .mentions(NEGATOR)
    .filter(({ end }) => end <= mention.start && mention.start - end < NEGATOR_REACH)
    .filter(
      ({ end }) =>
        !PUNCTUATION.test(text.slice(end, mention.start)) &&
        !sentence.mentions(CLAUSE_BREAK).some(({ start }) => start >= end && start < mention.start),
    );
  const after = text.slice(mention.end);
  const isDismissed =
    DISMISSAL.test(after) || (after.startsWith(' out') && TAKEN_OUT.test(text.slice(0, mention.start)));
  return negators.length + Number(isDismissed);
}

/** Two negations leave it open: "there is no reward without risk" rules nothing out. */
export function stanceOn(sentence: Sentence, mention: Span): Stance {
  if (isHedged(sentence, mention)) return 'open';
  return (['asserted', 'negated'] as const)[countNegators(sentence, mention)] ?? 'open';
}
