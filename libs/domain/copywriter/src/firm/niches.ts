import { NICHES } from '../phrasing/niches/all';
import type { Niche } from '../phrasing/niches/niche';
import type { Context } from './context';

const CALLINGS = NICHES.map((niche) => ({
  niche,
  signs: new RegExp(`${niche.signs.source}|\\b(?:${Object.values(niche.called).join('|')})\\b`, 'gi'),
  labels: Object.entries(niche.called).map(([label, source]) => ({
    label,
    pattern: new RegExp(String.raw`(?<![\p{L}-])(?:${source})(?![\p{L}-])`, 'iu'),
  })),
}));

/** The narrowest niche that a group of people belongs to. */
export function nicheCalled(group: string): Niche | undefined {
  const named = CALLINGS.flatMap(({ niche, labels }) =>
    labels.flatMap(({ label, pattern }) => {
      const length = group.toLowerCase().includes(label.toLowerCase()) ? label.length : pattern.exec(group)?.[0].length;
      // "Dairy families" are not families at large.
      return length && (!niche.broad || length > group.length * 0.6)
        ? { niche, rank: length + (niche.broad ? 0 : 100) }
        : [];
    }),
  );
  return named.sort((first, second) => second.rank - first.rank)[0]?.niche;
}

/** How copy names the people whom initials stand for: "nurse practitioners" for "NPs". */
export function labelOf(initials: string): string | undefined {
  return CALLINGS.flatMap(({ labels }) => labels).find(({ pattern }) => pattern.test(initials.toLowerCase()))?.label;
}

/** Signs enough for a niche that the firm names among others, and for one that it never names. Its lead service counts as several. */
export const SIGNS = { named: 3, unnamed: 7, service: 5 };
export const NICHE_OF_SERVICE: Record<string, string> = {
  divorce: 'divorce',
  elder_care: 'caregivers',
  special_needs: 'special-needs-families',
  equity_compensation: 'tech-employees',
};

/** How much of all that the firm wrote belongs to each niche's world. A word counts twice at most, as one may be a habit. */
export function scoreNiches(context: Context): Map<Niche, number> {
  const text = [
    context.brief.about.firm_name,
    ...context.brief.services.map(({ label }) => label),
    ...Object.values(context.pieces)
      .flat()
      .map((piece) => piece.text),
  ]
    .join('\n')
    .toLowerCase();
  return new Map(
    CALLINGS.map(({ niche, signs }) => {
      const found = text.match(signs) ?? [];
      const signed = [...new Set(found)].reduce(
        (sum, sign) => sum + Math.min(2, found.filter((other) => other === sign).length),
        0,
      );
      return [
        niche,
        signed + (NICHE_OF_SERVICE[context.brief.services[0]?.key ?? ''] === niche.key ? SIGNS.service : 0),
      ];
    }),
  );
}
