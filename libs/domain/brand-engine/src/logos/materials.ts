import type { Style } from '@brandwright/contracts';
import type { LogoPlan } from '../recipe/recipe';
import { named, type Figure } from '../geometry/figure';
import { memory } from '../memory';
import { initialsOf } from '../name/initials';
import type { NameParts } from '../name/split-name';
import { Random } from '../random';
import { findSymbol } from '../symbols/registry';
import { findPairing, type Pairing } from '../type/pairings';
import type { Lettering, Materials } from './construction';

const symbols = memory<Figure>(50);

export function letteringOf(name: NameParts, style: Style, pairing: Pairing): Lettering {
  return { ...name, initials: initialsOf(name), style, pairing };
}

/** The choices from which a logo's symbol is drawn. */
export function symbolStream(seed: string): Random {
  return new Random(seed).fork('symbol');
}

export function gatherMaterials(plan: LogoPlan, name: NameParts, boardStyle: Style, stored?: Figure): Materials {
  const { style = boardStyle, letters, tracking, symbolSize } = plan;
  const random = new Random(plan.seed);
  return {
    ...letteringOf(name, style, findPairing(plan.pairing)),
    letters,
    tracking,
    symbolSize,
    random: random.fork('details'),
    // Most layouts have no symbol, and cutting one is the costliest step.
    get symbol() {
      const draw = (): Figure => findSymbol(plan.symbol).draw(symbolStream(plan.seed), style);
      return named('symbol', stored ?? symbols(`${plan.symbol} ${style} ${plan.seed}`, draw));
    },
  };
}
