import type { Style } from '@brandwright/contracts';
import { list } from '../english/words';
import { GENERAL_SERVICE } from '../phrasing/services/general';
import type { ServiceWording } from '../phrasing/services/wording';
import type { Material } from '../reading/material';
import { choose, drawTemplates, shuffled, type Chance } from './template';

/** What a template's `$slot` stands for, and the slides that say so. */
export interface Slot {
  text: string | undefined;
  slides: string[];
}

/** These would read as a promise or a claim after "rooted in". */
const UNSPOKEN_VALUES = new Set(['results', 'independence']);

/** Lists are cut and ordered anew for each sentence, so that the copy does not recite them. The lead service stays. */
export function slotsFor(
  material: Material,
  style: Style,
  chance: Chance,
  namedOften: boolean,
): Record<string, () => Slot> {
  const { brief, guard, names, address, groups, adjectives } = material;
  const services = material.services.length > 0 ? material.services : [GENERAL_SERVICE];
  const [lead = GENERAL_SERVICE, ...others] = services;
  const some = <Item>(items: Item[], count: number): Item[] => shuffled(items, chance).slice(0, count);
  const few = (): typeof services => [lead, ...some(others.slice(0, 4), 1 + chance(2))];
  const values = brief.values.map(({ key }) => key).filter((key) => !UNSPOKEN_VALUES.has(key) && guard.allows(key));
  const who = (): string => list(groups.join(' ').length > 45 ? groups.slice(0, 2) : groups);
  const slot =
    (slides: string[], text: () => string | undefined): (() => Slot) =>
    () => ({ text: text() || undefined, slides });
  const unnamed = address.direct && address.plural === 'clients';
  const named = (otherwise: string): Slot =>
    groups.length > 0 && (!namedOften || chance(3) === 0)
      ? { text: who(), slides: ['client_desires'] }
      : { text: otherwise, slides: ['message_address'] };
  const manner = ['descriptor_words', 'brand_personality'];

  return {
    name: slot([], () => names.short),
    firm: slot(['firm_name'], () => names.full),
    town: slot(['about'], () => material.town),
    site: slot(['about'], () => brief.about.website),
    clients: slot(['message_address'], () => address.plural),
    who: slot(['client_desires'], who),
    group: slot(['client_desires'], () => (who().length < 30 ? who() : undefined)),
    // Three ways to name the clients: as the object of a verb, before "who", and where "you" would be out of place.
    people: () => named(unnamed ? 'you' : address.plural),
    sort: () => named(unnamed ? 'people' : address.plural),
    served: () => named(address.plural),
    practice: slot(['services'], () => lead.practice),
    practices: slot(['services'], () => listPractices(few(), chance)),
    others: slot(['services'], () => listPractices(shuffled(others.slice(0, 5), chance), chance)),
    topic: slot(['services'], () => choose(lead.topic, chance)),
    topics: slot(['services'], () => list(few().map(({ topic }) => choose(topic, chance)))),
    hope: slot(['services'], () => {
      const [hope] = drawTemplates(lead.hope, style, chance);
      return hope && choose(hope.text, chance);
    }),
    adjective: slot(
      manner,
      () => some(adjectives.slice(0, 4), 1)[0] ?? some(['careful', 'thoughtful', 'personal'], 1)[0],
    ),
    adjectives: slot(manner, () => adjectives.slice(0, 2).join(', ') || some(['careful', 'thoughtful'], 1)[0]),
    value: slot(['values'], () => values[0]),
    values: slot(['values'], () => list(some(values, 2))),
    allvalues: slot(['values'], () => list(some(values, 5))),
  };
}

/** "Retirement, tax and estate planning", where each is a kind of planning. */
function listPractices(services: ServiceWording[], chance: Chance): string {
  const practices = services.map(({ practice }) => practice);
  const kinds = practices.filter((name) => name.endsWith(' planning')).map((name) => name.replace(/ planning$/, ''));
  const rest = practices.filter((name) => !name.endsWith(' planning'));
  if (kinds.length < 2) return list(practices);
  return [`${list(kinds)} planning`, ...rest].join(choose(', {along with|as well as|together with} ', chance));
}
