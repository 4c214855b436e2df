import type { CallName, Page, ResultOf, SentOf } from '@brandwright/contracts';
import {
  hasUnsavedWork,
  keepPreviousData,
  skipToken,
  useInfiniteQuery,
  useQuery,
  type PagedList,
  type QueryKey,
  type UseQueryResult,
} from '@brandwright/ui';
import { replaceData } from './cache';
import { ApiError, type BodyOption, type ParamsOption, type UntypedOptions } from './call';
import { request } from './request';

/** What tells one use of a call from another. */
export type CallInput<Name extends CallName> = ParamsOption<Name> &
  BodyOption<Name> & { query?: SentOf<Name, 'query'> };

export interface ReadOptions<Result, Data = Result> {
  /** Milliseconds until it is asked for again, or false once the result is final. */
  poll?: number | ((result: Result) => number | false);
  /** Shows the last result while that of a new input loads. */
  keepPrevious?: boolean;
  select?: (result: Result) => Data;
  /** For how many milliseconds a result serves a screen that opens. 0 unless given. */
  staleTime?: number;
  /** 0 forgets the result as soon as no screen shows it. */
  gcTime?: number;
  retry?: false;
  /** What decides the result, where that is more or less than the input. It is asked for again when this changes. */
  keyedBy?: unknown;
}

const send = request as (name: CallName, options: UntypedOptions) => Promise<unknown>;

/** What is gone or forbidden stays so, and is not polled for. */
const isFinal = (error: Error | null): boolean =>
  error instanceof ApiError && [403, 404, 410].includes(error.httpStatus);

/** The key and the loader of one call with one input. */
export function callQuery<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): {
  queryKey: QueryKey;
  queryFn: (context: { signal: AbortSignal }) => Promise<ResultOf<Name>>;
  refetchOnWindowFocus: () => boolean;
} {
  return {
    queryKey: [name, input],
    queryFn: ({ signal }) =>
      send(name, { ...(input as UntypedOptions), signal, quiet: true }) as Promise<ResultOf<Name>>,
    // Another tab may have changed it. But new data can replace a whole page, and must not take typed text with it.
    refetchOnWindowFocus: () => name.startsWith('GET ') && !hasUnsavedWork(),
  };
}

/**
 * Shows what a call answers, shared by every screen of every remote that makes it with the same input. A GET is kept
 * fresh; a POST that only computes is asked once for each input. A `null` input waits.
 */
export function useCall<Name extends CallName, Data = ResultOf<Name>>(
  name: Name,
  input: CallInput<Name> | null,
  { poll, keepPrevious, keyedBy, ...options }: ReadOptions<ResultOf<Name>, Data> = {},
): UseQueryResult<NoInfer<Data>> {
  return useQuery<ResultOf<Name>, Error, Data>({
    ...(input ? callQuery(name, input) : { queryKey: [name, null], queryFn: skipToken }),
    ...(keyedBy !== undefined && { queryKey: [name, { keyedBy }] }),
    ...options,
    placeholderData: keepPrevious ? (keepPreviousData as never) : undefined,
    refetchInterval: ({ state: { data, error } }) =>
      !isFinal(error) && (typeof poll === 'function' ? data !== undefined && poll(data) : poll),
  });
}

/** Shows a result that is already at hand, such as the reply to a quiet change, in place of what a call answered. */
export function replaceResult<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
  update: (current: ResultOf<Name> | undefined) => ResultOf<Name> | undefined,
): void {
  replaceData([name, input], update);
}

type ItemOf<Name extends CallName> = ResultOf<Name> extends Page<infer Item> ? Item : never;

/** Follows a list call from cursor to cursor. The last items stay in view while a new search loads. */
export function usePagedCall<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
  { poll }: { poll?: number } = {},
): PagedList<ItemOf<Name>> {
  const { query, ...rest } = input as UntypedOptions;
  return useInfiniteQuery({
    ...callQuery(name, input),
    queryKey: [name, input, 'pages'],
    queryFn: ({ pageParam: cursor, signal }) =>
      send(name, { ...rest, query: { ...query, cursor }, signal }) as Promise<Page<ItemOf<Name>>>,
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next_cursor,
    select: ({ pages }) => pages.flatMap((page) => page.data),
    placeholderData: keepPreviousData,
    // Each loaded page is a request, so a long list is asked for less often.
    refetchInterval: ({ state }) => poll && poll * (state.data?.pages.length ?? 1),
  });
}
