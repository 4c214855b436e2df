import { capitalize, isWord, list, withArticle } from '@brandwright/english';
import { OFFSPRING, PET } from '../../words/life';
import { NUMBER, pattern } from '../../words/lists';
import { isJob } from '../../words/work';
import { asName, inWords } from '../phrase';

const AGE = String.raw`(?:grown|adult|young|little|teenage|teenaged|small|twin|baby|school-age|college-age|identical|${NUMBER}-(?:year|month)-old)`;
const CHILD = pattern`^(?:(${NUMBER}|an?) )?((?:${AGE} )*${OFFSPRING}|\d+-year-old)(,? (?:named )?[A-Z]\w+| in (?:college|high school)| under ${NUMBER})?$`;
const ANIMAL = pattern`^(?:(?:his|her|my) )?(?:(${NUMBER}|an?|several) )?((?:(?:very |[\w-]+ ){0,3})${PET})((?: named| called|,)? [\w ]+)?$`;
const COAT = pattern`^(?:very|old|elderly|senior|rescued?|black|yellow|chocolate|golden|big|large|giant|tiny|young|small|little|German|Australian|French|English|Great|border|Bernese|mountain|basset|backyard|barn|orange|tabby|retired|spoiled|\w+-\w+|${PET})$`;
const NAMES_ONE = pattern`\b(?:${OFFSPRING}|${PET})\b`;
const FOND_INSULT = pattern`\b(?:very )?(?:bad|lazy|dumb|fat|crazy|ancient|grumpy|needy|neurotic|useless|rotten|opinionated|bossy|geriatric) (?=${PET}\b)`;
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
  stepmom: 'stepmother',
  stepdad: 'stepfather',
  mom: 'mother',
  dad: 'father',
  grandpa: 'grandfather',
  grandma: 'grandmother',
};
export const written = (text: string): string => text.replace(/\w+$/, (word) => WRITTEN[word.toLowerCase()] ?? word);
const small = (text: string): string =>
  text.replace(/^\p{Lu}(?=\p{Ll})(?!erman|rench|ustral|nglish|reat|ernese)/u, (letter) => letter.toLowerCase());

/** A given name, which may have been typed in small letters. */
export function givenName(typed: string): string | undefined {
  const isName =
    /^\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?$/u.test(typed) ||
    (/^\p{Ll}+$/u.test(typed) && !isWord(typed) && !/^.{5,}(?:s|ed|ing)$/.test(typed));
  return isName && !isJob(typed) ? capitalize(typed) : undefined;
}

/** "two children", "a beagle named Moe". */
function dependant(text: string): string | undefined {
  const typed = text.replace(FOND_INSULT, '');
  const child = CHILD.exec(typed);
  const [, count, what = '', more = ''] = child ?? ANIMAL.exec(typed) ?? [];
  if (
    !what ||
    (!child &&
      !what
        .split(' ')
        .slice(0, -1)
        .every((word) => (COAT.test(word) && !word.endsWith('s')) || word === 'pit'))
  )
    return undefined;
  // "Golden Gate" is no dog.
  if (!child && !count && /^\p{Lu}/u.test(what) && /^ (?!named|called)/.test(more)) return undefined;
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

export function dependants(text: string): string | undefined {
  if (!NAMES_ONE.test(text)) return undefined;
  const whole = dependant(text);
  const items = text.split(pattern`,? (?:and|plus) |, | (?=${NUMBER} )(?<!under )`).map(dependant);
  return whole ?? (items.includes(undefined) ? undefined : list(items as string[]));
}
