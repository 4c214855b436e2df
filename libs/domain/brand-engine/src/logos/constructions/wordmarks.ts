import { inCapitals } from '@brandwright/contracts';
import { subtract } from '../../geometry/cut';
import { above, accent, beside, main, measure, named, place, type Figure } from '../../geometry/figure';
import type { Outline } from '../../geometry/outline';
import { rectangle, star } from '../../geometry/shapes';
import { breakLines } from '../../name/break-lines';
import { typeset } from '../../type/typeset';
import type { Construction, Lockups, Materials } from '../construction';
import { CAPITAL, nameSetting, setCore, setDescriptor, stackLines, underName, withDescriptor } from '../lettering';
import { initialMark } from '../marks';

/** Sets the name once on long lines, and once on short ones. */
function inTwoMeasures(materials: Materials, set: (measure: number) => Figure): Lockups {
  const isLong = materials.core.length > 36;
  return { horizontal: set(isLong ? 30 : 24), stacked: set(isLong ? 16 : 10), mark: initialMark(materials) };
}

export const ruled: Construction = {
  key: 'ruled',
  styles: ['traditional'],
  draw: (materials) =>
    inTwoMeasures(materials, (length) => {
      const name = setCore(materials, { align: 'center', capitals: true, measure: length });
      const { width } = measure(name);
      const center = materials.descriptor ? setDescriptor(materials, 'center', width) : accent(star(4, 8, 3));
      const gap = CAPITAL * 0.4;
      const reach = (width - measure(center).width) / 2 - gap;
      if (reach < CAPITAL * 0.4) {
        const ruledName = above(name, accent(rectangle(0, 0, Math.max(width, measure(center).width), 1.8)), gap);
        return materials.descriptor ? above(ruledName, center, gap) : ruledName;
      }
      const rule = accent(rectangle(0, 0, reach, 1.8));
      return underName(name, beside(beside(rule, center, gap), rule, gap), 'center');
    }),
};

/** Spaced capitals over an italic descriptor, as on a title page. */
export const engraved: Construction = {
  key: 'engraved',
  styles: ['traditional'],
  suits: ({ descriptor }) => descriptor !== '',
  draw: (materials) =>
    inTwoMeasures(materials, (length) => {
      const name = setCore(materials, { align: 'center', capitals: true, measure: length });
      const face = {
        family: materials.pairing.heading,
        weight: 400,
        italic: materials.pairing.heading.hasItalic,
      } as const;
      const lines = breakLines(materials.descriptor, 30).map((line) =>
        named('descriptor', main(typeset(line, { face, size: CAPITAL * 0.56, tracking: 0.02 }))),
      );
      const dash = accent(rectangle(0, 0, CAPITAL * 1.3, 2.4));
      return above(above(name, dash, CAPITAL * 0.5), stackLines(lines, 'center', CAPITAL), CAPITAL * 0.45);
    }),
};

/** The name in a frame whose lower edge opens for the descriptor. */
export const boxed: Construction = {
  key: 'boxed',
  styles: ['traditional', 'modern', 'playful'],
  draw: (materials) =>
    inTwoMeasures(materials, (length) => {
      const { style } = materials;
      const name = setCore(materials, { align: 'center', capitals: style !== 'playful', measure: length });
      const box = measure(name);
      const descriptor = setDescriptor(materials, 'center', box.width);
      const small = measure(descriptor);
      const [pad, pen] = [CAPITAL * 0.75, style === 'traditional' ? 2.2 : 4.5];
      const height = box.height + pad * 2 + small.height / 2;
      const radius = style === 'playful' ? Math.min(height / 2, CAPITAL * 1.3) : 0;
      const width = Math.max(box.width + pad * 2.2, small.width + pad * 2 + radius * 2, height);
      const edge = (inset: number): Outline =>
        rectangle(
          inset - width / 2,
          box.top - pad + inset,
          width - inset * 2,
          height - inset * 2,
          Math.max(0, radius - inset),
        );
      const floor = box.top - pad + height - pen / 2;
      const opening = materials.descriptor ? rectangle(-small.width / 2 - 14, floor - 9, small.width + 28, 18) : [];
      return [
        ...name,
        ...accent(subtract(edge(0), edge(pen), opening)),
        ...place(descriptor, -small.centerX, floor - small.centerY),
      ];
    }),
};

