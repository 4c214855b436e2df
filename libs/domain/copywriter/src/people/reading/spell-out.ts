import { capitalize, isWord, mend } from '@brandwright/english';
import { MARK, SCHOOLS } from '../words/learning';
import { STATES } from '../words/life';
import { entries, MONTH, NUMBER, pattern, SMALL_NUMBERS } from '../words/lists';
import { DUTY, EMPLOYERS, isJob, OTHER_NAMES } from '../words/work';

/** Shorthand that has one meaning in a note about a person. */
const SHORTHAND = new Map(
  `hs=high school, b4=before, prev=previously, fmr=former, frmr=former, natl=national, ops=operations, econ=economics,
  psych=psychology, biochem=biochemistry, chem=chemistry, cofounded=co-founded, co founded=co-founded, cs=computer science, comp sci=computer science, poli sci=political science, xc=cross-country,
  ref=referee, refs=referees, bball=basketball, vball=volleyball, elem=elementary, dir=director, sr=senior, jr=junior,
  pres=president, treas=treasurer, exec=executive, coord=coordinator, reg=registered, cert=certificate, certs=certificates,
  ins=insurance, fin=financial, svc=service, svcs=services, mfg=manufacturing, eng=engineering, uni=university,
  coll=college, orig=originally, yo=year-old, fam=family, vol=volunteer, vols=volunteers, gov=government, ed=education,
  phys ed=physical education, big 4=Big Four, big4=Big Four, d1=Division I, d2=Division II, d3=Division III, bd=broker-dealer,
  b/d=broker-dealer, usaf=Air Force, usmc=Marine Corps, usn=Navy, nyc=New York City, grandbabies=grandchildren,
  kiddos=kids, pups=dogs, pup=dog, backend=back-end, frontend=front-end, mech=mechanical, lic=license, stats=statistics, execs=executives, alts=alternative investments, preps=prepares, dev=developer, med school=medical school, bene=beneficiary, equity comp=equity compensation,
  stock comp=stock compensation, exec comp=executive compensation, rec=recreational, hnw=high-net-worth, high net worth=high-net-worth,
  first gen=first-generation, first generation=first-generation`
    .split(/,\s+/)
    .map((entry) => entry.split('=') as [string, string]),
);
const SHORT = new RegExp(String.raw`(?<![\p{L}\d’'.&-])(?:${[...SHORTHAND.keys()].join('|')})(?![\p{L}\d’'&-])`, 'giu');
/** With a capital these are names, titles or suffixes. */
const SMALL_ONLY = /^(?:dev|ed|sr|jr|lic|fin|eng|reg|gov|vols?|bd|yo|ref|coll)$/;

/** A school such as "Rice" or "Temple" gets its capital only where it is read as one. */
const NAMES = [
  ...EMPLOYERS,
  ...OTHER_NAMES,
  ...SCHOOLS.filter((name) => /\p{Lu}.*\p{Lu}/u.test(name)),
  ...entries(MARK.slice(3, -1).replaceAll('|', ' ')),
];
const NAME_BY_LOWER = new Map(NAMES.map((name) => [name.toLowerCase(), name]));
const NAME = new RegExp(
  String.raw`(?<![\p{L}\d’'])(?:${NAMES.sort((a, b) => b.length - a.length).join('|')})(?![\p{L}\d])`,
  'giu',
);

const SERIES = new Map(
  Object.entries({ six: 6, seven: 7, 'twenty-four': 24, 'sixty-three': 63, 'sixty-five': 65, 'sixty-six': 66 }),
);
const EXAM = String.raw`(?:6[356]|24|6|7|9|10|sixty-(?:three|five|six)|twenty-four|six|seven)`;
const EXAMS = String.raw`${EXAM}(?:(?:,? and |, ?| ?[/&+] ?| )(?:(?:his|her|my|the|series) )?${EXAM})*\b(?! ?(?:years?|kids|children|months|grand\w+|dogs|-))`;

function series(typed: string): string {
  const exams = typed.match(new RegExp(`\\b${EXAM}\\b`, 'gi')) ?? [];
  return exams.map((exam) => `Series ${SERIES.get(exam.toLowerCase()) ?? exam}`).join(' and ');
}

const ORDINALS = entries('- first second third fourth fifth sixth seventh eighth');
/** Everyday words that in capitals are the names of programs, which `mend` would take for shouting. */
const PROGRAMS = /\b(?:SHIP|CASA|SCORE|VITA|STEM|SWAT|ROTC|JAG|SEAL|AARP|SCAD)\b/g;

