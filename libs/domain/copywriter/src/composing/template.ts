import { hash } from 'node:crypto';
import type { Style } from '@brandwright/contracts';
import { capitalize, withArticle } from '@brandwright/english';
import type { Phrasing } from '../phrasing/phrasing';

export interface Template {
  text: string;
  directOnly: boolean;
  /** The only voice that it suits, if there is one. */
  voice?: string;
}

/** A whole number below `count`. */
export type Chance = (count: number) => number;

const DRAWS_A_DIGEST = 32;

/** The same seed gives the same numbers. */
export function seededChance(seed: string): Chance {
  let turn = 0;
  let digest: Buffer;
  return (count) => {
    if (turn % DRAWS_A_DIGEST === 0) digest = hash('sha512', `${seed} ${turn}`, 'buffer');
    return digest.readUInt16BE(2 * (turn++ % DRAWS_A_DIGEST)) % count;
  };
}

function* drawn<Item>(items: readonly Item[], chance: Chance): Generator<Item> {
  const rest = [...items];
  while (rest.length > 0) yield* rest.splice(chance(rest.length), 1);
}

export function shuffled<Item>(items: readonly Item[], chance: Chance): Item[] {
  return [...drawn(items, chance)];
}

/** A style's templates in random order. Each is read only when asked for, since the first usually serves. */
export function* drawTemplates(phrasing: Phrasing, style: Style, chance: Chance): Generator<Template> {
  for (const line of drawn(phrasing.split('\n'), chance)) {
    const [, initial, voice, mark, text] = /^\s*(?:([tmp]):)?(?:(we|I):)?(!)?(.*)$/.exec(line) ?? [];
    if (text && (!initial || style.startsWith(initial))) yield { text, directOnly: Boolean(mark), voice };
  }
}

export function slotsOf(text: string): string[] {
  return [...text.matchAll(/\$(\w+)/g)].map(([, name = '']) => name.toLowerCase());
}

/** Makes every choice in a template. Slots stay, so that a firm's words are never read as a template. */
export function choose(template: string, chance: Chance): string {
  let text = template;
  while (text.includes('{')) {
    text = text.replace(/\{([^{}]*)\}/g, (_, choices: string) => {
      const options = choices.split('|');
      return options[chance(options.length)] ?? '';
    });
  }
  return text;
}

export function fill(text: string, valueOf: (slot: string) => string): string {
  return text.replace(/(~?)(?:\$(\w+)|(?<=~)(\w+))/g, (_, article: string, slot?: string, word?: string) => {
    const value = slot ? valueOf(slot.toLowerCase()) : (word ?? '');
    if (article) return withArticle(value);
    return slot && /^[A-Z]/.test(slot) ? capitalize(value) : value;
  });
}
