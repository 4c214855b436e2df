import { hash } from 'node:crypto';
import type { Style } from '@brandwright/contracts';
import { capitalize, withArticle } from '../english/words';
import { SYNONYMS } from '../phrasing/synonyms';

/**
 * Ways to say one thing, one to a line. A line may begin with `t:`, `m:` or `p:` for one style only, and then with `!`
 * if it works only where the copy says "you". Within it, `{a|b}` is a choice, `#word` one of `SYNONYMS`, `$slot`
 * something known of the firm (`$Slot` with a capital), and `~` the article for the next word.
 */
export type Phrasing = string;

export interface Template {
  text: string;
  directOnly: boolean;
}

/** A whole number below `count`. */
export type Chance = (count: number) => number;

/** The same seed gives the same numbers. */
export function seededChance(seed: string): Chance {
  let turn = 0;
  return (count) => hash('md5', `${seed} ${turn++}`, 'buffer').readUInt32BE() % count;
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
    const [, initial, mark, text] = /^\s*(?:([tmp]):)?(!)?(.*)$/.exec(line) ?? [];
    if (text && (!initial || style.startsWith(initial))) yield { text, directOnly: Boolean(mark) };
  }
}

export function slotsOf(text: string): string[] {
  return [...text.matchAll(/\$(\w+)/g)].map(([, name = '']) => name.toLowerCase());
}

/** Makes every choice in a template. Slots stay, so that a firm's words are never read as a template. */
export function choose(template: string, chance: Chance): string {
  let text = template.replace(/#(\w+)/g, (_, word: string) => `{${SYNONYMS[word]}}`);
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
