import { capitalize, isWord, withArticle } from '@brandwright/english';
import { credentialsIn, DEGREE, SCHOOL_WORD, SCHOOLS, SUBJECT } from '../../words/learning';
import { COUNTRY, KIN, OFFSPRING, STATE } from '../../words/life';
import { MONTH, pattern, YEAR } from '../../words/lists';
import { verbOf } from '../../words/verbs';
import { EMPLOYERS, OTHER_NAMES, TAKES_THE } from '../../words/work';
import { asName } from '../phrase';
import { after, DOUBTS, said, type Frame } from '../said';
import { isKnown } from '../word-classes';

const KNOWN = new Map(SCHOOLS.map((school) => [school.toLowerCase().replace('.', ''), school]));
const HAS_SCHOOL_WORD = pattern`\S ${SCHOOL_WORD}(?:$| of | at )|^(?:University|College|U) of |^(?:UC|Cal|SUNY|UMass|UH|IIT|UW|UT|UNC|IU|NYU)[ –-]\S+(?: \S+){0,2}$`;
const PUBLIC_SCHOOL = pattern`^(?:${STATE}|ball|kent|penn|wright|boise|fresno|portland|wichita|appalachian|app|weber|murray|cleveland|youngstown|ferris|chico|cal|sf|nc|san \w+|grand valley|long beach) (?:state|tech)$|^(?:UC|SUNY|UW|UT|UNC|IU|NYU|UMass|cal state) `;
const NOT_A_NAME = pattern`\b(?:high|middle|elementary|grad\w*|night|business|nursing|trade|junior|some|dental|medical|Sunday|public|local|first-generation|in|after|before|during|through|for|to|my|his|her|no|a|an|former|played|practiced|estate|tax|family|teaches|taught|loves?|big|small)\b|^(?:law|community|state) \w+$`;
const HAS_DEGREE = pattern`(?<![\w.])(${DEGREE})(?![\w’]| school)`;
const SUBJECTS = String.raw`${SUBJECT}(?:(?: and |/)${SUBJECT})?`;
const HAS_SUBJECT = pattern`(?<!(?:of|School) )\b(${SUBJECTS})\b(?! (?:School|College|Institute))`;
const IN_ANY_SUBJECT =
  /\b(?:in|studied|studying) ((?:[A-Z]\w+(?:ic|an|ish|ese) )?(?:[a-z][a-z-]+ ){0,2}[a-z]{4,})(?= (?:from|at|in)\b|,|$)/;
/** Whatever stands before the word "degree" is its subject. The bar is where that word was taken from. */
const BEFORE_DEGREE =
  /(?:^|\b(?:an?|my|his|her) )(?!(?:an?|my|his|her|the|has|got|no|college|online|first|second|\w+ed) )((?:[A-Za-z][a-z]+ [a-z]{4,}|[a-z]{4,})) \|(?= (?:from|at) )/;
/** Degree, subject and school in that order, where the subject may be one that we do not know. */
const AS_IN_A_RESUME = new RegExp(`^(${DEGREE}),? (?:in )?([A-Z][a-z]+(?: (?:&|and|[A-Z][a-z]+)){0,3}), ([A-Z][^,]+)$`);
/** A quick way to pass over the many clauses that open with a verb of something else. */
const NO_SCHOOLING =
  /^(?!(?:has|holds|is|was|his|\w+(?:ss|ics|ions|ms|arts|systems|studies)) )[a-z]+s (?:the|an?|our|all|with|on) /;
const HONORS = /\b(?:(?:summa|magna) )?cum laude|\bwith honors\b/i;
const GLUE = pattern`^(?:(?:is|was|an?|the|his|her|my|has|have|holds?|got|earned|received|completed|finished|did|went|to|attended|studied|graduated|grad|graduate|alum|alumn(?:us|a)|proud|recent|
  undergrad|double|major|majored|degree|class|of|in|from|at|with|for|school|college(?! of)|and|both)(?: |$))+`;
const GLUE_AFTER = pattern`(?:(?:^| )(?:an?|the|his|her|my|grad|graduate|graduated|alum|alumn(?:us|a)|undergrad|major|majored|degree|class|of|in|from|at|with|for|and|studied|for (?:college|school)))+$`;

