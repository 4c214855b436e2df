import { inCapitals } from '@brandwright/contracts';
import { grow, subtract, unite } from '../../geometry/cut';
import { accent, fit, inkOf, inscribe, main, measure, named, place, type Figure } from '../../geometry/figure';
import { mirror, move, polar, type Outline } from '../../geometry/outline';
import { circle, rectangle, ring, smoothLoop, star } from '../../geometry/shapes';
import { trace } from '../../geometry/trace';
import { times } from '../../lists';
import { arcText } from '../../type/arc-text';
import type { Construction, Lettering, Lockups, Materials } from '../construction';
import { descriptorInCapitals, descriptorSetting, nameSetting, setCore } from '../lettering';
import { lockUp } from '../marks';

const RADIUS = 150;
const TEXT_RADIUS = 119;

/** A short name is lost on a rim, and a long one cannot be read there. */
function fitsRim({ core, descriptor }: Lettering): boolean {
  return core.length > 4 && Math.max(core.length, descriptor.length) <= 26;
}

function ornament({ style }: Lettering, degrees: number): Outline {
  return move(style === 'traditional' ? star(4, 7, 3) : circle(4.4), ...polar(TEXT_RADIUS, degrees));
}

function lowerRim(lettering: Lettering, widest: number): { outline: Outline; span: number } {
  if (!lettering.descriptor) return { outline: [166, 180, 194].flatMap((at) => ornament(lettering, at)), span: 30 };
  const arc = { radius: TEXT_RADIUS, reach: 21, side: 'bottom', widest } as const;
  return arcText(descriptorInCapitals(lettering), descriptorSetting(lettering, 16), arc);
}

/** The name around the rim, with an ornament in each gap. */
function rim(lettering: Lettering): { letters: Figure; ornaments: Outline } {
  const { core, descriptor } = lettering;
  const setting = { ...nameSetting(lettering, true), size: 26, tracking: core.length < 10 ? 0.24 : 0.12 };
  const arc = { radius: TEXT_RADIUS, reach: 23, side: 'top', widest: descriptor ? 190 : 250 } as const;
  const top = arcText(inCapitals(core), setting, arc);
  const bottom = lowerRim(lettering, Math.min(160, 314 - top.span));
  const name = named('name', main(top.outline));
  if (!descriptor) return { letters: name, ornaments: bottom.outline };
  const gap = 90 + (top.span - bottom.span) / 4;
  return {
    letters: [...name, ...named('descriptor', main(bottom.outline))],
    ornaments: [gap, -gap].flatMap((at) => ornament(lettering, at)),
  };
}

/** A badge holds the name already, so in a line the symbol stands in for it. */
export function withBadge(materials: Materials, badge: Figure): Lockups {
  return { ...lockUp(materials, materials.symbol, { capitals: materials.style !== 'playful' }), stacked: badge };
}

export const seal: Construction = {
  key: 'seal',
  styles: ['traditional', 'modern'],
  suits: fitsRim,
  draw(materials) {
    const { letters, ornaments } = rim(materials);
    if (materials.style === 'modern') {
      return withBadge(materials, [
        ...main(ring(RADIUS + 5, 5)),
        ...letters,
        ...accent(ornaments),
        ...inscribe(materials.symbol, 82),
      ]);
    }
    const beads = times(72, (index) => circle(1.7, polar(90, index * 5))).flat();
    const inner = materials.random.chance(0.5) ? accent(beads) : main(ring(91, 1.4));
    const rules = [...main(ring(RADIUS + 8, 4), ring(RADIUS - 0.5, 1.4)), ...letters];
    return withBadge(materials, [...rules, ...inner, ...accent(ornaments), ...inscribe(materials.symbol, 73)]);
  },
};

export const stamp: Construction = {
  key: 'stamp',
  styles: ['traditional', 'modern', 'playful'],
  suits: fitsRim,
  draw(materials) {
    const { style, random, symbol } = materials;
    const { letters, ornaments } = rim(materials);
    const scallops = random.pick([16, 20, 24]) * 2;
    const edge =
      style === 'playful'
        ? smoothLoop(times(scallops, (index) => polar(RADIUS + (index % 2 === 0 ? 15 : -3), (index * 360) / scallops)))
        : circle(RADIUS);
    const band = subtract(edge, circle(88), inkOf(letters), ornaments);
    const surround = style === 'traditional' ? accent(ring(RADIUS + 9, 3.4)) : [];
    return withBadge(materials, [...named('badge', main(band)), ...surround, ...inscribe(symbol, 72)]);
  },
};

export const banner: Construction = {
  key: 'banner',
  styles: ['traditional', 'modern', 'playful'],
  suits: ({ core, descriptor }) => core.length > 2 && core.length <= 15 && descriptor.length <= 19,
  draw(materials) {
    const { style, symbol } = materials;
    const name = fit(setCore(materials, { align: 'center', capitals: true }), 310, 38);
    const half = Math.max(RADIUS + 22, measure(name).width / 2 + (style === 'modern' ? 26 : 42));
    const tail = trace(`M0 -2 L${half} -2 ${half - 16} 30 ${half} 62 0 62`);
    const band =
      style === 'traditional'
        ? unite(tail, mirror(tail))
        : rectangle(-half, -2, half * 2, 64, style === 'playful' ? 32 : 0);
    const hoop = subtract(ring(RADIUS, style === 'traditional' ? 4 : 6.5), grow(band, 6, 'sharp'));
    return withBadge(materials, [
      ...named('badge', main(subtract(band, inkOf(place(name, 0, 30))), hoop)),
      ...named(materials.descriptor ? 'descriptor' : undefined, main(lowerRim(materials, 96).outline)),
      ...place(fit(symbol, 120, 102), 0, -70),
    ]);
  },
};
