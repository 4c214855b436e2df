import type { Style } from '@brandwright/contracts';
import { soften, unite } from '../geometry/cut';
import type { Figure } from '../geometry/figure';
import { mapPoints } from '../geometry/outline';
import { restoreCurves } from '../geometry/restore-curves';
import type { Random } from '../random';
import * as forFigures from './figure-treatments';
import * as forScenes from './scene-treatments';
import type { Sketch, Subject, Treatment } from './symbol-family';

/** Sorted, since bundlers differ in how they order a module's exports. */
const TREATMENTS = [...Object.values(forFigures), ...Object.values(forScenes)].sort((first, second) =>
  first.key < second.key ? -1 : 1,
);

export function sketchesIn({ sketches }: Subject, style: Style): Sketch[] {
  return sketches.filter(({ styles }) => styles?.includes(style) ?? true);
}

export function treatmentsOf({ form }: Sketch, style: Style): Treatment[] {
  return TREATMENTS.filter(({ forms, weights }) => forms.includes(form) && weights[style] > 0);
}

/** The sketch in the first of the treatments that comes out well, if any does. */
export function drawSketch(
  { supple }: Subject,
  sketch: Sketch,
  treatments: readonly Treatment[],
  random: Random,
  style: Style,
): Figure | undefined {
  const girth = supple && sketch.form !== 'whole' ? random.fork('girth').between(0.9, 1.14) : 1;
  const drawn = sketch.draw(random.fork('sketch'), style).map(({ outline, role }) => {
    const posed = mapPoints(outline, ([x, y]) => [x * girth, y]);
    return { role, outline: style === 'playful' ? soften(posed, 1.15) : unite(posed) };
  });
  for (const { key, apply } of treatments) {
    const treated = apply(drawn, { random: random.fork(key), style, sun: sketch.sun ?? [0, 0] });
    // Curves are restored here once, and not again in each of the logo's arrangements.
    const layers = treated?.map(({ outline, role }) => ({ role, outline: restoreCurves(outline) }));
    if (layers) return layers.filter(({ outline }) => outline.length > 0);
  }
  return undefined;
}

/** Every sketch in every treatment, by lot, so that a sketch which varies little comes first less often. */
export function ideasFor(subject: Subject, random: Random, style: Style): { sketch: Sketch; treatment: Treatment }[] {
  const lots = random.fork('idea');
  return sketchesIn(subject, style)
    .flatMap((sketch) => treatmentsOf(sketch, style).map((treatment) => ({ sketch, treatment })))
    .map((idea) => ({ ...idea, lot: lots.next() ** (1 / idea.treatment.weights[style]) }))
    .sort((first, second) => second.lot - first.lot);
}

export function drawSubject(subject: Subject, random: Random, style: Style): Figure {
  const ideas = ideasFor(subject, random, style);
  const sketch = ideas[0]?.sketch;
  const treatments = ideas.flatMap((idea) => (idea.sketch === sketch ? idea.treatment : []));
  const figure = sketch && drawSketch(subject, sketch, treatments, random, style);
  if (!figure) throw new RangeError(`The symbol “${subject.key}” has no ${style} drawing.`);
  return figure;
}
