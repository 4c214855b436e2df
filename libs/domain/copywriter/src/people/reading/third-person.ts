import { isWord, withArticle } from '@brandwright/english';
import { POSSESSIVES } from '../calling';
import { COMMUNITY } from '../words/community';
import { SCHOOLS } from '../words/learning';
import { LEISURE as LEISURE_WORD } from '../words/leisure';
import { KIN, LANGUAGE, OFFSPRING } from '../words/life';
import { NUMBER, pattern } from '../words/lists';
import { anyVerb, BARE_VERBS, verbOf } from '../words/verbs';
import { BRANDS, COUNTED, DUTY, EMPLOYERS, FIELD, isJob, OTHER_NAMES, WORKPLACES } from '../words/work';
import { ADVERB, FRONTED } from './boundaries';
import { leadingNouns } from './phrase';
import type { Speaker } from './speaker';
import { FOREIGN, IS_NUMBER, isContent, isPlural } from './word-classes';

/** A clause without its subject, as a third person's. */
export interface Stripped {
  subject?: 'name' | 'I' | 'we' | 'he' | 'she' | 'they';
  text: string;
  isPast: boolean;
  isLeisure: boolean;
}

const EARLIER = pattern`^(?:previously|formerly|prior(?: to (?:this|that|joining(?: us| the firm)?))?|before (?:this|that|joining(?: us| the firm)?|coming here|us|here)(?!(?: us| the firm)? in \d)|earlier|in a (?:past|former|previous) life|after (?:that|college|school))\b,? ?`;
const LEISURE = pattern`^(?:outside(?: of)? (?:work|the office)|away from (?:work|the office)|in (?:my|his|her|their) (?:free|spare) time|for fun|off the clock|when (?:(?:I’m|he’s|she’s|I am|he is|she is) )?not (?:working|at work|in the office)|(?:on (?:the )?)?weekends(?= \w))\b,? ?`;
const ADVERBS = pattern`^(?:${ADVERB}|these days|today|fun fact|current)(?:,? |$)`;
const COMMON = pattern`^(?:master|staff|chief|general|federal|assistant|high|middle|elementary|senior|commercial|registered|licensed|certified|professional|public|private|small|special|flight|police|
  military|youth|active|past|college|school|financial|corporate|mechanical|electrical|civil|chemical|real|personal|local|longtime|volunteer|former|retired|${NUMBER})$`;
/** Everyday words that are also the names of employers, schools and peoples. */
const ALSO_A_NAME = pattern`^(?:${[...SCHOOLS, ...OTHER_NAMES, ...BRANDS].join('|')}|${LANGUAGE}|Marine|Guard|Eagle|Scout|Big|Little|Series|Level|Division|Master’s|March|May|August)$`;
/** The shapes in which the first word is a town, a school, a team or a person. */
const NAMES_ITS_FIRST =
  /^\S+ (?:fan|supporter|season|native|born|grad|alum|undergrad|class|for|then|is|was|has|and|in \d|originally)/;

function conjugated(subject: Stripped['subject'], text: string, isOwn: boolean): string {
  const spelled = text
    .replace(
      /^’s(?= (?:been|got|had|done|run|taught|led|\w+ed(?<!stationed|married|retired|licensed|based|certified|involved|enrolled|engaged))\b)|^’ve\b/,
      'has',
    )
    .replace(/^(?:’s|’m|’re)/, 'is')
    .trim();
  const [, adverb = '', word = '', rest = ''] = pattern`^((?:${ADVERB} )*)(\S+)(.*)$`.exec(spelled) ?? [];
  const verb = /^(?:I|we|they)$/.test(subject ?? '')
    ? (!FOREIGN.has(word) && (isOwn || !isContent(rest.split(' ')[1] ?? 'x')) ? anyVerb : verbOf)(word)
    : undefined;
  // In "I rock climb" the second word is the verb.
  const second = verb && !verbOf(word) ? verbOf(rest.split(' ')[1] ?? '') : undefined;
  if (second?.tense === 'base' && second.sense === 'leisure')
    return `${word}${rest.replace(second.base, second.present)}`;
  const form = { am: 'is', are: 'is', were: 'was' }[word] ?? (verb?.tense === 'base' ? verb.present : word);
  return `${/previously|formerly/.test(adverb) ? 'previously ' : ''}${form}${rest}`
    .replace(pattern`^(is|was|has) (?:${ADVERB} )+`, '$1 ')
    .replace(/^has got /, 'has ')
    .replace(/^(?=been \w+ing )/i, 'has ')
    .replace(/^used to (?!be\b)(\w+)/i, (found, base: string) =>
      verbOf(base) ? `previously ${verbOf(base)?.past}` : found,
    );
}

