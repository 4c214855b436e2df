import { list } from '@brandwright/english';
import { credentialsIn, MARK } from '../../words/learning';
import { MONTH, NUMBER, pattern, YEAR } from '../../words/lists';
import { phrase } from '../phrase';
import { after, said, type Frame } from '../said';
import { award, education, takeApart } from './schooling';

const UNDER_WAY = pattern`^(?:is )?(?:(?:currently|now|still) )?(?:working (?:on|towards?)|studying(?: for)?|studies(?= .+ at )|pursuing|sitting(?: for)?|going (?:back to school )?for|(?:back )?in (?:grad )?school for|getting|doing|finishing(?: up)?|completing|taking|enrolled in|(?:about )?(?:half|part|mid) ?way (?:through|done with|to|into)|sits for|taking (?:classes|courses) (?:towards?|for)|in the middle of) (.+?)(?: (?:right now|now|at night|nights|online|part-time|slowly|currently|(?:in|this|next) (?:${MONTH}|spring|fall|summer|winter|year)))*$|
  ^(.+?),? (?:is )?(?:in progress|in process|under ?way|candidate|student|expected(?: in)?(?: ${MONTH})? ${YEAR}|expected (?:next|this) \w+)$`;
const GOAL = pattern`^(?:(?:the|an?|his|her|my) )?(?:(${MARK})®?|(Series \d+(?: and Series \d+)?|SIE))(?: (?:level \w+|exams?|certification|designation|marks?|classes|coursework|courses?|program|license|charter))*$`;

/** What a person is studying for, as it follows "is". */
export function studyingFor(goal: string): string | undefined {
  const [, mark, exam] = GOAL.exec(goal) ?? [];
  if (exam) return `is studying for the ${exam} exam${exam.includes(' and ') ? 's' : ''}`;
  if (mark === 'CFP') return 'is working toward CFP® certification';
  if (mark)
    return /^(?:CPA|CFA|EA)$/.test(mark)
      ? `is studying for the ${mark} exam${mark === 'CFA' ? 's' : ''}`
      : `is working toward the ${mark} designation`;
  const study = takeApart(
    goal.replace(/\b(?:online|evening|part-time) /, '').replace(/\bmaster in/, 'master’s in'),
    false,
  );
  const at = study?.school ? ` at ${study.school}` : '';
  if (study?.degree) return `is studying for ${award(study)}${at}`;
  if (study?.subject) return `is studying ${study.subject}${at}`;
  return /(?:certificate|certification|training|license|designation)(?: (?:in|at) .+)?$/.test(goal)
    ? after(
        'is working toward',
        phrase(goal.replace(/^(?:the|his|her|my) (?=.*(?:certificate|license)$)/, ''), 'toward'),
      )
        ?.replace(/toward (?!an? )(?=life .*license$)/, 'toward a ')
        .replace(/toward (.*training)$/, 'through $1')
    : undefined;
}

const LEVELS: Record<string, string> = { 1: 'I', 2: 'II', 3: 'III', one: 'I', two: 'II', three: 'III' };

/** A step on the way to a mark, which is told as the step and never as the mark. */
const examined: Frame = (text) => {
  const [, typed] = /\blevel (\w+)/i.exec(text) ?? [];
  const level = typed && (LEVELS[typed.toLowerCase()] ?? (/^i+$/i.test(typed) ? typed.toUpperCase() : undefined));
  const rest = text
    .replace(/\b(?:level \w+|CFA|is|an?|has|just|the|of|in|program|exam)\b/gi, '')
    .trim()
    .toLowerCase();
  if (level && /\bCFA\b/.test(text) && rest === 'candidate')
    return said('studying', `is a Level ${level} candidate in the CFA Program`);
  if (level && /\bCFA\b/.test(text) && rest === 'passed')
    return said('studying', `has passed Level ${level} of the CFA Program`);
  const [, mark] =
    pattern`^(?:has )?passed (?:the |his |her |my )?(CFP®|CPA) (?:exam|test|boards)(?: (?:in |last |this )?(?:\w+|${MONTH} ${YEAR}))?$`.exec(
      text,
    ) ?? [];
  return said('studying', mark && `has passed the ${mark} exam`);
};

const studying: Frame = (text) => {
  if (/^(?:is )?taking (?:night |evening |online )?classes at /.test(text))
    return said('studying', after('is taking classes', phrase(text.replace(/^.*?classes /, ''))));
  const [, attended] = /^(?:is )?attending (.+?)(?: at night| nights| part-time)?$/i.exec(text) ?? [];
  const place = attended && takeApart(attended, false);
  if (place && place.school && !place.subject && !place.degree)
    return said('studying', `is studying at ${place.school}`);
  const [, school, subject] =
    /^(?:is )?(?:going to|attending|(?:(?:an? )?(?:junior|senior|sophomore|student) )?at) (.+?)(?: at night| nights| part-time)? (?:for|studying) (.+)$/i.exec(
      text,
    ) ?? [];
  const [, campus, major] =
    /^(?:is )?(?:an? )?(?:junior|senior|sophomore) at ([^,]+), (\w+(?: \w+)??)(?: major)?$/i.exec(text) ?? [];
  if (campus && takeApart(`${major} at ${campus}`, false)?.subject)
    return said('studying', studyingFor(`${major} at ${campus}`));
  const [, first, second] = UNDER_WAY.exec(text) ?? [];
  const goal = school ? `${subject} at ${school}` : (first ?? second);
  const isStudy =
    goal &&
    (credentialsIn(goal).length > 0 ||
      /degree|certif|training|licens|designation|\b[BM][AS]\b/.test(goal) ||
      /studying|studies|student|going|attending|^(?:is )?taking .* (?:at night|nights|online)$/.test(text));
  return said('studying', isStudy && studyingFor(goal));
};

