import { credentialsIn } from '../words/learning';
import { pattern } from '../words/lists';
import type { Clause } from './clauses';

/** `examined`: the notes tell only of a passed exam, which neither earns a mark nor puts a typed one in doubt. */
export type Standing = 'lapsed' | 'unfinished' | 'denied' | 'examined';

const LAPSED = pattern`\b(?:lapsed?|inactive|expired?|not (?:active|current|renewed)|no longer|let (?:it|that|them|those|\w+ \w+) (?:go|lapse|drop)|gave (?:it |that |them )?up|dropped|surrendered|
  (?:didn’t|did not|never) (?:renew|keep)|(?:isn’t|aren’t) (?:active|current)|not any ?more|used to|revoked|suspended|retired (?:status|license)|ret)\b|^retired$|^(?:I |he |she )?(?:had|held) (?:my|his|her|an?|the)\b`;
const UNFINISHED = pattern`\b(?:in progress|in process|working (?:on|toward)|work(?:s|ing)? towards?|study(?:ing)? for|studies for|studying|pursuing|sitting for|sits? for|candidate|enrolled in|halfway|half way|partway|
  coursework|classes|(?<!passed .*)exam (?:is )?(?:in|this|next) (?!\d)\w+|pending|expected|not yet|yet$|almost|finishing|finishes|completing|(?<!before |after )getting (?:my|his|her|an?|the)|going for|doing (?:my|his|her|an?|the)|taking|takes? (?:the|it)|will|plans? to|hopes? to|wants? to|
  awaiting|waiting|needs?|the hours|more hours|retak\w+|failed|level (?:1|2|I|II|one|two)\b|\w+ of (?:4|four|3|three)|sections|parts|next (?:year|spring|fall|summer|month|May|June)|soon|someday|underway|to go|graduates|done in|never finished|didn’t finish|ABD|on hold)\b`;
const OTHER_LICENSE = /^(?:dental|medical|teaching|vet|clinical|pilot|law|nursing) licen/i;
const STEP_DONE = /^(?:I |he |she )?(?:did|took) the \S+ (?:classes|coursework)/;
const EXAM_ONLY = /\b(?:CFP|CPA|CFA)®? (?:exam|test)|passed (?:the |his |her |my )?(?:CFP|CPA|CFA)/;
const DENIED = pattern`\b(?:not|never|no|isn’t) (?:an? |the )?(?:\w+ )?$`;
const FORMER = pattern`\b(?:former|formerly|was|retired) (?:an? )?$`;

function standingIn(text: string): Standing | undefined {
  return LAPSED.test(text)
    ? 'lapsed'
    : UNFINISHED.test(text) && !/\b(?:teach|taught|instruct|mentor)/.test(text)
      ? 'unfinished'
      : undefined;
}

/** The clauses after one that may still speak of its credential. */
function remarksOn(clauses: Clause[], index: number): Clause[] {
  const remarks: Clause[] = [];
  for (const clause of clauses.slice(index + 1, index + 3)) {
    const refers =
      /\b(?:it|that|them|license|exam|hours|mark|status)\b/i.test(clause.text) ||
      clause.text.split(' ').length <= (clause.link === 'start' ? 3 : 4);
    const isOther =
      credentialsIn(clause.text).length > 0 ||
      OTHER_LICENSE.test(clause.text) ||
      (!refers && !/^(?:bracket|but)$/.test(clause.link));
    if (isOther || (clause.link === 'start' && !standingIn(clause.text) && !/\b(?:it|that|them)\b/i.test(clause.text)))
      break;
    remarks.push(clause);
  }
  return remarks;
}

/** The credentials that the notes say are not held today, wherever in the notes they say so. */
export function readStandings(clauses: Clause[]): Map<string, Standing> {
  const standings = new Map<string, Standing>();
  clauses.forEach(({ text }, index) => {
    for (const credential of credentialsIn(text)) {
      const before = text.slice(0, Math.max(0, text.indexOf(credential)));
      const isDegree = /^(?:MBA|PhD|JD|master’s|bachelor’s)$/.test(credential);
      const own = DENIED.test(before)
        ? 'denied'
        : FORMER.test(before)
          ? 'lapsed'
          : STEP_DONE.test(text)
            ? undefined
            : standingIn(text);
      const standing =
        own ??
        remarksOn(clauses, index)
          .map((remark) => standingIn(remark.text))
          .find(Boolean) ??
        ((EXAM_ONLY.test(text) || STEP_DONE.test(text)) && !standings.has(credential) ? 'examined' : undefined);
      if (standing && !(isDegree && standing === 'lapsed')) standings.set(credential, standing);
    }
  });
  return standings;
}
