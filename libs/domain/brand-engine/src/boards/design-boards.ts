import { combinationOf, type Brief, type Combination, type Styleguide } from '@brandwright/contracts';
import { DrawingStore } from '../svg/drawing-store';
import { findClashes } from './clashes';
import { drawBoard } from './draw-board';
import { planBoards } from './plan-board';
import type { BoardRecipe } from '../recipe/recipe';

/** What boards depend on besides the brief. */
export interface BoardOptions {
  seed: string;
  /** Put before a drawing's file name to make its URL. */
  drawingBase: string;
  /** The key of a pattern, or the keys of several, that no board may repeat. */
  previousPattern?: number | readonly number[];
  /** The looks of sibling firms. */
  avoid?: readonly Combination[];
}

/** Three styleguides, each with its recipe and clashes, and the SVG text of their drawings by file name. */
export interface Boards {
  styleguides: Styleguide[];
  recipes: BoardRecipe[];
  clashes: string[][];
  drawings: Record<string, string>;
}

/**
 * Designs one board in each style. The same brief and options always give the same boards.
 *
 * @throws DesignError when the firm has no name, or a printed detail has characters that no shipped font draws.
 */
export function designBoards(brief: Brief, options: BoardOptions): Boards {
  const { seed, drawingBase, previousPattern = [], avoid = [] } = options;
  const recipes = planBoards(brief, { seed, previousPatterns: [previousPattern].flat(), avoid });
  const store = new DrawingStore(drawingBase);
  const styleguides = recipes.map((recipe) => drawBoard(brief, recipe, store));
  const clashes = styleguides.map((styleguide) => findClashes(combinationOf(styleguide), avoid));
  return { styleguides, recipes, clashes, drawings: store.drawings };
}
