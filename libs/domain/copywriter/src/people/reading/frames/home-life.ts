import { capitalize, isWord, list, withArticle } from '@brandwright/english';
import { KIN, LANGUAGE, OFFSPRING, PET, SPOUSE, STATE } from '../../words/life';
import { DURATION, NUMBER, pattern, YEAR } from '../../words/lists';
import { verbOf } from '../../words/verbs';
import { DUTY, EMPLOYERS, FIELD, isJob, TAKES_THE } from '../../words/work';
import { asName, inWords, leadingNouns, namesJob, phrase } from '../phrase';
import { after, DOUBTS, said, type Frame } from '../said';

const AGE = String.raw`(?:grown|adult|young|little|teenage|teenaged|small|twin|baby|school-age|college-age|identical|${NUMBER}-(?:year|month)-old)`;
const CHILD = pattern`^(?:(${NUMBER}|an?) )?((?:${AGE} )*${OFFSPRING})(,? (?:named )?[A-Z]\w+| in (?:college|high school)| under ${NUMBER})?$`;
const ANIMAL = pattern`^(?:(?:his|her|my) )?(?:(${NUMBER}|an?|several) )?((?:(?:very |[\w-]+ ){0,3})${PET})((?: named| called|,)? [\w ]+)?$`;
const COAT = pattern`^(?:very|old|elderly|senior|rescued?|black|yellow|chocolate|golden|big|small|little|German|Australian|French|English|Great|border|Bernese|mountain|basset|backyard|barn|orange|tabby|retired|spoiled|\w+-\w+|${PET})$`;
const WRITTEN: Record<string, string> = {
  grandbaby: 'grandchild',
  kid: 'child',
  kids: 'children',
  grandkid: 'grandchild',
  grandkids: 'grandchildren',
  teens: 'teenagers',
  lab: 'Labrador',
  labs: 'Labradors',
  aussie: 'Australian shepherd',
  aussies: 'Australian shepherds',
  labrador: 'Labrador',
  labradors: 'Labradors',
  golden: 'golden retriever',
  goldens: 'golden retrievers',
  rescue: 'rescue pet',
  rescues: 'rescue pets',
  mom: 'mother',
  dad: 'father',
  grandpa: 'grandfather',
  grandma: 'grandmother',
};
const written = (text: string): string => text.replace(/\w+$/, (word) => WRITTEN[word.toLowerCase()] ?? word);
const small = (text: string): string =>
  text.replace(/^\p{Lu}(?=\p{Ll})(?!erman|rench|ustral|nglish|reat|ernese)/u, (letter) => letter.toLowerCase());

/** A given name, which may have been typed in small letters. */
function givenName(typed: string): string | undefined {
  const isName = /^\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?$/u.test(typed) || (/^\p{Ll}+$/u.test(typed) && !isWord(typed));
  return isName && !isJob(typed) ? capitalize(typed) : undefined;
}

/** "two children", "a beagle named Moe". */
function dependant(typed: string): string | undefined {
  const child = CHILD.exec(typed);
  const [, count, what = '', more = ''] = child ?? ANIMAL.exec(typed) ?? [];
  if (
    !what ||
    (!child &&
      !what
        .split(' ')
        .slice(0, -1)
        .every((word) => COAT.test(word) || word === 'pit'))
  )
    return undefined;
  const isMany = /(?:s|children)$/.test(what);
  const isPlace = /^ (?:in|under) /.test(more) && child;
  const called = more.replace(/^,? (?:named |called )?/, '');
  const names = called.split(' and ').map((name) => (/named|called/.test(more) ? asName(name) : givenName(name)));
  if (
    (more && !isPlace && names.includes(undefined)) ||
    (!count && !more && /^(?:rescues?|lab|golden|girls?|boys?|baby|pointers?|chicken)$/i.test(what))
  )
    return undefined;
  const noun = written(small(what));
  const counted = count && !/^an?$/i.test(count) ? `${count.toLowerCase()} ${noun}` : isMany ? noun : withArticle(noun);
  return inWords(counted + (isPlace ? more : more && ` named ${names.join(' and ')}`));
}

function dependants(text: string): string | undefined {
  const whole = dependant(text);
  const items = text.split(pattern`,? (?:and|plus) |, | (?=${NUMBER} )(?<!under )`).map(dependant);
  return whole ?? (items.includes(undefined) ? undefined : list(items as string[]));
}

