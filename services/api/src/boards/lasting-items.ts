import type { Brief, Passage } from '@brandwright/contracts';
import { PILLAR_COUNT } from '@brandwright/copywriter';
import { titleLikeness } from './reworded-titles';

/** The answers from which a pillar or a site section can take its subject. */
export type Subjects = Partial<Pick<Brief, 'standout' | 'services'>>;

const ITEM = /^(pillars|website\.\w+\.sections)\.([^.]+)$/;

export const itemOf = (id: string): string => id.slice(0, Math.max(0, id.lastIndexOf('.')));

/** Whether the firm has taken back the standout line or the service that an item was about. */
function isWithdrawn(key: string, passages: Passage[], { standout = [], services = [] }: Subjects): boolean {
  const wordings = (some: Passage[]): Pick<Passage, 'text' | 'facts'>[] =>
    some.flatMap((passage) => (passage.other ? [passage, passage.other] : [passage]));
  const titles = wordings(passages.filter(({ id }) => id.endsWith('.title')));
  if (titles.some(({ text }) => standout.some((line) => titleLikeness(text, line) > 0))) return false;
  if (titles.some(({ facts }) => facts.some((id) => id.startsWith('standout')))) return true;
  const isOfService = wordings(passages).some(({ facts }) => facts.length === 1 && facts[0] === 'services');
  return isOfService && key !== 'further' && services.every((chosen) => chosen.key !== key);
}

/**
 * Of the edited pillars and site sections that fresh copy lacks, those that stay in it: the composer merely has nothing to
 * say there now. `gone` are their passages. A pillar takes the place of the last that nobody edited.
 */
export function withLastingItems(fresh: Passage[], gone: Passage[], subjects: Subjects): Passage[] {
  let passages = fresh;
  for (const item of new Set(gone.map(({ id }) => itemOf(id)))) {
    const own = gone.filter(({ id }) => itemOf(id) === item);
    const [, list = '', key = ''] = ITEM.exec(item) ?? [];
    const hasPlace = list !== '' && fresh.some(({ id }) => id.startsWith(list.replace(/sections$/, '')));
    const pillars = [
      ...new Set(passages.flatMap(({ id, setAside }) => (id.startsWith('pillars.') && !setAside ? itemOf(id) : []))),
    ];
    const isFull = list === 'pillars' && pillars.length >= PILLAR_COUNT;
    const spare = pillars.findLast((pillar) => passages.every(({ id, kept }) => itemOf(id) !== pillar || !kept));
    const stays = hasPlace && own.length === 2 && !isWithdrawn(key, own, subjects) && (!isFull || spare);
    passages = stays
      ? [
          ...passages.filter(({ id }) => !isFull || itemOf(id) !== spare),
          ...own.map(({ setAside, ...passage }) => passage),
        ]
      : [...passages, ...own.map((passage) => ({ ...passage, setAside: true }))];
  }
  return passages;
}
