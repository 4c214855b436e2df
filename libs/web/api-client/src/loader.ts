import { queryClient, useQuery, type QueryKey, type UseQueryResult } from '@brandwright/ui';
import { replaceData } from './cache';

/** What takes more than one call to get. No change of the server's data replaces it unasked, so it may hold typed text. */
export interface Loader<Input, Data> {
  /** Loads it once for each input, and shares it for as long as any screen shows it. */
  useData: (input: Input) => UseQueryResult<Data>;
  replace: (input: Input, update: (current: Data | undefined) => Data | undefined) => void;
  reload: (input: Input) => Promise<void>;
}

/** Makes a `Loader`. Call it once, at the top of a module. */
export function createLoader<Input, Data>(load: (input: Input) => Promise<Data>): Loader<Input, Data> {
  // Each remote has its own copy of this module, so a counter would repeat.
  const id = Math.random();
  const keyOf = (input: Input): QueryKey => [id, input];
  return {
    useData: (input) =>
      useQuery({ queryKey: keyOf(input), queryFn: () => load(input), staleTime: Infinity, gcTime: 0 }),
    replace: (input, update) => replaceData(keyOf(input), update),
    reload: (input) => queryClient.invalidateQueries({ queryKey: keyOf(input) }),
  };
}
