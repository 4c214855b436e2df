import { useSearchParams } from '@brandwright/ui';

const PARAMETER = 'prefill';

/** Whether the prefill stands in place of the slide. That is in the address, so that the browser's Back closes it. */
export function usePrefillView(): [boolean, (isOpen: boolean) => void] {
  const [search, setSearch] = useSearchParams();
  function show(isOpen: boolean): void {
    const others = [...search].filter(([name]) => name !== PARAMETER);
    setSearch(isOpen ? [...others, [PARAMETER, 'all']] : others, { replace: !isOpen });
  }
  return [search.has(PARAMETER), show];
}
