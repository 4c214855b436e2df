import { above, accent, beside, fit, main, measure, place } from '../../geometry/figure';
import { rectangle } from '../../geometry/shapes';
import type { Construction } from '../construction';
import { CAPITAL, setCore, setName, withDescriptor } from '../lettering';
import { lockUp } from '../marks';

export const companion: Construction = {
  key: 'companion',
  styles: ['traditional', 'modern', 'playful'],
  draw: (materials) => lockUp(materials, materials.symbol),
};

export const inscription: Construction = {
  key: 'inscription',
  styles: ['traditional', 'modern'],
  draw: (materials) => lockUp(materials, materials.symbol, { capitals: true }),
};

export const partitioned: Construction = {
  key: 'partitioned',
  styles: ['traditional', 'modern'],
  suits: ({ core }) => core.length > 3,
  draw(materials) {
    const name = setName(materials, { align: 'left', capitals: true, measure: materials.core.length > 36 ? 24 : 12 });
    const height = Math.max(CAPITAL * 2.7, measure(name).height * 1.08) * (materials.symbolSize ?? 1);
    const rule = main(rectangle(0, 0, 2, height));
    const device = beside(fit(materials.symbol, height * 1.2, height), rule, CAPITAL * 0.7);
    return {
      ...lockUp(materials, materials.symbol, { capitals: true }),
      horizontal: beside(device, name, CAPITAL * 0.7),
    };
  },
};

/** The symbol over the name, between two rules. */
export const crowned: Construction = {
  key: 'crowned',
  styles: ['traditional'],
  suits: ({ core }) => core.length > 6,
  lead: 'stacked',
  draw(materials) {
    const name = setName(materials, { align: 'center', capitals: true, measure: 24 });
    const { width } = measure(name);
    const size = Math.max(CAPITAL * 2.8, width * 0.27) * (materials.symbolSize ?? 1);
    const symbol = fit(materials.symbol, size * 1.2, size);
    const reach = Math.max(CAPITAL / 2, (width - measure(symbol).width) / 2 - CAPITAL * 0.6);
    const rule = accent(rectangle(0, 0, reach, 1.8));
    const crown = beside(beside(rule, symbol, CAPITAL * 0.6), rule, CAPITAL * 0.6);
    return { ...lockUp(materials, materials.symbol, { capitals: true }), stacked: above(crown, name, CAPITAL * 0.7) };
  },
};

/** The name leads, and the symbol stands after it on the baseline. */
export const perched: Construction = {
  key: 'perched',
  styles: ['modern', 'playful'],
  suits: ({ core }) => core.length > 3 && core.length <= 14,
  draw(materials) {
    const core = setCore(materials, { align: 'left' });
    const size = CAPITAL * (materials.symbolSize ?? 1);
    const symbol = fit(materials.symbol, size * 2.1, size * 1.9);
    const box = measure(symbol);
    const perch = place(symbol, measure(core).right + CAPITAL * 0.32 - box.left, -box.bottom);
    return {
      ...lockUp(materials, materials.symbol),
      horizontal: [...withDescriptor(materials, core, 'left'), ...perch],
    };
  },
};
