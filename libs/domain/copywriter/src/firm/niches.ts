import { NICHES } from '../phrasing/niches/all';
import type { Niche } from '../phrasing/niches/niche';
import { openPieces, WANTING, type Context } from './context';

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

/** Whether a name for clients is the niche's, or holds a word of its world: "families who inherited mineral rights". */
export function bearsOut(niche: Niche, group: string): boolean {
  // Those who own a company have other concerns than those who work in its trade.
  const isOwner = /\bowners? of\b|\bwho own\b/.test(group) && !Object.keys(niche.called).join().includes('owner');
  return nicheCalled(group) === niche || (group.includes(' ') && !isOwner && niche.signs.test(group));
}

/** The one name for the niche that the firm keeps using, or else its most general, since one of several would leave the others out. */
export function labelIn(niche: Niche, text: string): string {
  const labels = CALLINGS.find((calling) => calling.niche === niche)?.labels ?? [];
  const [used, ...others] = labels.filter(({ pattern }) => text.split(pattern).length > 2);
  return (others.length === 0 && used ? used : labels[0])?.label ?? '';
}

/** Signs enough for a niche that the firm names among others, and for one that it never names. Its lead service counts as several, and so does a sign among its first words on its clients. */
export const SIGNS = { named: 5, unnamed: 8, service: 5, opening: 3 };
const OPENING_WORDS = 20;
/** How far ahead of every other a niche must be. */
const LEAD = 1.5;
const NICHE_OF_SERVICE: Record<string, string> = {
  divorce: 'divorce',
  elder_care: 'caregivers',
  special_needs: 'special-needs-families',
  equity_compensation: 'tech-employees',
};

/** How much of all that the firm wrote belongs to each niche's world. */
export interface Evidence {
  /** Its answers, in lower case. */
  text: string;
  /** Its first words on its clients, in lower case. */
  opening: string;
  score(niche: Niche): number;
  /** The niche that its answers are full of, if there is one. */
  leading: Niche | undefined;
}

/** A word counts twice at most, as one may be a habit. */
export function weighNiches(context: Context): Evidence {
  const { brief, pieces } = context;
  const said = Object.values(pieces).flatMap((some) => some.map(({ text }) => text));
  const text = [brief.about.firm_name, ...brief.services.map(({ label }) => label), ...said].join('\n').toLowerCase();
  const opening =
    openPieces(context, 'client_desires')[0]
      ?.text.split(WANTING)[0]
      ?.split(' ')
      .slice(0, OPENING_WORDS)
      .join(' ')
      .toLowerCase() ?? '';
  const scores = new Map(
    CALLINGS.map(({ niche, signs }) => {
      const found = text.match(signs) ?? [];
      const signed = [...new Set(found)].reduce(
        (sum, sign) => sum + Math.min(2, found.filter((other) => other === sign).length),
        0,
      );
      const opens = SIGNS.opening * Math.min(2, opening.match(signs)?.length ?? 0);
      return [
        niche,
        signed + opens + (NICHE_OF_SERVICE[brief.services[0]?.key ?? ''] === niche.key ? SIGNS.service : 0),
      ];
    }),
  );
  const score = (niche: Niche | undefined): number => (niche && scores.get(niche)) ?? 0;
  const [strongest, next] = NICHES.filter(({ broad }) => !broad).sort((first, second) => score(second) - score(first));
  const isClear = score(strongest) >= Math.max(SIGNS.unnamed, LEAD * score(next));
  return { text, opening, score, leading: isClear ? strongest : undefined };
}
