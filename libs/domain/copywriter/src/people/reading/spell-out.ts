import { capitalize, isWord, mend } from '@brandwright/english';
import { KIN, STATES } from '../words/life';
import { entries, MONTH, NUMBER, pattern, valueOf } from '../words/lists';
import { CITIES, SHORTHAND } from '../words/shorthand';
import { DUTY, isJob } from '../words/work';
import { withNames } from './known-names';

const SHORT = new RegExp(String.raw`(?<![\p{L}\d’'.&-])(?:${[...SHORTHAND.keys()].join('|')})(?![\p{L}\d’'&-])`, 'giu');
/** With a capital these are names, titles or suffixes. */
const SMALL_ONLY = /^(?:dev|ed|sr|jr|lic|fin|eng|reg|gov|vols?|bd|yo|ref|coll)$/;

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
const PROGRAMS = /\b(?:SHIP|CASA|SCORE|VITA|STEM|SWAT|ROTC|JAG|SEAL|AARP|SCAD|FIRST(?= Robotics| Lego))\b/g;

const fullYear = (digits: string): string => `${Number(digits) > 40 ? 19 : 20}${digits}`;
const global = (source: RegExp): RegExp => new RegExp(source, 'gi');
const SPOKEN = String.raw`(?!\d)${NUMBER}`;
const twoDigits = (words = 'zero'): string => String(valueOf(words)).padStart(2, '0');

type Rewrite = [RegExp, string | ((found: string, ...groups: string[]) => string)];