const HELD = String.raw`^(?:(?:is|has|have|holds?|got|passed|earned|has got|became|obtained|received) )?(?:(?:the|an?|his|her|my) )?`;
const SERIES = pattern`${HELD}((?:Series \d+|SIE)(?:,? and Series \d+)*)(?: (?:licen[sc]e[sd]?|exams?|registrations?|passed))?(?: (?:in )?(${YEAR})| (?:last|this) \w+| in ${MONTH})?$`;
const LETTERS = pattern`${HELD}(${MARK}®?)(?: (?:designation|certification|charter|charterholder|professional|license))?(?: (?:in )?(${YEAR})| (?:last|this) \w+)?$`;
const LICENSED = pattern`^(?:is |got |was |became )?(?:an? )?(?:(?:([\w ]+?) )?(licensed|certified)(?: (?:in )?(${YEAR})| (in .+))?|(notary)(?: public)?|(enrolled agent))$`;

const credential: Frame = (text) => {
  const [, exams, passed] = SERIES.exec(text) ?? [];
  if (exams)
    return said(
      'credential',
      `${passed ? '' : 'has '}passed the ${list(exams.split(/,? and /))} exam${exams.includes(' and ') ? 's' : ''}${passed ? ` in ${passed}` : ''}`,
    );
  const [, mark = '', earned] = LETTERS.exec(text) ?? [];
  const title = {
    'CFP®': 'a CFP® professional',
    CFA: 'a CFA charterholder',
    CPA: 'a CPA',
    EA: 'an enrolled agent',
    RN: 'a registered nurse',
    CDL: '',
  }[mark];
  if (title) return said('credential', earned ? `became ${title} in ${earned}` : `is ${title}`);
  if (mark && title === undefined)
    return said('credential', earned ? `earned the ${mark} designation in ${earned}` : `holds the ${mark} designation`);
  const [, line, how, year, where, notary, agent] = LICENSED.exec(text) ?? [];
  if (notary ?? agent) return said('credential', notary ? 'is a notary public' : 'is an enrolled agent');
  if (year) return said('credential', !line && `became ${how?.toLowerCase()} in ${year}`);
  if (/^was /.test(text)) return undefined;
  if (pattern`${HELD}(?:[A-Z]{2} )?life (?:and|&) health(?: insurance)? license$`.test(text))
    return said('credential', 'is licensed in life and health insurance');
  if (/^(?:life|health|insurance|life and health|\w+(?= insurance))(?: insurance)?$/i.test(line ?? ''))
    return said(
      'credential',
      `is licensed in ${line?.toLowerCase().replace(/ ?insurance/, '')} insurance`.replace('  ', ' '),
    );
  return said(
    'credential',
    line
      ? /^\p{Lu}\S*\p{Lu}\S*$/u.test(line) && `is ${line} ${how}`
      : where && /insurance|health|states/.test(where) && after(`is ${how?.toLowerCase()}`, phrase(where)),
  );
};

const STEP = pattern`^(?:is |has )?(?:(?:about|almost|nearly|now) )?(?:(?:half|part|mid) ?way|taking|sit(?:s|ting)|stud(?:ying|ies)|working (?:on|towards?)|(?:prepping|preparing) for|enrolled in|pursuing|(?:doing|getting|finishing|completing) (?:my|his|her|the|an?)|${NUMBER} (?:of ${NUMBER}|classes|courses|parts|sections))\b|
  ^(?:the )?${MARK}®? (?:coursework|classes|exam (?:in|this|next)|candidate)`;
const STALLED =
  /\b(?:not|never|no|quit|stopped|paused|break|time off|over|hold|gave|dropped|failed|may|might|someday|with|clients?|teach\w*)\b|n’t/;
/** After a mark, a word that is not about its exam makes it a person or a firm: "CPA referrals". */
const NAMES_PEOPLE = pattern`\b${MARK}®? (?!exams?|tests?|class|course|program|level|L\d|cert|design|part|section|module|candidate|in\b|this|next|at\b|on|through|now|right|and|for|part-time|thing|deal|sitting|passed|\d)`;

/** However a step toward one mark or degree is put, it says at least that the person is working toward it. */
const underWay: Frame = (text) => {
  const [goal, other] = STEP.test(text) && !STALLED.test(text) ? credentialsIn(text) : [];
  const isGoal = goal && !other && !/licen[sc]e|notary/.test(goal) && !NAMES_PEOPLE.test(text);
  return said('studying', isGoal && studyingFor(goal));
};

export const SCHOOLING_FRAMES: Frame[] = [examined, studying, credential, education, underWay];
