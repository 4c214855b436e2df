import type { Brief, Style } from '@brandwright/contracts';
import { prefer } from '../lists';
import type { Random } from '../random';
import { sketchesIn } from './draw-symbol';
import { mentionsIn, refusedBy, type Mention } from './mentions';
import { settingsAt } from './places';
import { SYMBOL_FAMILIES } from './registry';
import type { Setting, SymbolFamily } from './symbol-family';

export interface SymbolScore {
  key: string;
  /** How directly the firm called for it. Each board that shows it costs 1, so a rank is about a number of boards. */
  rank: number;
  /** From 0 to 1. The highest is a weighted draw, in which each of the style's own families has about one ticket. */
  lot: number;
}

/** The tickets that each source shares among the families that it calls for, against about 100 of the style's own. */
const TICKETS: Record<Mention['source'], number> = { ideas: 50, name: 18, clients: 8, character: 5 };

/**
 * A family that can be drawn in few ways is offered less often, or unrelated firms would share its drawings. The coast
 * and the desert are not offered to a firm that is known to be far from them.
 */
function ownTickets(family: SymbolFamily, style: Style, nearby: Setting[]): number {
  const { styles, setting } = family;
  const isRemote = (setting === 'coast' || setting === 'desert') && nearby.length > 0 && !nearby.includes(setting);
  if (isRemote || !styles.includes(style)) return 0;
  const ways = sketchesIn(family, style).reduce((sum, { form }) => sum + (form === 'whole' ? 0.2 : 1), 0);
  return Math.min(1.6, ways);
}

export function rankOf({ source, literal }: Mention): number {
  if (source === 'ideas') return literal ? 6 : 2.5;
  if (source === 'name') return literal ? 2 : 1;
  return 0;
}

/** The families that the firm did not refuse, and that either suit the style or are called for by an answer. */
export function scoreSymbols(brief: Brief, style: Style, random: Random): SymbolScore[] {
  const mentions = mentionsIn(brief);
  const refused = refusedBy(brief);
  const nearby = settingsAt(brief.about.address);
  const stake = ({ literal }: Mention): number => (literal ? 4 : 1);
  const share = (mention: Mention): number =>
    stake(mention) / mentions.reduce((sum, other) => sum + (other.source === mention.source ? stake(other) : 0), 0);
  const scores = SYMBOL_FAMILIES.flatMap((family) => {
    const { key, styles } = family;
    const chance = random.next();
    // A virtue is no reason for a subject that belongs to a place or a trade.
    const own = mentions.filter((each) => each.key === key && (each.source !== 'character' || styles.length > 0));
    const tickets = own.reduce(
      (sum, each) => sum + TICKETS[each.source] * share(each),
      ownTickets(family, style, nearby),
    );
    return tickets > 0 ? { key, rank: Math.max(0, ...own.map(rankOf)), lot: chance ** (1 / tickets) } : [];
  });
  return [...prefer(scores, ({ key }) => !refused.has(key))];
}