/** A school's name as it is printed. A name that we do not know counts only where the words around it say "school". */
function schoolOf(typed: string, isExpected: boolean): string | undefined {
  const known = KNOWN.get(typed.toLowerCase().replace('.', ''));
  if (known) return known.replace(/^(?=Citadel|Naval)/, 'the ');
  const isAcronym =
    /^[a-z]{2,5}$/i.test(typed) &&
    /^u|u$/i.test(typed) &&
    !isWord(typed.toLowerCase()) &&
    !/^\p{Lu}\p{Ll}/u.test(typed);
  const isMarked =
    HAS_SCHOOL_WORD.test(typed) &&
    (/^\p{Lu}\S*(?: (?:\p{Lu}\S*|of|at|&))*$/u.test(typed) ||
      (!NOT_A_NAME.test(typed) &&
        (/ (?:university|college|U)$|^(?:university|college) of /i.test(typed) ||
          PUBLIC_SCHOOL.test(typed) ||
          (/^\S{3,} state$/.test(typed) && (isExpected || !isWord(typed.slice(0, -6))))) &&
        !verbOf(typed.split(' ')[0] ?? '')));
  const isNamed = /^\p{Lu}\S*(?: (?:\p{Lu}\S*|of|at|&))*$/u.test(typed) || (/^\p{Ll}+$/u.test(typed) && !isWord(typed));
  if (
    pattern`^(?:${KIN}|${OFFSPRING})s?$|^(?:skipp|miss|avoid)ed `.test(typed) ||
    EMPLOYERS.includes(typed) ||
    OTHER_NAMES.includes(typed) ||
    pattern`^(?:HBCU|Academy|College|University|Aggie|Hoosier|Buckeye|Longhorn|Sooner|Gator|Husker|Hokie|Ivy League|ROTC|GED|${COUNTRY}|\w|\w\.\w{2,})$`.test(
      typed,
    ) ||
    credentialsIn(typed).length > 0 ||
    !(isAcronym || isMarked || (isExpected && isNamed))
  )
    return undefined;
  const name = isAcronym
    ? typed.toUpperCase()
    : isNamed && /^\p{Lu}/u.test(typed)
      ? typed
      : asName(typed.replace(/^u[cwt] /, (initials) => initials.toUpperCase()));
  return name && (TAKES_THE.test(name) || name.startsWith('U of ') ? `the ${name}` : name);
}

function degreeOf(typed: string): string {
  if (/^(?:bachelor|master|associate)(?:’?s)?(?: degree)?$/i.test(typed))
    return typed.toLowerCase().replace(/(?:’?s)?(?: degree)?$/, '’s degree');
  if (/ of /.test(typed)) return typed.replace(/\b(?!of|degree)\w/g, (letter) => letter.toUpperCase());
  if (/degree|doctorate|executive/i.test(typed)) return typed.toLowerCase().replace('mba', 'MBA');
  return /\p{Lu}/u.test(typed)
    ? typed.replace(/(?<=\.\w)$/, '.')
    : typed.toUpperCase().replace(/(?<=P)H|(?<=E)D(?=D|$)/, (letter) => letter.toLowerCase());
}

function asSubject(typed: string): string {
  return typed
    .toLowerCase()
    .replace(/english|spanish|french|german|russian|islamic|(?:latin |african )?american|asian|european/, capitalize)
    .replace(/ ?[/&] ?/, ' and ')
    .replace(/^ag /, 'agricultural ');
}

interface Study {
  degree?: string;
  subject?: string;
  school?: string;
  year?: string;
  honors?: string;
}

/** The parts of a note on schooling, in whatever order they were typed. Nothing, if any word is left over. */
export function takeApart(text: string, isExpected: boolean): Study | undefined {
  const [, awarded = '', major = '', at = ''] = AS_IN_A_RESUME.exec(text) ?? [];
  if (schoolOf(at, false) && !schoolOf(major, false))
    return { degree: degreeOf(awarded), subject: asSubject(major), school: schoolOf(at.replace(/^The /, ''), false) };
  if (/\b[Mm]ed\b/.test(text)) return undefined;
  if (NO_SCHOOLING.test(text)) return undefined;
  let rest = text;
  const take = (part: RegExp): string | undefined => {
    const found = part.exec(rest);
    if (found) rest = rest.replace(found[1] ?? found[0], '|');
    return found?.[1] ?? found?.[0];
  };
  const [degree, year, honors] = [take(HAS_DEGREE), take(pattern`\b(?:${MONTH} )?${YEAR}\b(?!-)`), take(HONORS)];
  const subject =
    ((degree ?? /studied|major/.test(text)) ? take(IN_ANY_SUBJECT) : undefined) ??
    take(BEFORE_DEGREE) ??
    (/\p{Lu}\S+ Law\b/u.test(rest) ? undefined : take(HAS_SUBJECT));
  const names = rest
    .split(/[|,]/)
    .map((part) => part.trim().replace(GLUE, '').replace(GLUE_AFTER, ''))
    .filter(Boolean);
  const isSure =
    isExpected ||
    Boolean(degree) ||
    /\b(?:grad|graduated?|alum\w*|studied .*at|major\w*|undergrad|class of)\b/i.test(text);
  const school =
    names.length === 1
      ? schoolOf(
          names[0] ?? '',
          isSure ||
            /^(?:went to|attended)/i.test(text) ||
            (Boolean(subject) &&
              pattern`^${STATE}\b`.test(text) &&
              !/^(?:tax|law|history|insurance)$/.test(subject ?? '')),
        )
      : undefined;
  if (
    names.length > (school || (degree && pattern`^${COUNTRY}$`.test(names[0] ?? '')) ? 1 : 0) ||
    (subject && !subject.split(/[ /-]/).every(isKnown))
  )
    return undefined;
  // An everyday word just before a subject describes it, and names no school: "Marine Engineering".
  const [name = ''] = names;
  if (subject && text.includes(`${name} ${subject}`) && isWord(name.toLowerCase()) && !KNOWN.has(name.toLowerCase()))
    return undefined;
  return {
    degree: degree && degreeOf(degree),
    subject: subject && asSubject(subject),
    school,
    year,
    honors,
  };
}