/** Whether a first word has its capital only for standing first. */
function isEveryday(word: string, text: string): boolean {
  const verb = verbOf(word);
  if (EMPLOYERS.some((name) => text.startsWith(name))) return false;
  const isInName = /^\S+ \p{Lu}/u.test(text) && (!verb || (verb.tense === 'base' && !BARE_VERBS.has(verb.base)));
  const isCommon =
    COMMON.test(word) ||
    /^(?:backcountry|jiu-jitsu|whitewater|\w+-generation)$/i.test(word) ||
    LEISURE_WORD.test(word) ||
    (/^\S+ \p{Ll}/u.test(text) &&
      isWord(word.toLowerCase()) &&
      !ALSO_A_NAME.test(word) &&
      !NAMES_ITS_FIRST.test(text)) ||
    FIELD.test(word) ||
    DUTY.test(word) ||
    COUNTED.has(word.toLowerCase());
  return (
    !isInName &&
    !/^(?:Roth|Medicare|Temple|Ironman|Peloton|Pilates|Lego)$/.test(word) &&
    (verb !== undefined || isCommon)
  );
}

export function strip(clause: string, { name }: Speaker, inherited?: Stripped['subject']): Stripped {
  const [, time = '', dated] = FRONTED.exec(clause) ?? [];
  const when =
    dated &&
    (/^in /i.test(time) || /^(?:I|s?he|we)\b/.test(dated)) &&
    time.replace(/^(?=\w+days$)/, 'on ').replace(/^\w/, (letter) => letter.toLowerCase());
  let text = (when && dated ? dated : clause).replace(/^and /, '');
  const [wasEarlier, isLeisure] = [EARLIER.test(text), LEISURE.test(text)];
  text = text
    .replace(EARLIER, '')
    .replace(LEISURE, '')
    .replace(ADVERBS, (found) => (/^originally/i.test(found) ? found : ''));
  const pronoun = /^(I|we|he|she|they)(?=’| )/i.exec(text)?.[1];
  const named = name.exec(text)?.[0];
  const isOwner =
    named &&
    text.startsWith('’s ', named.length) &&
    pattern`^’s (?:\w+ )?${KIN}`.test(text.slice(named.length)) &&
    !/^’s (?:my|our|an?|the) /.test(text.slice(named.length));
  const subject = pronoun
    ? (pronoun.toLowerCase().replace(/^i$/, 'I') as Stripped['subject'])
    : named && text.length > named.length
      ? 'name'
      : undefined;
  const rest = isOwner
    ? text.slice(named.length + 3)
    : conjugated(
        subject ?? inherited,
        text.slice(subject ? (pronoun ?? named ?? '').length : 0),
        subject !== undefined,
      );
  const bare = rest
    .replace(EARLIER, '')
    .replace(/^\p{Lu}\p{Ll}+(?:-\p{Ll}+)?(?= |$)/u, (word, _, all: string) =>
      isEveryday(word, all) ? word.toLowerCase() : word,
    );
  return { subject, text: when ? `${bare} ${when}` : bare, isPast: wasEarlier || EARLIER.test(rest), isLeisure };
}

/** Whether "our" before these words is the firm's, and not the household's or the town's. */
function isFirms(words: string): boolean {
  const nouns = words.split(/ (?:in|at|on|for|with|of) /)[0] ?? '';
  return (
    !COMMUNITY.test(nouns) &&
    (DUTY.test(nouns) ||
      FIELD.test(nouns) ||
      /\b(?:couples|families|first|program|committee|work|staff|people|group|classes)\b/.test(nouns) ||
      nouns.split(' ').some((word) => isJob(word.replace(/s$/, ''))))
  );
}

/** What can stand for "my" and stay true. Nothing does before a parent, a spouse, or what no one has two of. */
function articleFor(rest: string): string | undefined {
  const nouns = leadingNouns(rest);
  const [first = '', head = ''] = [nouns[0], nouns.at(-1)];
  if (
    /^(?:own|old|first|last|second|late)$/.test(first) ||
    /’s?\b|s’/.test(nouns.join(' ').replace(/(?:master|bachelor|union|church|town)’s/, ''))
  )
    return undefined;
  if ((IS_NUMBER.test(first) && nouns.length > 1) || (isPlural(head) && !/parents/.test(head))) return '';
  const isCounted =
    COMMUNITY.test(head) ||
    /^(?:master|bachelor)’s$|^school$|^coop$/.test(head) ||
    COUNTED.has(head) ||
    WORKPLACES.has(head) ||
    /^(?:degree|license|certificate|town|son|daughter|brother|sister|niece|nephew|grand(?:son|daughter))$/.test(head);
  return isCounted ? withArticle(first).slice(0, -first.length) : undefined;
}

