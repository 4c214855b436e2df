import { COLOR_KEYS, type BoardEdit, type ColorKey } from '@brandwright/contracts';
import { logoIdentity, type BoardRecipe, type Decision, type Part } from './recipe';

const DECISIONS: readonly Decision[] = ['logos', ...COLOR_KEYS, 'pairing', 'pattern', 'artwork', 'ownImages'];

const SHUFFLED: Record<Part, readonly Decision[]> = {
  logo: ['logos'],
  palette: COLOR_KEYS,
  fonts: ['pairing'],
  pattern: ['pattern'],
  images: ['artwork'],
};

export function isColor(decision: Decision): decision is ColorKey {
  return COLOR_KEYS.some((key) => key === decision);
}

function valueOf(recipe: BoardRecipe, decision: Decision): string {
  if (isColor(decision)) return recipe.colors[decision];
  if (decision === 'logos') return recipe.logos.map(logoIdentity).join();
  if (decision === 'ownImages') return recipe.ownImages.map(({ url }) => url).join();
  return decision === 'artwork' ? recipe.artwork.map(({ seed }) => seed).join() : String(recipe[decision]);
}

/** What the two looks decide differently. A logo in other colors, or under another name, is the same logo. */
export function differing(first: BoardRecipe, second: BoardRecipe): Decision[] {
  return DECISIONS.filter((decision) => valueOf(first, decision) !== valueOf(second, decision));
}

export function setByHand({ byHand, exactColors }: BoardRecipe): Decision[] {
  return [...byHand, ...COLOR_KEYS.filter((key) => exactColors[key])];
}

/** A decision that somebody made for themselves. */
export function chosen<Key extends BoardRecipe['byHand'][number]>(
  { byHand }: BoardRecipe,
  key: Key,
  value: BoardRecipe[Key],
): Partial<BoardRecipe> {
  return { [key]: value, byHand: [...new Set([...byHand, key])] };
}

/** What an edit decides anew. */
export function decidedBy(edit: BoardEdit): readonly Decision[] {
  if (edit.kind === 'shuffle') return SHUFFLED[edit.part];
  if (edit.kind === 'color') return [edit.key];
  if (edit.kind === 'pairing') return ['pairing'];
  return [edit.kind === 'images' ? 'ownImages' : 'logos'];
}

/**
 * The recipe with these decisions as `from` made them. The name and answers that they rest on come along, so a rename
 * or a refresh must follow.
 */
export function takeDecisions(recipe: BoardRecipe, from: BoardRecipe, decisions: readonly Decision[]): BoardRecipe {
  const source = (decision: Decision): BoardRecipe => (decisions.includes(decision) ? from : recipe);
  const colors = (list: 'colors' | 'exactColors'): object =>
    Object.fromEntries(COLOR_KEYS.flatMap((key) => (source(key)[list][key] ? [[key, source(key)[list][key]]] : [])));
  const { logos, name, basis } = source('logos');
  const hasTheirPalette = decisions.some((decision) => isColor(decision) && !from.exactColors[decision]);
  return {
    ...recipe,
    basis: { ...basis, tones: (hasTheirPalette ? from : recipe).basis.tones },
    logos,
    name,
    colors: { ...recipe.colors, ...colors('colors') },
    exactColors: colors('exactColors'),
    paletteName: source('primaryColor').paletteName,
    pairing: source('pairing').pairing,
    pattern: source('pattern').pattern,
    artwork: source('artwork').artwork,
    ownImages: source('ownImages').ownImages,
    byHand: (['logos', 'pairing', 'ownImages'] as const).filter((key) => source(key).byHand.includes(key)),
  };
}