export function award({ degree = 'degree', subject }: Study): string {
  return withArticle(subject ? `${degree} in ${subject}` : degree);
}

export const education: Frame = (text, { label = '', isPast }) => {
  // After an earlier job, "then went to" names the next employer.
  if (
    isPast &&
    /^went to/.test(text) &&
    !HAS_SCHOOL_WORD.test(text) &&
    !SCHOOLS.some((school) => text.includes(school))
  )
    return undefined;
  if (/^(?:is )?(?:an? )?first-generation (?:college )?grad(?:uate)?$/i.test(text))
    return said('education', 'is a first-generation college graduate');
  if (/^(?:is|was) /.test(text) && !/grad|alum|major/.test(text)) return undefined;
  if (
    /^(?:was )?(?:the )?first (?:one )?in (?:the|my|his|her) family to (?:go to|attend|finish|graduate(?: from)?) college$/i.test(
      text,
    )
  )
    return said(
      'education',
      `was the first in the family to ${text.replace(/.* family to /, '').replace('graduate c', 'graduate from c')}`,
    );
  const [, kind, where] =
    /^(?:went to )?(vet|law|medical|dental|nursing|pharmacy|business) school (?:at|from) (.+)$/i.exec(
      text.replace(/^(\p{Lu}\S+(?: \p{Lu}\S+)?) (\p{Ll}+ school)$/u, '$2 at $1'),
    ) ?? [];
  const [, medical] = /^(.+) [Mm]ed$/.exec(text) ?? [];
  if (medical) return said('education', after('attended medical school at', schoolOf(medical, false)));
  const place = where && schoolOf(where, true);
  if (place)
    return said('education', `attended ${kind?.toLowerCase().replace('vet', 'veterinary')} school at ${place}`);
  const study = takeApart(
    text
      .replace(/^(master|bachelor) degree (?:of|in)/i, '$1’s degree in')
      .replace(/^read (?=.+ at )/, 'studied ')
      .replace(/^went back to /, 'went to ')
      .replace(
        /(?<=^\p{Lu}[\p{L} &]+ )(?<!\b(?:at|age|since) )([89]\d|[012]\d)$/u,
        (year) => (Number(year) > 40 ? '19' : '20') + year,
      )
      .replace(/(?<=degree .*) that$/, '')
      .replace(/^(PhD|degree|doctorate) is in/i, '$1 in')
      .replace(
        / (?:on the GI Bill|on an? [\w ]*scholarship|at night|nights|(?<=^(?:went to|attended) .+)for (?:a couple(?: of)?|\w+) years)$/,
        '',
      ),
    /^(?:education|school|college|degree)/.test(label),
  );
  if (!study) return undefined;
  const { degree, subject, school, year, honors } = study;
  const [from, when, how] = [school ? ` from ${school}` : '', year ? ` in ${year}` : '', honors ? ` ${honors}` : ''];
  const isAhead =
    Number(year?.slice(-4)) >= new Date().getFullYear() && !/graduated|earned|got|received|finished/i.test(text);
  const doubt = isAhead && DOUBTS.unfinished;
  if (degree && (degree !== 'degree' || subject || school))
    return said('education', `${year || honors ? 'earned' : 'holds'} ${award(study)}${how}${from}${when}`, doubt);
  if (!school)
    return said(
      'education',
      subject && /major|studied/i.test(text) && `${/major/i.test(text) ? 'majored in' : 'studied'} ${subject}${when}`,
    );
  const hasGraduated =
    /\b(?:grad|graduated?|finished|class of)\b/i.test(text) || (year && !/went|attended|studied/i.test(text));
  if (hasGraduated && !subject && !year && !honors) return said('education', `is a graduate of ${school}`);
  if (hasGraduated)
    return said('education', `graduated${how}${from}${when}${subject ? ` with a degree in ${subject}` : ''}`, doubt);
  return said('education', subject ? `studied ${subject} at ${school}${when}` : `attended ${school}${when}`);
};