/** A value with no "my" or "our" in it. `isSure` is false where it needed a pronoun that is not known. */
export function inThirdPerson(value: string, { pronouns, isByOther }: Speaker): { value: string; isSure: boolean } {
  const general = value
    .replace(/^joined (?:my |his |her )?(?:dad|mom|father|mother)(?= in \d)/i, 'joined the firm')
    .replace(/\b(?:(?<=\b(?:with|for|from|joined) )(Dad|Mom)\b|an? (dad|mom)(?=’s))/g, (found) =>
      /dad/i.test(found) ? 'my father' : 'my mother',
    )
    .replace(/\bour (?:firm|practice)\b/g, 'the firm')
    .replace(/\bour (?=clients|\w+ clients)/g, '')
    .replace(/\bour (?=office|team|(?:\w+ )?(?:library|hospital|community|county)\b)/g, 'the ')
    .replace(/\bour (?=(.*))/g, (_, rest: string) => (isFirms(rest) ? 'the firm’s ' : 'my '));
  if (!/\bmy\b/.test(general)) return { value: general, isSure: true };
  if (pronouns) return { value: general.replace(/\bmy\b/g, POSSESSIVES[pronouns]), isSure: !isByOther };
  const neutral = general
    .replace(/\b(at|in) my (?:local )?church$/, '$1 church')
    .replace(/\bmy (?=(?:local )?(?:church|parish|synagogue|temple|Rotary|neighborhood))(?:local )?/, 'a local ')
    .replace(/\bmy (?=family\b|clients|friends)(?!family[ ’])/, '')
    .replace(/\bmy (?=garage|backyard|garden|kitchen|family (?:farm|business|ranch))/, 'the ')
    .replace(
      pattern`\bwith my (?:\w+ )?(?:${KIN}s?|${OFFSPRING})(?: and (?:my )?(?:\w+ )?(?:${OFFSPRING}|dogs?))?$`,
      'with family',
    )
    .replace(/^(?:started|began) my career\b/, 'started out')

    .replace(/\bboth of my /, 'both ')
    .replace(/\bmy (?=MBA)/, 'an ')
    .replace(/\bmy (?=[A-Z]\w*[A-Z]®? (?:certification|designation|charter))/, 'the ')
    .replace(/\bmy bachelor\b(?!’)/, 'a bachelor’s degree')

    .replace(/(?<=^(?:makes|brews|roasts|bakes|grows|builds|ties|smokes|cures|cans|sews) )my own /, '')
    .replace(
      /\bmy own (?!\w+[^s]s\b|husband|wife|mother|father|family|(?:since|in|for|at|and|after)\b)(\w)/,
      (_, letter: string) => `${/[aeio]/.test(letter) ? 'an' : 'a'} ${letter}`,
    )
    .replace(/\bmy (?=(?:(?:son|daughter)’s|children’s|kids’) (.+?)(?: teams?)?$)\S+ .+$/, (found, sport: string) =>
      value.startsWith('coaches') && !/^teams?$/.test(sport) ? sport.replace(/^(?=\p{Ll})/u, 'youth ') : found,
    )
    .replace(/\bmy (?:(?:son|daughter)’s|children’s|kids’) (?=.*\b(?:troop|pack|school|team|den|club)\b)/, 'a ')
    .replace(/\bmy (?=family’s )/, 'the ')
    .replace(/\bmy (?:old (?=(?:high )?school))/, 'a ')
    .replace(pattern`(?<=^\S+ an? (?:\S+ )+)(?:for|with) my ${KIN} (?=for |in |since )`, '')
    .replace(
      /\bmy (son|daughter|brother|sister) (\p{Lu}\p{Ll}+)(?= |$)/u,
      (_, kin: string, name: string, at: number, all: string) => `a ${kin}, ${name}${all.endsWith(name) ? '' : ','}`,
    )
    .replace(/\bmy (?=(.+))/g, (found, rest: string) => articleFor(rest) ?? found)
    .replace(/\ba (?=[aeio])/, 'an ');
  return { value: neutral.replace(/\bmy\b/g, 'their'), isSure: !/\bmy\b/.test(neutral) };
}
