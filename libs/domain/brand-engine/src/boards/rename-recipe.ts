import { isDeepStrictEqual } from 'node:util';
import { styleOf, type Brief } from '@brandwright/contracts';
import { prefer } from '../lists';
import { letteringOf } from '../logos/materials';
import { LAYOUTS } from '../logos/registry';
import { nameOf } from '../name/name-of';
import type { NameParts } from '../name/split-name';
import { Random } from '../random';
import { choosePairing, covers } from '../type/choose-pairing';
import { findPairing, pairingName } from '../type/pairings';
import { isDrawn, type BoardRecipe, type LogoPlan } from '../recipe/recipe';

/** Letters by which a name may miss its construction's limits. Those are matters of taste, and the firm has chosen. */
const SLACK = 3;

function nearLength(text: string, old: string): string {
  if (text.length < old.length) return text.padEnd(Math.min(old.length, text.length + SLACK), text.slice(-1));
  const added = text.slice(old.length);
  return added.length <= SLACK && /^\p{L}+$/u.test(added) ? text.slice(0, old.length) : text;
}

/** The same logo. Only a face that lacks the name's letters, or a construction that cannot set it, gives way. */
function fitted(plan: LogoPlan, brief: Brief, name: NameParts, old: BoardRecipe): LogoPlan {
  const style = styleOf(old.attribute);
  const random = new Random(plan.seed).fork('rename');
  // Nobody's name but the firm's is in a logo.
  const firm = { ...brief, people: [] };
  const own = findPairing(plan.pairing);
  const pairing = covers(firm, own) ? own : choosePairing(firm, style, random);
  const lettering = letteringOf(name, style, pairing);
  const lenient = {
    ...lettering,
    core: nearLength(name.core, old.name.core),
    descriptor: nearLength(name.descriptor, old.name.descriptor),
  };
  const able = prefer(
    LAYOUTS[plan.layout].constructions.filter(
      ({ key, suits = () => true }) => suits(lettering) || (key === plan.construction && suits(lenient)),
    ),
    ({ key }) => key === plan.construction,
    ({ styles }) => styles.includes(style),
  );
  return { ...plan, pairing: pairingName(pairing), construction: random.pick(able).key };
}

/** The recipe under the name that the brief gives. Nothing else is decided again. */
export function renameRecipe(brief: Brief, old: BoardRecipe): BoardRecipe {
  const name = nameOf(brief);
  if (isDeepStrictEqual(name, old.name)) return old;
  return { ...old, name, logos: old.logos.map((logo) => (isDrawn(logo) ? fitted(logo, brief, name, old) : logo)) };
}