const household: Frame = (text) => {
  const [, girl, count] = pattern`^(girl|boy) (?:dad|mom)(?: (?:x ?|of |times )(${NUMBER}))?$`.exec(text) ?? [];
  if (girl && count) return said('family', `has ${inWords(count)} ${/girl/i.test(girl) ? 'daughters' : 'sons'}`);
  const [, parent = '', brood] =
    /^(?:is )?(?:(?:an?|the) )?(?:proud |single )?(mom|dad|mother|father|parent|grandma|grandpa|grandmother|grandfather) (?:of|to) (.+)$/i.exec(
      text,
    ) ?? [];
  const children = brood && (pattern`^${NUMBER}$`.test(brood) ? inWords(brood) : dependants(brood));
  const [young, animals] = children?.split(pattern` and (?=\S+ (?:\S+ )?${PET}\b)`) ?? [];
  if (animals) return { kind: 'family', value: `has ${young} and ${animals}` };
  if (children && pattern`\b${PET}\b`.test(children)) return said('family', `has ${children}`);
  if (children) return said('family', `is the ${written(parent.toLowerCase())} of ${children}`);
  const [, others] = /^(?:has an? )?(?:wife|husband),? (?:and )?(.+)$/i.exec(text) ?? [];
  if (others && dependants(others))
    return { kind: 'family', value: 'is married', more: [{ kind: 'family', value: `has ${dependants(others)}` }] };
  return said('family', after('has', dependants(text.replace(/^(?:has got|has|have|got|with) /i, ''))));
};

const MARRIED = pattern`^(?:is |has been |been |got )?(?:happily )?married(?: (?:for )?(${DURATION}))?(?: to (?:(?:my|his|her) (?:${SPOUSE},? |((?:high school|college) sweetheart),? ?))?([^ ,]+(?: [A-Z]\w+(?<=[a-z]))??)?)?(?:,? (?:for )?(${DURATION}|since ${YEAR}))?(?:, (an? [^,]+?))?(?:,? for (${DURATION}))?(?:,? with (.+))?$`;
const WED = pattern`^(?:(?:my|his|her) )?${SPOUSE}(?:’s name is|,| is| named)? (\S+)$`;

const marriage: Frame = (text) => {
  const [, spouse = ''] = WED.exec(text) ?? [];
  if (givenName(spouse) && !/partner|fianc/i.test(text)) return said('family', `is married to ${givenName(spouse)}`);
  const [, job = ''] = /^(?:is )?married to (an? .+)$/i.exec(text) ?? [];
  if (namesJob(job)) return said('family', after('is married to', phrase(job)));
  const [found, first, sweetheart, typed, last, work, later, brood] = MARRIED.exec(text) ?? [];
  const [name, time] = [typed && (givenName(typed) ?? asName(typed)), first ?? last ?? later];
  const [calling, children] = [work && namesJob(work) ? phrase(work) : undefined, brood && dependants(brood)];
  if (!found || (typed && !name) || (work && !calling) || (brood && !children) || (sweetheart && !name))
    return undefined;
  const span = time ? ` ${time.startsWith('since') ? '' : 'for '}${inWords(time)}` : '';
  const whom = name ? ` to ${name}${calling ? `, ${calling}${span || children ? ',' : ''}` : ''}` : '';
  return said('family', `${time ? 'has been' : 'is'} married${whom}${span}${children ? ` and has ${children}` : ''}`);
};

const WHO = String.raw`^(?:(?:my|his|her|their) )?(both )?((?:(?:older|younger|oldest|youngest|twin|late) )?${KIN}s?(?: and (?:both |my |his |her )?${KIN}s?)?)`;
const RELATIVE = pattern`${WHO}(?:,? (\S+?),?)??(’s(?= an? | the )|,(?= an? )| is| was| are| were| both| (?:work|teach|run|own|farm|manage|practice|serve|coach|raise|start|found)(?:e?s|e?d)| taught| ran| drove| drives| flew| cleaned)(?: also| still)?(?: (.+)|(?<=farms|farmed|teaches|taught))$`;
const RELATIVE_AND_JOB = pattern`${WHO}()() (.+)$`;

