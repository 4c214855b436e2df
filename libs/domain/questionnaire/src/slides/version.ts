import { fingerprint } from '@brandwright/contracts';
import manifest from '../../package.json' with { type: 'json' };
import { SLIDES } from './sections';
import type { Slide } from './slide';

/** Where a slide stores its answer, and which answers it keeps. */
function storedShape(slide: Slide): unknown[] {
  if (slide.kind === 'choice') return [slide.options.map(({ key }) => key).sort(), slide.other !== undefined];
  if (slide.kind === 'inputs') return [slide.inputs.length];
  return slide.kind === 'text' ? [slide.storedAs] : [];
}

/**
 * The flow and the server must agree on this, since each drops the choices that it does not offer. A new slide or
 * option changes it by itself, and new wording or a new order does not. When a slide with a form of its own stores
 * something else, raise the version in package.json.
 */
export function questionnaireVersion(slides: readonly Slide[] = SLIDES): string {
  const asked = slides.filter(({ kind }) => kind !== 'explain');
  const shapes = asked.map((slide) => JSON.stringify([slide.key, slide.kind, ...storedShape(slide)]));
  return `${manifest.version}-${fingerprint(shapes.sort().join())}`;
}
