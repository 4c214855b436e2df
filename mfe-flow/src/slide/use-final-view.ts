import { useSearchParams } from '@brandwright/ui';

/** What the last slide shows. */
export type FinalView = 'summary' | 'facts' | 'boards';

const PARAMETERS = { facts: ['facts', 'all'], boards: ['board', 'all'] } as const;

/** The view is in the address, so that a reload and the browser's Back keep the place. */
export function useFinalView(): [FinalView, (view: FinalView, replace?: boolean) => void] {
  const [search, setSearch] = useSearchParams();
  const current = search.has('board') ? 'boards' : search.has('facts') ? 'facts' : 'summary';

  function show(view: FinalView, replace = view === 'summary'): void {
    if (view === current) return;
    const others = [...search].filter(([name]) => name !== 'board' && name !== 'facts');
    setSearch(view === 'summary' ? others : [...others, [...PARAMETERS[view]]], { replace });
  }
  return [current, show];
}