/** Says what a relative is or does, and is never about the person. */
const relative: Frame = (text) => {
  const [, both, kin = '', typed, link = '', rest = ''] = RELATIVE.exec(text) ?? RELATIVE_AND_JOB.exec(text) ?? [];
  const name = typed && givenName(typed);
  const isMany = /s$| and /.test(kin);
  const verb = /^(?:’s|,| both|)$/.test(link) ? (isMany ? 'are' : 'is') : link.trim();
  const isCopula = /^(?:is|was|are|were)$/.test(verb);
  if (
    !kin ||
    (typed && !name) ||
    (!isCopula && !/^(?:present|past)$/.test(verbOf(verb)?.tense ?? '')) ||
    (!isCopula && verbOf(verb)?.sense === 'vague' && !/^r[au]n/.test(verb))
  )
    return undefined;
  const head = leadingNouns(rest.replace(/^both /, '')).at(-1) ?? '';
  if (
    isCopula &&
    !isJob(isMany ? head.replace(/s$/, '') : head) &&
    !/^(?:an?|the) .*\b[A-Z]{2,4}$|^in the (?:Army|Navy|Air)|^in (?:medical|law|nursing) school$/.test(rest)
  )
    return undefined;
  const subject = kin
    .toLowerCase()
    .split(' ')
    .filter((word) => !/^(?:my|his|her|both)$/.test(word))
    .map(written)
    .join(' ');
  const isUntimed = link === '' && !/wife|husband|spouse/.test(subject);
  const what = phrase(rest.replace(/\bFO\b/, 'first officer'), verb);
  return said(
    'relative',
    after(`${subject}${name ? `, ${name},` : ''} ${verb}${both && isCopula ? ' both' : ''}`, what),
    isUntimed && !both && DOUBTS.when,
  );
};

const descent: Frame = (text) => {
  const [, child, parent = ''] =
    /^(?:is )?(?:(?:the|an?) )?((?:grand)?(?:daughter|son)|child) of (.+)$/i.exec(text) ?? [];
  const isCalling = namesJob(parent.replace(/s$/, '')) || /immigrants$/.test(parent);
  if (child) return said('family', isCalling && after(`is the ${child.toLowerCase()} of`, phrase(parent, 'of')));
  const [, whose = '', kid] = /^(?:is )?(?:an? )?(\w+)’s (daughter|son)$/i.exec(text) ?? [];
  return said(
    'family',
    isJob(whose) && !/owner|founder|president/i.test(whose) && `is ${withArticle(whose.toLowerCase())}’s ${kid}`,
  );
};

const TONGUES = String.raw`(?:(?:fluent|some|conversational|basic|native|a little|both) )?${LANGUAGE}(?:(?:,? and |, | ?/ ?| )(?:(?:some|conversational|basic|a little) )?${LANGUAGE})*`;
const ONLY_A_LANGUAGE =
  /^(?:Spanish|Portuguese|Urdu|Farsi|Hindi|Mandarin|Cantonese|Tagalog|ASL|Arabic|Swahili|Hebrew|Amharic|Yiddish|Telugu)$/i;
const SPEAKS = pattern`^(?:is )?(?:an? )?(?:(speaks?|fluent(?: in)?|bilingual(?: in|,)?|trilingual(?: in|,)?|native) )?(${TONGUES})(?:[ -](speaker|speaking|fluent|fluently|bilingual|at home))?$`;

const languages: Frame = (text, { label = '' }) => {
  const [, before, spoken, behind] =
    SPEAKS.exec(text.replace(/ is (?:his|her|my) (?:first|native) language$/, ' speaker')) ?? [];
  if (!spoken) return undefined;
  // One word alone may tell where a family comes from.
  if (!(before ?? behind ?? (label.startsWith('language') || / /.test(spoken) || ONLY_A_LANGUAGE.test(spoken))))
    return said('languages', capitalize(spoken), DOUBTS.wording);
  const each =
    spoken.match(new RegExp(`(?:(?:some|conversational|basic|a little) )?${LANGUAGE}(?: Chinese)?`, 'gi')) ?? [];
  const isFluent = /fluent/i.test(text) && each.length === 1;
  return said(
    'languages',
    `${isFluent ? 'fluent ' : ''}${list(each.map((name) => name.replace(/\S+$/, (word) => (word === 'language' ? word : capitalize(word)))))}`,
  );
};

const ORIGIN = pattern`^(?:is |was )?(?:(born and raised|born|raised|grew up|lives?|based|resides?)(?: (?:right )?here)? (?:(in|on|near|outside(?: of)?) |(?<=raised )(?!by|\d|an? |two|three|four|five|cattle|money))|(?:originally |comes |hails )?(from) |(?:an? )?(native) of )(.+?)(?: originally)?$|^(?:is )?(?:an? )?(.+) (native|born and raised|born)$`;
const NO_PLACE = pattern`\b(?:town|area|home|here|poverty|church|foster|country|suburbs|scratch|nothing|school|college|sports|military|abroad|overseas|\w{4,}ing|spreadsheets|office|retail)\b`;
const TOWN_AND_STATE = pattern`^(.+?),? (${STATE})$`;

