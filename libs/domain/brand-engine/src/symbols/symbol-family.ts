import type { Style } from '@brandwright/contracts';
import type { Figure } from '../geometry/figure';
import type { Point } from '../geometry/outline';
import type { Random } from '../random';

/** Draws about 100 units across, with gaps of at least 3 so that the result holds when small. */
export type Draw = (random: Random, style: Style) => Figure;

/**
 * One way of picturing a subject. Its form says what else may be done with it: a `figure` stands free or in a frame, a
 * `solid` one can be drawn in line too, and a `slender` one lets a sun show behind it. A `scene` is cropped by a frame,
 * and a `whole` is finished as it is.
 */
export interface Sketch {
  form: 'figure' | 'solid' | 'slender' | 'scene' | 'whole';
  /** Unset, it suits every style. */
  styles?: Style[];
  /** Where a scene's sun stands. */
  sun?: Point;
  draw: Draw;
}

/** One idea for presenting a sketch. */
export interface Treatment {
  key: string;
  forms: Sketch['form'][];
  /** How often each style takes it, against the others that suit the sketch. */
  weights: Record<Style, number>;
  /** Gives nothing when this drawing would come out badly, so that another treatment is tried. */
  apply(figure: Figure, hand: { random: Random; style: Style; sun: Point }): Figure | undefined;
}

/** The kind of country that a subject belongs to, which its brand's artwork then shows. */
export type Setting = 'mountains' | 'coast' | 'lakes' | 'woods' | 'farmland' | 'desert' | 'garden' | 'city' | 'sky';

/** A subject that can be drawn in many ways. Words are lower-case and singular, and a hyphen joins those of a phrase. */
export interface Subject {
  key: string;
  /** As a sentence names it: "a pine". */
  subject: string;
  /** What it stands for, to follow "for": "steady growth". It promises no result. */
  meaning: string;
  /** Names for the thing itself. A firm that wrote one of them asked for it. */
  words: string;
  /** Words that only bring it to mind: a kindred thing, a place, a profession or a virtue. */
  hints: string;
  /** The styles that may use it when no word calls for it. A subject tied to a place or a trade has none. */
  styles: readonly Style[];
  setting?: Setting;
  /** Set for a subject with no circle to spoil, which may be drawn a little broader or slimmer. */
  supple?: boolean;
  sketches: Sketch[];
}

export interface SymbolFamily extends Subject {
  label: string;
  /** One of its sketches, in one of the treatments that suit the sketch and the style. */
  draw: Draw;
}

export const figure = (draw: Draw, ...styles: Style[]): Sketch => sketch('figure', draw, styles);
export const solid = (draw: Draw, ...styles: Style[]): Sketch => sketch('solid', draw, styles);
export const slender = (draw: Draw, ...styles: Style[]): Sketch => sketch('slender', draw, styles);
export const whole = (draw: Draw, ...styles: Style[]): Sketch => sketch('whole', draw, styles);
/** The land alone, reaching 70 units from the center on every side that it touches. The treatment adds the sky. */
export const scene = (sun: Point, draw: Draw): Sketch => ({ form: 'scene', sun, draw });

function sketch(form: Sketch['form'], draw: Draw, styles: Style[]): Sketch {
  return { form, draw, styles: styles.length > 0 ? styles : undefined };
}
