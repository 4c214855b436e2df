import type { Brief } from '@brandwright/contracts';
import { nameOf } from '../name/name-of';
import { refusalsIn, withoutRefusals } from '../refusals';
import { callsIn, callsInCompound, wordsIn, type Call } from './lexicon';
import { undrawnIn } from './undrawn';

/** A call for a symbol, and which of the firm's answers made it. */
export interface Mention extends Call {
  source: 'ideas' | 'name' | 'clients' | 'character';
}

/** The only words that count in a long answer, where "journey" or "bridge" would be a figure of speech. */
const CLIENTS = new Set(
  `pilot aviator aviation airline aerospace physician doctor nurse surgeon pediatrician pharmacist dentist orthodontist
  veterinarian teacher educator professor faculty attorney lawyer engineer architect scientist researcher biotech tech
  software military veteran servicemember firefighter police first-responder farmer grower rancher winemaker vintner
  federal contractor tradesman tradesmen tradespeople musician artist athlete oilfield realtor expat civil-servant`.split(
    /\s+/,
  ),
);

/** What the firm wrote about its logo. */
export function wishesOf(brief: Brief): string {
  return `${brief.texts.logo_ideas ?? ''}\n${brief.designElements}`;
}

/** In "a mountain goat", which we cannot draw, the mountain is only a hint. */
function inIdeas(brief: Brief): Call[] {
  const undrawn = undrawnIn(brief.texts.logo_ideas ?? '');
  const calls = callsIn(withoutRefusals(wishesOf(brief)));
  return calls.map((call) => {
    const uses = calls.filter(({ key, word }) => key === call.key && word === call.word).length;
    const asModifier = undrawn.filter((thing) => wordsIn(thing).includes(call.word)).length;
    return { ...call, literal: call.literal && uses > asModifier };
  });
}

/** A founder called Robin is no bird. One whose surname is Wolf may well want one, but Hunter needs no stag. */
function inName(brief: Brief): Call[] {
  const { core } = nameOf(brief);
  const people = brief.people.map(({ name }) => wordsIn(name.toLowerCase()));
  const whole = callsIn(core);
  const coined = wordsIn(core).filter((word) => !whole.some((call) => call.word.includes(word)));
  return [...whole, ...coined.flatMap(callsInCompound)].filter(({ word, literal }) =>
    people.every((names) => !(literal ? names.slice(0, -1) : names).includes(word.toLowerCase())),
  );
}

/** The professions that the answers name. */
export function clientsIn(brief: Brief): Call[] {
  const { logo_ideas, language_to_avoid, ...answers } = brief.texts;
  const text = [brief.about.firm_name, ...Object.values(answers), ...brief.standout].join('. ');
  return callsIn(withoutRefusals(text)).filter(({ term }) => CLIENTS.has(term));
}

/** Every call for a symbol in the answers, the weightiest source first. */
export function mentionsIn(brief: Brief): Mention[] {
  const character = [...[...brief.values, ...brief.personality].map(({ label }) => label), ...brief.descriptorWords];
  const found = [
    ['ideas', inIdeas(brief)],
    ['name', inName(brief)],
    ['clients', clientsIn(brief)],
    ['character', callsIn(character.join(', '))],
  ] as const;
  return found.flatMap(([source, calls]) => calls.map((call) => ({ ...call, source })));
}

/** The keys of the families that the firm ruled out. "No trees" covers the pine, unless the firm asked for a pine. */
export function refusedBy(brief: Brief): Set<string> {
  const asked = inIdeas(brief).filter(({ literal }) => literal);
  const refused = callsIn(refusalsIn(wishesOf(brief)));
  return new Set(
    refused.filter(({ key, literal }) => literal || !asked.some((call) => call.key === key)).map(({ key }) => key),
  );
}