const REWRITES: Rewrite[] = [
  // What a speaker says to us before a fact, and letters spelled aloud.
  [/^(?:(?:okay|ok|so|um|uh|alright),? )*(?:me|myself),? (?:so )?(?=I\b|born|grew)/i, ''],
  [/\bA and M\b/gi, 'A&M'],
  [/\bsee (?:eff pee|FP)\b/g, 'CFP®'],
  [pattern` = (?<=${KIN}(?: \S+)? = )`, ' is '],
  [/\bclients = /gi, 'works with '],
  [/ = /g, ': '],
  [/\b(?:for mine )?(?:just|I guess|you can|maybe) say (?=I |\S+ years)/g, ''],
  [/(?<=\p{Ll}),? (?:[A-Z] ){2,}[A-Z]\b(?<! I)/gu, ''],
  [/ (?:up|down|out|over) there\b(?<=\b(?:at|for) (?:an?|the) \w+ \w+ there)/g, ''],
  [
    /\b(sat|sun)(?= (?:mornings?|nights?|afternoons?|lessons|classes))/g,
    (day) => (day === 'sat' ? 'Saturday' : 'Sunday'),
  ],
  [/\b(\d)x (?=a |per )/g, (_, times) => (times === '2' ? 'twice ' : `${times} times `)],
  [/ st\b(?<=\bat \p{Lu}\p{Ll}+ st)/gu, ' State'],
  [global(pattern`\btwenty twenty[ -](${SPOKEN})\b(?! years)`), (_, unit) => String(2020 + valueOf(unit))],
  [/(?<=\d )(mi|rm)\b/g, (unit) => (unit === 'mi' ? 'miles' : 'room')],
  [/\bw (?=us\b|me\b|the firm)/g, 'with '],
  [/\b([1-8])(?:st|nd|rd|th)(?= \p{Ll})/gu, (_, place) => ORDINALS[Number(place)] ?? ''],
  [/GM\b(?<=\b(?:restaurant|hotel|store|dealership) GM)/g, 'general manager'],
  [/\bour boy\b/g, 'our son'],
  [/\b([Mm]arried) with (?=\p{Lu})/gu, '$1 to '],
  [global(pattern`\bx ?(${NUMBER} years)`), 'for $1'],
  [global(pattern`\b(twenty|thirty|forty)[ -](?:some|odd)(?:thing)? years`), 'more than $1 years'],
  [/\b(SF|KC|NOLA|STL|OKC|SLC|ATL)\b(?<=(?:in|from|to) \w+)(?! State)/g, (found) => CITIES.get(found) ?? found],
  [/\bthe (?:Firm|Adviser)\b/g, 'the firm'],
  // "Put that she bowls" gives a fact, where no word before it forbids that.
  [/\b(?:add|put) that (?=I |s?he )(?<!(?:n’t|\b(?:not?|never|can|should|if|whether))\b(?: \S+){0,8} )/g, ''],
  [
    /\b([a-z]{2}) (state|tech)\b(?<=(?:from|at|^) ?.. \w+)/g,
    (found, letters, word) =>
      (isWord(letters) && letters !== 'ga') || (word === 'tech' && !/^(?:ga|va|tx)$/.test(letters))
        ? found
        : `${STATES.get(letters.toUpperCase()) ?? letters.toUpperCase()} ${capitalize(word)}`,
  ],
  [/\bthe (?=Medicare(?: and|,|$| I\b| s?he\b))/g, ''],
  [/\bfollowing(?= \S+ years)/g, 'after'],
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
    /^(?!Yes|No|Short|Brief|Thanks)(\p{Lu}\p{Ll}+)(?: is (?:fine|OK|okay)|, please)(?=[.,]|$)|\b[Jj]ust (?:put|use|say) (\p{Lu}\p{Ll}+)(?! \p{Lu})/gu,
    'goes by $1$2',
  ],
  [/^Years (?:with|at) (?:the )?firm: (\d+)/i, '$1 years with the firm'],
  [/^Years (?:in|of) (?:the )?(?:industry|experience): (\d+)/i, '$1 years in the industry'],
  [/\bAg(?:(?<!\p{Lu}\S* Ag)(?= \p{Ll})|(?= (?:business|econ)))/gu, 'ag'],
  [/\bsince day 1\b/g, 'since day one'],
  [/\b(buy|walk|drop|check) insurance\b(?<=(?:and|on|with|\+|,) \w+ insurance)/g, '$1-ins'],
  [/\bSt\.? (John|Mary|Joseph|Peter|Edward)s\b/g, 'St. $1’s'],
  [/bio(?=[.,]|$)(?<=\p{Lu}\S+ bio)/gu, 'biology'],
  [/\b(\d+)y\b/g, '$1 years'],
  [/ gosh\b,?/g, ''],
  [/\bcertified financial planner(?=[™®])/gi, 'CERTIFIED FINANCIAL PLANNER'],
  [
    /(?<=\b(?:passed|taking|studying for|sitting for|has) )(?:the )?(?:6[356]|7|SIE and (?:7|6[356]))(?= next| in | this |[,.;]| \/|$)/g,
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
      pattern`\b(?:${NUMBER}|\d{4})(?: years(?: ago)?)?,? (?:(?:no|wait|sorry|actually|I mean|make that|um|uh),? )+(?:it was |it’s )?(${NUMBER}|\d{4})\b( years|(?: \1)(?: years)?)?`,
    ),
    (found, meant) => `${meant}${/ years(?: ago)?/.exec(found)?.[0] ?? ''}`,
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
      pattern`\b(${NUMBER}) (office|person|doctor|store|acre|bed|location|time)(?= (?!in|at|and|with|for|zones)[a-z]{4})`,
    ),
    '$1-$2',
  ],
  [
    global(
      pattern`(?<=\ban? )(${NUMBER}) (?!years?|months?|and|to|or|of|percent|[ap]\.m)([a-z]+[^s ])(?= (?!in|at|and|with|for|of|on)[a-z]{3})`,
    ),
    '$1-$2',
  ],
  [
    /\b(a|an|public|tech|software|insurance|oil|trucking|small|big|large|private|title|trust) co\b(?!-)\.?/g,
    '$1 company',
  ],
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
  [/\b(master|bachelor)s\b(?! (?:swim|row|track|tournament|\w+ (?:crew|team|club)))/gi, '$1’s'],
  [
    /(?<=\b(?:my|his|her) (?:son|daughter|dad|mom|husband|wife|father|mother))s(?= (?!and|are|were|in|at|on|to|play|go|both|live|work|have|\w+ed\b)\p{Ll})/gu,
    '’s',
  ],
  [
    /\b(?:Jan|Feb|Aug|Sept|Oct|Nov|Dec)\b\.?|(?<=\bin )(?:march|may|august)\b/gi,
    (found) => pattern`\b${found.slice(0, 3)}\w*`.exec(MONTH)?.[0] ?? found,
  ],
  [/(?<=[\p{L})])(?<!LGBTQ|LGBTQIA) ?(?:\+|&(?= \p{Ll})) ?(?=[\p{L}\d])/gu, ' and '],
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
  const known = names.flatMap((name) => name.split(' '));
  const plain = line
    .replace(/\b\p{Lu}{3,}\b/gu, (found) => known.find((name) => name.toUpperCase() === found) ?? found)
    .replace(/(?<=\b(?:[Jj]oined|[Jj]oining|[Ff]ounded|[Ff]ounding) )[A-Z]{2,5}\b/g, (found) =>
      initials.includes(found) ? 'the firm' : found,
    )
    .replace(SHORT, (found) => {
      const lower = found.toLowerCase();
      return (SMALL_ONLY.test(lower) && found !== lower ? undefined : SHORTHAND.get(lower)) ?? found;
    })
    .replace(/\b(?:Sr|Jr)\.?(?= (?:Analyst|Account|Vice|Manager|Advis|Plan|Assoc|Engin))/g, (found) =>
      found.startsWith('S') ? 'Senior' : 'Junior',
    );
  return REWRITES.reduce(
    (text, [typed, meant]) => (typeof meant === 'string' ? text.replace(typed, meant) : text.replace(typed, meant)),
    (line.match(PROGRAMS) ?? []).reduce(
      (text, name) => text.replace(new RegExp(`\\b${name}\\b`, 'i'), name),
      mend(withNames(plain), names),
    ),
  );
}
