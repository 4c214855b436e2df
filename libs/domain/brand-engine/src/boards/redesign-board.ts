import {
  combinationOf,
  hexSchema,
  styleOf,
  type Brief,
  type Combination,
  type Styleguide,
} from '@brandwright/contracts';
import { namePalette } from '../color/palette-names';
import { DesignError } from '../design-error';
import { Random } from '../random';
import { DrawingStore } from '../svg/drawing-store';
import { requireCoverage } from '../type/choose-pairing';
import { findPairing } from '../type/pairings';
import { adoptDesign } from '../workshop/designs';
import { findClashes } from './clashes';
import { drawBoard } from './draw-board';
import { chosen, takeDecisions } from '../recipe/decisions';
import { isDrawn, type BoardChange, type BoardRecipe, type Look } from '../recipe/recipe';
import { refreshRecipe } from './refresh-recipe';
import { renameRecipe } from './rename-recipe';
import { shufflePart } from './shuffle-part';

export interface RedesignOptions {
  drawingBase: string;
  /** The SVG text of the stored logos, by file name. Their `color` and `reversed` variants are enough. */
  stored: Record<string, string>;
  avoid?: readonly Combination[];
}

/** `drawings` holds only what was drawn anew. */
export interface Redesign {
  styleguide: Styleguide;
  recipe: BoardRecipe;
  clashes: string[];
  drawings: Record<string, string>;
}

function toFront<Item>(items: readonly Item[], index: number): Item[] {
  const item = items[index];
  if (!item) throw new DesignError('This board has no such logo option.');
  return [item, ...items.toSpliced(index, 1)];
}

/** The decisions that a change alters. */
function decide(
  brief: Brief,
  recipe: BoardRecipe,
  change: BoardChange,
  avoid: readonly Combination[],
): Partial<BoardRecipe> {
  switch (change.kind) {
    case 'refresh':
      return refreshRecipe(brief, recipe, avoid);
    case 'rename':
      return renameRecipe(brief, recipe);
    case 'shuffle':
      return { ...shufflePart(brief, recipe, change.part, avoid), shuffles: recipe.shuffles + 1 };
    case 'color': {
      if (!hexSchema.safeParse(change.hex).success) throw new DesignError('Please write the color as #rrggbb.');
      const exactColors = { ...recipe.exactColors, [change.key]: change.hex.toLowerCase() };
      const colors = { ...recipe.colors, ...exactColors };
      const renamed =
        change.key === 'primaryColor' && namePalette(colors, styleOf(recipe.attribute), new Random(recipe.seed));
      return { colors, exactColors, paletteName: renamed || recipe.paletteName };
    }
    case 'pairing':
      requireCoverage(brief, findPairing(change.pairing));
      return chosen(recipe, 'pairing', change.pairing);
    case 'logo':
      return chosen(recipe, 'logos', toFront(recipe.logos, change.index));
    case 'draw-logo':
      return adoptDesign(recipe, change.design);
    case 'replace-logo':
      // The newest upload takes the place of any earlier one, so that revisions never pile up.
      return chosen(recipe, 'logos', [change.logo, ...recipe.logos.filter(isDrawn)]);
    case 'images':
      return chosen(recipe, 'ownImages', change.images);
    case 'photos':
      return { ownImages: change.images };
    case 'take':
      return takeDecisions(recipe, change.from.recipe, change.decisions);
  }
}

/**
 * Makes the changes in turn and leaves all else as it was. New colors repaint a logo's stored drawing, and a new name
 * sets only its lettering again.
 *
 * @throws DesignError for an unknown pairing or logo option, or a name that cannot be drawn.
 */
export function redesignBoard(
  brief: Brief,
  look: Look,
  changes: readonly BoardChange[],
  { drawingBase, stored, avoid = [] }: RedesignOptions,
): Redesign {
  const recipe = changes.reduce((old, change) => ({ ...old, ...decide(brief, old, change, avoid) }), look.recipe);
  const store = new DrawingStore(drawingBase, stored);
  const styleguide = drawBoard(brief, recipe, store, [
    look,
    ...changes.flatMap((change) => (change.kind === 'take' ? change.from : [])),
  ]);
  return { styleguide, recipe, clashes: findClashes(combinationOf(styleguide), avoid), drawings: store.drawings };
}
