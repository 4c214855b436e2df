import type { Fact, Style } from '@brandwright/contracts';
import { list, repeatsIn, withArticle, wordCount } from '@brandwright/english';
import { nicheCalled } from '../firm/niches';
import { GENERAL_SERVICE } from '../phrasing/services/general';
import type { ServiceWording } from '../phrasing/services/wording';
import type { Material } from './material';
import { audienceOf, forReaders, openEndedLast } from './reworded';
import { choose, drawTemplates, shuffled, type Chance } from './template';

/** What a template's `$slot` stands for, and the facts that say so. A template with an empty slot is passed over. */
export interface Slot {
  text: string | undefined;
  facts: string[];
}

/** These would read as a promise or a claim after "guided by". */
const UNSPOKEN_VALUES = new Set(['results', 'independence']);
/** Of the tones that a firm can choose, those that can stand before "planning". */
const ADJECTIVES = new Set('candid down-to-earth practical'.split(' '));
const LONGEST_LIST = 110;

/** A long name for the clients, or one with a preposition of its own, would tangle most sentences. */
export function isBrief(audience: string | undefined): boolean {
  return (
    audience !== undefined &&
    audience.length <= 36 &&
    !/ (?:with|of|in|at|from|who|on|through|to|after|for|raising) /.test(audience)
  );
}

function slotOf(facts: (Fact | undefined)[], word: (value: string) => string | undefined = (value) => value): Slot {
  const given = facts.filter((fact) => fact !== undefined);
  return {
    text: (given.length > 0 && word(list(given.map(({ value }) => value)))) || undefined,
    facts: given.map(({ id }) => id),
  };
}

/** As many of the facts as make a list that reads at one go, if that is at least `least`. */
function listOf(facts: Fact[], least: number, most: number): Slot {
  const fitting = facts
    .slice(0, most)
    .filter(
      (_, index) => index < least || list(facts.slice(0, index + 1).map(({ value }) => value)).length <= LONGEST_LIST,
    );
  return slotOf(fitting.length >= least ? fitting : []);
}

/** What clients get, less what merely names a service again. Two items would pass for the whole. */
function offeringsOf({ all, address, services }: Material): Slot {
  const offerings = all('offering').filter(({ value }) => !services.some(({ practice }) => practice === value));
  return listOf(
    offerings.map((offering) => forReaders(offering, address)),
    3,
    4,
  );
}

/** "A former nurse", where the founder did the very work that the clients do. */
function formerPeer({ one, niche }: Material): Slot {
  const background = one('background');
  const work = /^an? (.+?)(?: for .*)?$/.exec(background?.value ?? '')?.[1];
  const isPeer = work !== undefined && niche !== undefined && !niche.broad && nicheCalled(`${work}s`) === niche;
  return slotOf([background], () => (isPeer ? withArticle(`former ${work}`) : undefined));
}

