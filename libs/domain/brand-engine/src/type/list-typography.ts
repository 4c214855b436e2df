import { styleOf, type Fonts } from '@brandwright/contracts';
import { prefer } from '../lists';
import { ablePairings } from './choose-pairing';
import { describeFonts } from './describe-fonts';
import { FONT_SETS } from './pairings';
import { requireDrawable } from './require-printable';

/**
 * The pairings of the attribute's font set that draw the most of the names.
 *
 * @throws DesignError when not even a fallback font draws one.
 */
export function listTypography(order: { attribute?: string | null; names?: readonly string[] }): Fonts[] {
  order.names?.forEach(requireDrawable);
  const able = ablePairings(FONT_SETS[styleOf(order.attribute)].pairings, order.names ?? []);
  return prefer(able, ({ reserve }) => !reserve).map(describeFonts);
}
