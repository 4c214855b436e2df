import type { Style } from '@brandwright/contracts';
import { grow, intersect, subtract, unite } from '../../geometry/cut';
import { accent, fit, inkOf, main, measure, named, place, type Figure } from '../../geometry/figure';
import { mirror, type Outline } from '../../geometry/outline';
import { circle, rectangle } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { breakLines } from '../../name/break-lines';
import type { Construction, Materials } from '../construction';
import { CAPITAL, setName } from '../lettering';
import { withBadge } from './emblems-round';

function border(shape: Outline, from: number, width: number): Outline {
  return subtract(grow(shape, -from, 'sharp'), grow(shape, -from - width, 'sharp'));
}

function centeredName(materials: Materials, length: number): Figure {
  const name = setName(materials, { align: 'center', capitals: materials.style !== 'playful', measure: length });
  const { centerX, top } = measure(name);
  // A name of a letter or two would be lost in its frame.
  const scale = materials.core.length < 4 && !materials.descriptor ? 2.2 : 1;
  return place(name, -centerX * scale, -top * scale, scale);
}

export const crest: Construction = {
  key: 'crest',
  styles: ['traditional', 'modern'],
  suits: ({ core, descriptor }) => {
    const lines = breakLines(core, 10);
    return core.length > 2 && lines.length <= 2 && lines.every(({ length }) => length <= 12) && descriptor.length <= 20;
  },
  draw(materials) {
    const isTraditional = materials.style === 'traditional';
    const name = fit(centeredName(materials, 10), 236, 104);
    const chief = measure(name).height + 54;
    const foot = chief + 206;
    const half = trace(
      isTraditional
        ? `M0 -24 Q70 4 146 -4 L146 ${foot - 160} C146 ${foot - 70} 70 ${foot - 30} 0 ${foot}`
        : `M0 0 L146 0 146 ${foot - 84} 0 ${foot}`,
    );
    const shield = unite(half, mirror(half));
    const field = intersect(grow(shield, -6, 'sharp'), rectangle(-150, chief, 300, 300));
    const body = subtract(shield, field, inkOf(place(name, 0, chief / 2 + (isTraditional ? 1 : 0))));
    const trim = isTraditional ? accent(border(shield, -10, 3)) : [];
    return withBadge(materials, [
      ...named('badge', main(body)),
      ...trim,
      ...place(fit(materials.symbol, 136, 122), 0, chief + 86),
    ]);
  },
};

function plate(style: Style, width: number, height: number): Outline {
  const sheet = rectangle(-width / 2, 0, width, height, style === 'playful' ? CAPITAL * 1.2 : 0);
  if (style !== 'traditional') return sheet;
  const corners = [-width / 2, width / 2].flatMap((x) => [0, height].map((y) => circle(CAPITAL * 0.5, [x, y])));
  return subtract(sheet, ...corners);
}

/** A nameplate whose top edge opens for the symbol. */
export const plaque: Construction = {
  key: 'plaque',
  styles: ['traditional', 'modern', 'playful'],
  draw(materials) {
    const { style, core } = materials;
    const name = centeredName(materials, core.length > 36 ? 24 : 13);
    const box = measure(name);
    const size = Math.max(CAPITAL * 2.2, Math.min(CAPITAL * 3.2, box.width * 0.6), box.width * 0.28);
    const symbol = fit(materials.symbol, size * 1.2, size);
    const { width, bottom } = measure(symbol);
    const top = bottom + CAPITAL * 0.7;
    const sheet = plate(
      style,
      Math.max(box.width + CAPITAL * 2.8, width + CAPITAL * (style === 'modern' ? 2.4 : 3.6)),
      top + box.height + CAPITAL * 1.3,
    );
    const opening = rectangle(-width / 2 - 18, -20, width + 36, 50);
    const rules =
      style === 'traditional'
        ? [...main(subtract(border(sheet, 0, 4.5), opening)), ...accent(subtract(border(sheet, 11, 2.2), opening))]
        : main(subtract(border(sheet, 0, 6.5), opening));
    return withBadge(materials, [...rules, ...symbol, ...place(name, 0, top)]);
  },
};

/** A woven label: the symbol in an open panel, and the name cut from a solid one. */
export const label: Construction = {
  key: 'label',
  styles: ['modern', 'playful'],
  draw(materials) {
    const radius = materials.style === 'playful' ? CAPITAL : 4;
    const name = centeredName(materials, materials.core.length > 36 ? 22 : 10);
    const box = measure(name);
    const width = Math.max(box.width + CAPITAL * 2, CAPITAL * 4.6);
    const panel = Math.min(width * 0.72, CAPITAL * 6.4);
    const rule = Math.max(7, width / 56);
    const tall = subtract(
      rectangle(-width / 2, -panel, width, panel + box.height + CAPITAL * 1.8, radius),
      rectangle(rule - width / 2, rule - panel, width - rule * 2, panel - rule, [
        Math.max(0, radius - rule),
        Math.max(0, radius - rule),
        0,
        0,
      ]),
      inkOf(place(name, 0, CAPITAL * 0.9)),
    );
    return withBadge(materials, [
      ...named('badge', main(tall)),
      ...place(fit(materials.symbol, panel * 0.78, panel * 0.66), 0, (rule - panel) / 2),
    ]);
  },
};