export const masthead: Construction = {
  key: 'masthead',
  styles: ['modern'],
  // Over a few letters the bar would be read as an accent mark.
  suits: ({ core }) => core.length > 5,
  draw: (materials) =>
    inTwoMeasures(materials, (length) => {
      const name = setCore(materials, { align: 'left', capitals: true, measure: length });
      const { top, width } = measure(name);
      const bar = rectangle(0, top - CAPITAL * 0.62, Math.min(width, CAPITAL * 1.7), CAPITAL * 0.2);
      return [...accent(bar), ...withDescriptor(materials, name, 'left')];
    }),
};

/** The descriptor stands after the name, behind a rule. */
export const sidebar: Construction = {
  key: 'sidebar',
  styles: ['traditional', 'modern'],
  suits: ({ core, descriptor }) => core.length <= 13 && breakLines(descriptor, 11).length === 2,
  favored: true,
  draw(materials) {
    const name = setCore(materials, { align: 'left' });
    const descriptor = setDescriptor(materials, 'left', Infinity, 11);
    const rule = accent(rectangle(0, 0, 2.6, CAPITAL * 1.5));
    const aside = beside(rule, descriptor, CAPITAL * 0.45);
    const { left, centerY } = measure(aside);
    return {
      horizontal: [...name, ...place(aside, measure(name).right + CAPITAL * 0.45 - left, -CAPITAL / 2 - centerY)],
      stacked: above(
        above(name, accent(rectangle(0, 0, CAPITAL * 1.5, 2.6)), CAPITAL * 0.4),
        setDescriptor(materials, 'center', Infinity, 11),
        CAPITAL * 0.4,
      ),
      mark: initialMark(materials),
    };
  },
};

/** Two words of like length, each sized to the same width, so that the name makes a block. */
export const justified: Construction = {
  key: 'justified',
  styles: ['modern', 'playful'],
  suits: ({ core }) => {
    const [first = '', second = '', third] = breakLines(core, core.length / 2);
    return (
      core.length <= 22 &&
      !third &&
      Math.min(first.length, second.length) >= Math.max(4, first.length * 0.55, second.length * 0.55)
    );
  },
  lead: 'stacked',
  draw(materials) {
    const setting = { ...nameSetting(materials, true), tracking: 0.03 };
    const [first = [], second = []] = breakLines(inCapitals(materials.core), materials.core.length / 2).map((word) =>
      named('name', main(typeset(word, setting))),
    );
    const width = Math.max(measure(first).width, measure(second).width);
    const widen = (line: Figure): Figure => place(line, 0, 0, width / measure(line).width);
    const block = above(
      above(widen(first), widen(second), CAPITAL * 0.26),
      accent(rectangle(0, 0, width, 6, materials.style === 'playful' ? 3 : 0)),
      CAPITAL * 0.3,
    );
    const stacked = materials.descriptor
      ? above(block, setDescriptor(materials, 'center', width), CAPITAL * 0.32)
      : block;
    return { horizontal: underscore(materials, 24, true), stacked, mark: initialMark(materials) };
  },
};

function underscore(materials: Materials, length: number, capitals: boolean): Figure {
  const name = setCore(materials, { align: 'left', capitals, measure: length });
  const { width } = measure(name);
  const descriptor = setDescriptor(materials, 'left', width);
  const gap = materials.descriptor ? CAPITAL * 0.35 : 0;
  const reach = Math.max(CAPITAL * 0.8, width - measure(descriptor).width - gap);
  const bar = accent(rectangle(0, 0, reach, 6, materials.style === 'playful' ? 3 : 0));
  return underName(name, beside(descriptor, bar, gap), 'left');
}

export const underscored: Construction = {
  key: 'underscored',
  styles: ['modern', 'playful'],
  draw: (materials) => inTwoMeasures(materials, (length) => underscore(materials, length, false)),
};
