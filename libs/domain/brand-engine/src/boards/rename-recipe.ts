import { isDeepStrictEqual } from 'node:util';
import { styleOf, type Brief, type Style } from '@brandwright/contracts';
import { prefer } from '../lists';
import { letteringOf } from '../logos/materials';
import { LAYOUTS } from '../logos/registry';
import { nameOf } from '../name/name-of';
import type { NameParts } from '../name/split-name';
import { Random } from '../random';
import { choosePairing, covers } from '../type/choose-pairing';
import { findPairing, pairingName } from '../type/pairings';
import { isDrawn, type BoardRecipe, type LogoPlan } from './recipe';

/** The same logo. Only a face that lacks the name's letters, or a construction that cannot set it, gives way. */
function fitted(plan: LogoPlan, brief: Brief, name: NameParts, style: Style): LogoPlan {
  const random = new Random(plan.seed).fork('rename');
  // Nobody's name but the firm's is in a logo.
  const firm = { ...brief, people: [] };
  const own = findPairing(plan.pairing);
  const pairing = covers(firm, own) ? own : choosePairing(firm, style, random);
  const lettering = letteringOf(name, style, pairing);
  const able = prefer(
    LAYOUTS[plan.layout].constructions.filter(({ suits }) => suits?.(lettering) ?? true),
    ({ key }) => key === plan.construction,
    ({ styles }) => styles.includes(style),
  );
  return { ...plan, pairing: pairingName(pairing), construction: random.pick(able).key };
}

/** The recipe under the name that the brief gives. Nothing else is decided again. */
export function renameRecipe(brief: Brief, old: BoardRecipe): BoardRecipe {
  const name = nameOf(brief);
  if (isDeepStrictEqual(name, old.name)) return old;
  const style = styleOf(old.attribute);
  return { ...old, name, logos: old.logos.map((logo) => (isDrawn(logo) ? fitted(logo, brief, name, style) : logo)) };
}