/** A town, with its capitals and the comma before its state. */
function placeOf(typed: string): string | undefined {
  const [, town, state] = TOWN_AND_STATE.exec(typed) ?? [];
  const isRegion =
    /^(?:the|an?|rural|small|(?:north|south|east|west)\w*|central|upstate|suburban|downtown|coastal) /.test(typed) &&
    !/^\w+ (?:Bend|Lafayette|Dakota|Carolina)/i.test(typed);
  if (isRegion || typed.includes(' and ')) return /\p{Lu}|farm|ranch/u.test(typed) ? phrase(typed, 'in') : undefined;
  const bare = town ?? typed;
  const name =
    /\p{Lu}/u.test(bare) ||
    state ||
    (!NO_PLACE.test(bare) && !FIELD.test(bare) && !DUTY.test(bare) && bare.split(' ').length < 3)
      ? asName(bare)
      : undefined;
  const isRunOn =
    /^\p{Lu}.* \p{Ll}+$/u.test(bare) &&
    !/ (?:city|falls|springs|rapids|beach|valley|county|park|lake|island|heights|bay)$/.test(bare);
  if (!name || isRunOn || name.includes(',') || EMPLOYERS.includes(name)) return undefined;
  return state ? `${name}, ${asName(state)}` : TAKES_THE.test(name) ? `the ${name}` : name;
}

const origin: Frame = (text, { label = '' }) => {
  const [, always] =
    /^(?:has )?lived in (.+) (?:all (?:my|his|her)|(?:my|his|her) whole) life$|^(?:is )?(?:a )?lifelong resident of (.+)$/i
      .exec(text)
      ?.filter(Boolean) ?? [];
  if (always) return said('home', after('is a lifelong resident of', placeOf(always)));
  const [, how, preposition = 'in', from, native, typed, first] =
    ORIGIN.exec(/^(?:hometown|from)$/.test(label) ? `from ${text}` : text) ?? [];
  const [, where = typed ?? first, company] = /^(.+?),? (with .+)$/.exec(typed ?? '') ?? [];
  const place = where && placeOf(where);
  if (
    !place ||
    (how?.toLowerCase() === 'raised' && !/^(?:was )?raised (?:in|on|near|outside) /i.test(text)) ||
    (company && !/^(?:live|reside)/i.test(how ?? ''))
  )
    return undefined;
  if (from ?? native ?? first)
    return said('home', /^\p{Ll}/u.test(place) || from ? `is from ${place}` : `is a native of ${place}`);
  const verb = how
    ?.toLowerCase()
    .replace(/^(?=born|raised)/, 'was ')
    .replace(/^(?:live|reside)s?/, 'lives')
    .replace('based', 'is based');
  const [kin, ...others] = (company ?? '').split(/,? and (?:their |our |his |her |my )?/);
  const [, partner, name] = pattern`^with ((?:\w+ )?(?:${SPOUSE}|family))(?:,? (\S+?),?)?$`.exec(kin ?? '') ?? [];
  const brood = others.length > 0 ? dependants(others.join(' and ')) : '';
  if (company && (!partner || brood === undefined || (name && !givenName(name)))) return undefined;
  if (partner && !/^(?:his|her|their) /.test(partner)) {
    // Said apart, these need no pronoun.
    const wed =
      /wife|husband|spouse/.test(partner) && said('family', name ? `is married to ${givenName(name)}` : 'is married');
    return {
      kind: 'home',
      value: `${verb} ${preposition} ${place}`,
      more: [wed, said('family', brood && `has ${brood}`)].flatMap((each) => each || []),
    };
  }
  const housemates = partner
    ? ` with ${partner}${name ? `, ${givenName(name)}${brood ? ',' : ''}` : ''}${brood && ` and ${brood}`}`
    : '';
  return said('home', `${verb} ${preposition} ${place}${place.includes(',') && housemates ? ',' : ''}${housemates}`);
};

const knownAs: Frame = (text) => {
  const [, name = ''] =
    /^(?:(?:is )?known as|go(?:es)? by|(?:every(?:body|one) calls|we call|clients call|call) (?:him|her|me|them)|prefers) “?((?:\w+\. )?[\p{L}-]+)”?$/iu.exec(
      text,
    ) ?? [];
  return said('known_as', /^\p{Lu}/u.test(name) || !/^prefers/i.test(text) ? asName(name) : undefined);
};

export const HOME_FRAMES: Frame[] = [knownAs, languages, marriage, household, descent, relative, origin];
