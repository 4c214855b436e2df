import { capitalize, isWord, list } from '@brandwright/english';
import { LANGUAGE, RUNS_PAST_PLACE, SPOUSE, STATE } from '../../words/life';
import { pattern } from '../../words/lists';
import { DUTY, EMPLOYERS, FIELD, TAKES_THE } from '../../words/work';
import { asName, phrase } from '../phrase';
import { after, DOUBTS, said, type Frame } from '../said';
import { dependants, givenName } from './dependants';
import { descent, household, marriage } from './family';
import { relative } from './relatives';

const TONGUES = String.raw`(?:(?:fluent|some|conversational|basic|native|a little|both) )?${LANGUAGE}(?:(?:,? and |, | ?/ ?| )(?:(?:some|conversational|basic|a little) )?${LANGUAGE})*`;
const ONLY_A_LANGUAGE =
  /^(?:Spanish|Portuguese|Urdu|Farsi|Hindi|Mandarin|Cantonese|Tagalog|ASL|Arabic|Swahili|Hebrew|Amharic|Yiddish|Telugu)$/i;
const SPEAKS = pattern`^(?:is )?(?:an? )?(?:(speaks?(?: also)?|fluent(?: in)?|bilingual(?: in|,)?|trilingual(?: in|,)?|native) )?(${TONGUES})(?:[ -](speaker|speaking|fluent|fluently|bilingual|at home))?$`;

const languages: Frame = (text, { label = '' }) => {
  if (/^(?:is )?(?:fully )?bilingual$/i.test(text)) return said('detail', 'is bilingual');
  const [, native] = pattern`^(${LANGUAGE}) is (?:his|her|my) (?:first|native) language$`.exec(text) ?? [];
  if (native && /ASL|sign/i.test(native)) return said('detail', `uses ${native} as a first language`);
  const [, before, spoken, behind] =
    SPEAKS.exec(text.replace(/ is (?:his|her|my) (?:first|native) language$/, ' speaker')) ?? [];
  if (!spoken) return undefined;
  // One word alone may tell where a family comes from.
  if (!(before ?? behind ?? (label.startsWith('language') || /[ /]/.test(spoken) || ONLY_A_LANGUAGE.test(spoken))))
    return said('languages', capitalize(spoken), DOUBTS.wording);
  const each =
    spoken.match(new RegExp(`(?:(?:some|conversational|basic|a little) )?${LANGUAGE}(?: Chinese)?`, 'gi')) ?? [];
  const isFluent = /fluent/i.test(text) && each.length === 1;
  return said(
    'languages',
    `${isFluent ? 'fluent ' : ''}${list(each.map((name) => name.replace(/\S+$/, (word) => (word === 'language' ? word : capitalize(word)))))}`,
  );
};

const ORIGIN = pattern`^(?:is |was )?(?:(born and raised|born|raised|grew up|lives?|based|resides?)(?: (?:right )?here)? (?:(in|on|near|outside(?: of)?) |(?<=(?:born|grew up) )(?!here|an? |to |into |with |between |the |\w+ing\b)|(?<=raised )(?!by|\d|an? |two|three|four|five|cattle|money))|(?:originally |comes |hails |(?:an? )?(?:farm|ranch) (?:kid|boy|girl) )?(from) |(?:an? )?(native) of )(.+?)(?: originally)?$|^(?:is )?(?:an? )?(.+) (native|born and raised|born)$`;
const NO_PLACE = pattern`\b(?:town|area|home|here|poverty|church|foster|country|suburbs|scratch|nothing|school|college|sports|military|abroad|overseas|\w{4,}ing|spreadsheets|office|retail)\b`;
const TOWN_AND_STATE = pattern`^(.+?),? (${STATE})$`;

/** A town, with its capitals and the comma before its state. */
function placeOf(typed: string): string | undefined {
  const [, town, state] = TOWN_AND_STATE.exec(typed) ?? [];
  const isRegion =
    /^(?:the|an?|rural|small|(?:north|south|east|west)\w*|central|upstate|suburban|downtown|coastal) /.test(typed) &&
    !/^\w+ (?:Bend|Lafayette|Dakota|Carolina)/i.test(typed);
  if (isRegion || typed.includes(' and '))
    return /\p{Lu}|farm|ranch/u.test(typed) && !RUNS_PAST_PLACE.test(typed) ? phrase(typed, 'in') : undefined;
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
  // With no "in", an everyday word after "born" or "grew up" tells how, and not where.
  const isManner =
    /^(?:born|grew up) (?!in |on |near |outside |and )/i.test(text) &&
    (isWord(where?.toLowerCase() ?? '') ||
      /^(?:Jewish|Mormon|Baptist|Lutheran|Amish|Mennonite|Muslim)$/.test(where ?? ''));
  const place = where && !isManner && placeOf(where);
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

export const HOME_FRAMES: Frame[] = [knownAs, languages, marriage, descent, household, relative, origin];