/** Lists are cut and ordered anew for each sentence, so that the copy does not recite them. The lead service stays. */
export function slotsFor(material: Material, style: Style, chance: Chance): Record<string, () => Slot> {
  const { guard, names, address, all, one, niche } = material;
  const [lead = GENERAL_SERVICE, ...others] = material.services;
  const some = <Item>(items: Item[], count: number): Item[] => shuffled(items, chance).slice(0, count);
  const few = (): ServiceWording[] => [lead, ...some(others.slice(0, 4), 1 + chance(2))];
  const values = material.values.map(({ key }) => key).filter((key) => !UNSPOKEN_VALUES.has(key) && guard.allows(key));
  const adjectives = material.personality
    .map(({ key }) => key.replaceAll('_', '-'))
    .filter((word) => ADJECTIVES.has(word));
  const chosen = (slide: string, text: () => string | undefined) => (): Slot => ({
    text: text() || undefined,
    facts: slide ? [slide] : [],
  });
  const fact = (kind: string, word?: (value: string) => string | undefined) => (): Slot => slotOf([one(kind)], word);
  const audience = audienceOf(material);
  const audienceOr = (otherwise: string) => (): Slot =>
    isBrief(audience?.value) ? slotOf([audience]) : { text: otherwise, facts: [] };
  const nouns = all('topic').filter(
    ({ value }) =>
      wordCount(value) <= 5 &&
      !/^(?:how|why|what|when|whether|where)\b|^\p{Ll}+ing (?:a|an|the|your|for|to|down)\b| (?:versus|and|about|to|with) /u.test(
        value,
      ),
  );

  return {
    name: chosen('firm_name', () => names.short),
    firm: chosen('firm_name', () => names.full),
    located: () => ({
      text: [names.short, one('town')?.value.split(',')[0]].filter(Boolean).join(' in '),
      facts: ['firm_name', one('town')?.id ?? []].flat(),
    }),
    site: chosen('about', () => material.about.website),
    pronoun: fact('voice'),
    town: fact('town', (place) => place.split(',')[0]),
    // A comma closes the state's name, unless the sentence ends there.
    place: fact('town', (place) => (place.includes(',') ? `${place},` : place)),
    fees: fact('fees'),
    // For a sentence in the third person.
    cost: fact('fees', (fees) => (/\b(?:we|I|our|my|your?)\b/.test(fees) ? undefined : fees)),
    founded: fact('founded'),
    background: fact('background'),
    peer: () => formerPeer(material),
    languages: fact('languages'),
    clients: chosen('message_address', () => address.plural),
    who: () => slotOf([audience]),
    group: () => slotOf([audience], (who) => (who.length < 28 ? who : undefined)),
    // For a sentence that names the town, beside which a second place would jar.
    locals: () => slotOf([audience], (who) => (/ (?:in|around|near|from) /.test(who) ? undefined : who)),
    // Whom the firm serves where that is quickly said, and otherwise a word that says nothing of them.
    people: audienceOr(address.plural === 'clients' && !audience ? 'people' : address.plural),
    served: audienceOr(address.plural),
    subjects: () => {
      // Two subjects alone would misstate the firm's range, so its lead service joins them.
      if (nouns.length !== 2) return listOf(some(nouns.slice(0, 5), 5), 3, 3);
      const joined = list([choose(lead.topic, chance), ...nouns.map(({ value }) => value)]);
      return {
        text: repeatsIn(joined) === 0 ? joined : undefined,
        facts: ['services', ...nouns.map(({ id }) => id)],
      };
    },
    // A clause would swallow what follows it, so a list has one at most, and last.
    questions: () =>
      listOf(
        [
          ...some(nouns.slice(0, 6), 3),
          ...some(
            all('topic').filter((topic) => !nouns.includes(topic)),
            1,
          ),
        ],
        2,
        4,
      ),
    wishes: () => listOf(all('wish'), 1, 2),
    offerings: () => offeringsOf(material),
    steps: () => listOf(all('step'), all('step').length || 2, 8),
    practice: chosen('services', () => lead.practice),
    practices: chosen('services', () => listPractices(few(), chance)),
    allpractices: chosen('services', () => listPractices([lead, ...some(others.slice(0, 5), 5)], chance)),
    topic: chosen('services', () => choose(lead.topic, chance)),
    topics: chosen('services', () =>
      list(openEndedLast(shuffled(few(), chance).map(({ topic }) => choose(topic, chance)))),
    ),
    hope: () => {
      const [hope] = drawTemplates(niche?.hopes ?? lead.hope, style, chance);
      return { text: hope && choose(hope.text, chance), facts: [one('niche')?.id ?? 'services'] };
    },
    adjective: chosen('brand_personality', () => some(adjectives, 1)[0] ?? some(['careful', 'thoughtful'], 1)[0]),
    values: chosen('values', () => (values.length > 1 ? list(some(values, 2)) : undefined)),
    allvalues: chosen('values', () => (values.length > 1 ? list(shuffled(values, chance)) : undefined)),
  };
}

/** "Retirement, tax and estate planning", where each is a kind of planning. */
function listPractices(services: ServiceWording[], chance: Chance): string {
  const practices = services.map(({ practice }) => practice);
  const kinds = practices.filter((name) => name.endsWith(' planning')).map((name) => name.replace(/ planning$/, ''));
  const rest = practices.filter((name) => !name.endsWith(' planning'));
  if (kinds.length < 2) return list(practices);
  const planning = `${list(kinds)} planning`;
  const parts = rest[0] === practices[0] ? [...rest, planning] : [planning, ...rest];
  return parts.join(choose(' {along with|as well as|together with} ', chance));
}