const fullYear = (digits: string): string => `${Number(digits) > 40 ? 19 : 20}${digits}`;
const global = (source: RegExp): RegExp => new RegExp(source, 'gi');
const spokenNumber = (words: string): number =>
  words.split('-').reduce((sum, word) => {
    const teen = entries('ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen').indexOf(
      word,
    );
    const ten = entries('twenty thirty forty fifty sixty seventy eighty ninety').indexOf(word);
    return sum + (teen >= 0 ? teen + 10 : ten >= 0 ? ten * 10 + 20 : SMALL_NUMBERS.indexOf(word));
  }, 0);
const SPOKEN = String.raw`(?!\d)${NUMBER}`;
const twoDigits = (words = 'zero'): string => String(spokenNumber(words.toLowerCase())).padStart(2, '0');

type Rewrite = [RegExp, string | ((found: string, ...groups: string[]) => string)];

const REWRITES: Rewrite[] = [
  [/\bnine (?:one one|eleven)(?= dispatch| operator)/gi, '911'],
  [/\bfour oh one Ks\b/gi, '401(k)s'],
  [
    global(pattern`\btwo thousand(?: and)?(?: (${SPOKEN}))?\b(?! (?:miles|hours|acres|clients))`),
    (_, rest) => `20${twoDigits(rest)}`,
  ],
  [
    global(
      pattern`(?<=\b(?:in|since|until|of|from|to) )(nineteen|twenty)[ -](?:oh )?(${SPOKEN})\b(?<!twenty-\w{3,5}(?<!teen|ten))(?! (?:years|states|countries))`,
    ),
    (_, century, rest) => `${twoDigits(century)}${twoDigits(rest)}`,
  ],
  [
    global(
      pattern`(?<=\b(?:in|since) )(?:oh )?((?:eighty|ninety)(?:-\w+)?|(?<=oh )${SPOKEN})\b(?! (?:years|days|percent))`,
    ),
    (_, year) => fullYear(twoDigits(year)),
  ],
  [
    /(?<=\p{Lu}[\p{L}&.]* )(?<!\b(?:Joined|Since|In|Started|Founded|Hired|Licensed|Married|Retired|[A-Z]{2,4}®|CPA|EA) )[‘’](\d\d)\b/gu,
    (_, year) => `class of ${fullYear(year)}`,
  ],
  [/,? (?:that’s|spelled) (?:[A-Z][ -]){2,}[A-Z]\b,?/g, ''],
  [
    /^(\p{Lu}\p{Ll}+) is (?:fine|OK|okay)(?=[.,]|$)|\b[Jj]ust (?:put|use|say) (\p{Lu}\p{Ll}+)(?! \p{Lu})/gu,
    'goes by $1$2',
  ],
  [/^Years (?:with|at) (?:the )?firm: (\d+)/i, '$1 years with the firm'],
  [/^Years (?:in|of) (?:the )?(?:industry|experience): (\d+)/i, '$1 years in the industry'],
  [/(?<!\p{Lu}\S* )\bAg(?= \p{Ll})|(?<=\p{Lu}\S* )Ag(?= (?:business|econ))/gu, 'ag'],
  [/\bsince day 1\b/g, 'since day one'],
  [/\b(buy|walk|drop|check) insurance\b(?<=(?:and|on|with|\+|,) \w+ insurance)/g, '$1-ins'],
  [/\bSt\.? (John|Mary|Joseph|Peter|Edward)s\b/g, 'St. $1’s'],
  [/(?<=\p{Lu}\S+ )bio(?=[.,]|$)/gu, 'biology'],
  [/\b(\d+)y\b/g, '$1 years'],
  [/ gosh\b,?/g, ''],
  [/\bcertified financial planner(?=[™®])/gi, 'CERTIFIED FINANCIAL PLANNER'],
  [/\b([1-8])(?:st|nd|rd|th)(?= grade| gen)/g, (_, place) => ORDINALS[Number(place)] ?? ''],
  [
    /(?<=\b(?:passed|taking|studying for|has) )(?:the )?(?:6[356]|SIE and (?:7|6[356]))(?= next| in | this |[,.;]| \/|$)/g,
    (exam) => exam.replace(/\d+/, 'Series $&'),
  ],
  [/(?<=^| )[‘’](\d\d)\b/g, (_, year) => fullYear(year)],
  [
    /(?<=\b(?:since|class of|joined(?: in)?) )(\d\d)\b(?! (?:years|months))|(?<=\bin )([089]\d)\b(?! (?:years|days|percent|countries))/gi,
    (found) => fullYear(found),
  ],
  [
    /\b((?:19|20)(\d\d)) ?[-–] ?(\d\d)\b/g,
    (_, from, digits, to) => `${from}-${Number(to) < Number(digits) ? '20' : from.slice(0, 2)}${to}`,
  ],
  [/\b((?:19|20)\d\d) ?[-–—] ?(?=(?:19|20)\d\d|present|now)/gi, '$1-'],
  // A speaker who corrects a number means the second.
  [
    global(
      pattern`\b(?:${NUMBER}|\d{4})(?: years)?,? (?:(?:no|wait|sorry|actually|I mean|make that|um|uh),? )+(?:it was |it’s )?(${NUMBER}|\d{4})\b( years|(?: \1)(?: years)?)?`,
    ),
    (found, meant) => `${meant}${/ years/.test(found) ? ' years' : ''}`,
  ],
  [
    global(
      pattern`\b(?:${NUMBER}|\d{4})(?: years)?,? (${NUMBER}|\d{4})(?: years)?,? (?:sorry|I mean|actually|rather)\b(?! \w+ed\b),?`,
    ),
    (found, meant) => `${meant}${/ years/.test(found) ? ' years' : ''}`,
  ],
  [
    /(?<= )(?:\p{Lu}\S+ ){0,2}\p{Lu}[^ ,]+,? (?:no wait|wait no|no sorry|sorry|no actually|actually no|I mean|make that),? (?=\p{Lu}\p{Ll})/gu,
    '',
  ],
  [/\b(\S+ years), \1\b/g, '$1'],
  [/~ ?(?=\d)/g, 'about '],
  [/\b(\d+)-?ish\b/g, 'about $1'],
  [global(pattern`\b(${NUMBER})(?:\+|[ -]plus) ?(?=years)`), 'more than $1 '],
  [/ (?:>|->|→) /g, ', then '],
  [/^(.+?) turned (?:financial )?(?:planner|advis[eo]r)\b/i, 'former $1'],
  [global(pattern`\b(?:series ?|s(?=\d))${EXAMS}`), series],
  [
    global(
      pattern`(?<=\b(?:has|have|got|passed|holds?|had|for|on|taking|getting) (?:his|her|my|the) )${EXAMS}(?= (?:in|and|but|last|this|next|he|she|I|my|now|so|um|uh)\b|[,.;]|$)`,
    ),
    series,
  ],
  [/\b(\d+) ?y\/?o\b/gi, '$1-year-old'],
  [global(pattern`\b(${NUMBER}) (year|month) old(?=s?\b)`), '$1-$2-old'],
  [
    global(
      pattern`\b(${NUMBER}) (office|person|doctor|store|acre|bed|location|time)(?= (?!in|at|and|with|for)\p{Ll}|(?= [a-z]{4}))`,
    ),
    '$1-$2',
  ],
  [/\b(a|an|public|tech|software|insurance|oil|trucking|small|big|large|private|title|trust) co\b\.?/g, '$1 company'],
  [
    /\bu of (\w+)/gi,
    (_, name) => (name.length > 2 ? `University of ${capitalize(name)}` : `U of ${name.toUpperCase()}`),
  ],
  [
    /\b(\p{Lu}\p{Ll}+) (state|university|college|tech)\b(?! (?:trooper|police|senator|champ|title|park|student|football|basketball))/gu,
    (found, name, word) =>
      isWord(name.toLowerCase()) && !/^(?:Ball|Kent|Penn|Wright)$/.test(name) ? found : `${name} ${capitalize(word)}`,
  ],
  [/\b(part|full) time\b/gi, '$1-time'],
  [
    /\b(fly) (fish\w*)|\b(cross) (country)(?= ski)|\b(stay) at (home)|\b(owner) (operators?)|\b(one) (eyed)|\b(three) (legged)|\b(multi) (state)/gi,
    (found) => found.replaceAll(' ', '-'),
  ],
  [/\b(grammy|emmy) (nominated|winning)/gi, (_, prize, how) => `${capitalize(prize)}-${how}`],
  [
    /\b(girls|boys|kids)(?= (?:basketball|soccer|softball|volleyball|baseball|lacrosse|hockey|track|teams?|tennis|golf))/gi,
    '$1’',
  ],
  [/\b(women|men)s\b/gi, '$1’s'],
  [/\b(master|bachelor)s\b(?! (?:swim|row|track|tournament))/gi, '$1’s'],
  [
    /(?<=\b(?:my|his|her) (?:son|daughter|dad|mom|husband|wife|father|mother))s(?= (?!and|are|were|in|at|on|to|play|go|both|live|work|have|\w+ed\b)\p{Ll})/gu,
    '’s',
  ],
  [
    /\b(?:Jan|Feb|Aug|Sept|Oct|Nov|Dec)\b\.?|(?<=\bin )(?:march|may|august)\b/gi,
    (found) => pattern`\b${found.slice(0, 3)}\w*`.exec(MONTH)?.[0] ?? found,
  ],
  [/(?<=[\p{L})]) ?(?:\+|&(?= \p{Ll})) ?(?=[\p{L}\d])/gu, ' and '],
  [/\b(power|weight) (lift)/gi, '$1$2'],
  [/\bcook off\b/gi, 'cook-off'],
  [
    /(?<=\p{Lu}\p{Ll}+),? ([A-Z]{2})\b(?<=\b(?:in|from|of|near) \p{Lu}[\p{L} .]+,? ..)/gu,
    (found, letters) => (STATES.has(letters) ? `, ${STATES.get(letters)}` : found),
  ],
  [
    /\b([a-z]+)\/([a-z]+)\b/gi,
    (found, first, second) =>
      (isJob(first) && isJob(second)) || (DUTY.test(first) && second.length > 1) ? `${first} and ${second}` : found,
  ],
  [/\bAlma mater/g, 'alma mater'],
  [/\b(\w+) \((conversational|basic|some|fluent)\)/gi, (_, language, level) => `${level.toLowerCase()} ${language}`],
  [/(?<=\b(?:has|holds|passed|got) )[67](?: ?(?:[&/,+]|and) ?6[356])+\b/g, series],
  [/ (?:believe it or not|(?:every|any) chance (?:I|he|she) (?:gets?|can))\b,?/g, ''],
  [/(?<=\bCFA )L ?([123]|I+)\b/gi, 'level $1'],
  [/(?<=\p{Lu}\p{L}+ )([6-9]\d)-([6-9]\d)\b(?! years)/gu, '19$1-19$2'],
  [/\b(first) (time)(?= home)|\b(\w+(?:st|nd|rd|th)) (grade)(?= teacher)/gi, (found) => found.replace(' ', '-')],
  [/(?<=\b(?:my|his|her) )kids(?= (?:school|team|elementary|scout))/g, 'kids’'],
  [/(?<=\b(?:an?|former) )cop\b(?!’)/g, 'police officer'],
  [/\blife ?\/ ?health\b/gi, 'life and health'],
  [/\b(follow|check) (ups|ins)\b/g, '$1-$2'],
  [/ @ ?/g, ' at '],
  [/\bex[- ](?!wife|husband|partner)/gi, 'former '],
];

