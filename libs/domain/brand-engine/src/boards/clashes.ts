import type { Combination } from '@brandwright/contracts';
import { looksAlike } from '../color/palette-distance';

/** For the experts. It names no firm, because client firms never see each other. */
export function findClashes(own: Combination, avoid: readonly Combination[]): string[] {
  const { construction, symbol, typeface, colors } = own;
  if (construction === 'uploaded') return [];
  const near = avoid.filter((other) => other.symbol === symbol && looksAlike(other.colors, colors));
  const sameLogo = near.filter((other) => other.construction === construction);
  const sameType = near.filter((other) => symbol && other.typeface === typeface && !sameLogo.includes(other));
  const withSymbol = symbol ? ` with the ${symbol.replaceAll('-', ' ')} symbol` : '';
  const found = [
    [sameLogo.length, `the “${construction.replaceAll('-', ' ')}” logo${withSymbol}`],
    [sameType.length, `a logo${withSymbol} and the ${typeface} typeface`],
  ] as const;
  return found.flatMap(([count, logo]) => {
    const who = count === 1 ? 'Another firm in this network has' : `${count} other firms in this network have`;
    return count > 0 ? `${who} ${logo} in nearly the same colors.` : [];
  });
}
