import type { Style } from '@brandwright/contracts';
import { rectangle } from '../geometry/shapes';
import type { Outline } from '../geometry/outline';
import type { Random } from '../random';

export const WIDTH = 1200;
export const HEIGHT = 900;
export const CANVAS: Outline = rectangle(0, 0, WIDTH, HEIGHT);

/** The palette, by the part that each color plays in a picture. */
export interface Paints {
  deep: string;
  middle: string;
  soft: string;
  accent: string;
  glow: string;
  paper: string;
  /** The accent if it is warm enough to be a sun, else white. */
  sun: string;
}

export interface Scene {
  paints: Paints;
  /** A dark picture has the primary color as its ground. */
  dark: boolean;
  random: Random;
}

export interface ArtworkFamily {
  key: string;
  /** What a picture of this family shows, for people who cannot see it. */
  alt: string;
  /** Lower-case words for its subject and mood, by which it is matched to a firm's answers and to a filter. */
  words: string;
  /** The styles that use it for any firm. A firm's own surroundings may call for it in the others. */
  styles: Style[];
  /** The same scenery, as a search for photographs. */
  photo?: string;
  /** SVG elements that cover the canvas, back to front. */
  paint(scene: Scene): string[];
}