/** A line of notes as its writer meant it: mended, with the shorthand of résumés and the numbers of speech written out. */
export function spellOut(line: string, names: readonly string[]): string {
  const initials = names.map((name) => name.match(/\b\p{Lu}/gu)?.join(''));
  const plain = line
    .replace(/(?<=\b(?:[Jj]oined|[Jj]oining|[Ff]ounded|[Ff]ounding) )[A-Z]{2,5}\b/g, (found) =>
      initials.includes(found) ? 'the firm' : found,
    )
    .replace(SHORT, (found) => {
      const lower = found.toLowerCase();
      return (SMALL_ONLY.test(lower) && found !== lower ? undefined : SHORTHAND.get(lower)) ?? found;
    })
    .replace(/\b(?:Sr|Jr)\.?(?= (?:Analyst|Account|Vice|Manager|Advis|Plan|Assoc|Engin))/g, (found) =>
      found.startsWith('S') ? 'Senior' : 'Junior',
    )
    .replace(NAME, (found) => NAME_BY_LOWER.get(found.toLowerCase()) ?? found);
  return REWRITES.reduce(
    (text, [typed, meant]) => (typeof meant === 'string' ? text.replace(typed, meant) : text.replace(typed, meant)),
    (line.match(PROGRAMS) ?? []).reduce(
      (text, name) => text.replace(new RegExp(`\\b${name}\\b`, 'i'), name),
      mend(plain, names),
    ),
  );
}
