import { usePagedCall } from '@brandwright/api-client';
import { BRAND_STATUSES, LIMITS, type BrandStatus } from '@brandwright/contracts';
import { Button, EmptyState, LoadMore, NativeSelect, QueryState, TextInput, useDebouncedValue } from '@brandwright/ui';
import { MagnifyingGlassIcon } from '@phosphor-icons/react/MagnifyingGlass';
import { useState, type ReactElement } from 'react';
import classes from './brand-browser.module.css';
import { BrandCard } from './brand-card';

const PAGE_SIZE = 24;
const TYPING_PAUSE_MILLISECONDS = 250;

const STATUS_OPTIONS: { value: BrandStatus | ''; label: string }[] = [
  { value: '', label: 'Every status' },
  { value: 'incomplete', label: 'In progress' },
  { value: 'pending', label: 'With the experts' },
  { value: 'complete', label: 'Delivered' },
];

interface BrandBrowserProps {
  /** Shows the brands that wait for this user's review, which need no status filter. */
  isQueue?: boolean;
  /** Shown when there are no brands even before any search. */
  empty: ReactElement;
}

/** The brands that the user can see, with search, a status filter and paging. */
export function BrandBrowser({ isQueue = false, empty }: BrandBrowserProps): ReactElement {
  const [search, setSearch] = useState('');
  const [status, setStatus] = useState<BrandStatus>();
  const [q] = useDebouncedValue(search.trim(), TYPING_PAUSE_MILLISECONDS);
  const query = { q, status, limit: PAGE_SIZE };
  const list = usePagedCall(isQueue ? 'GET /v1/review' : 'GET /v1/brands/list', { query });

  const isNarrowed = Boolean(q || status);
  // Placeholder data belongs to the search before, and says nothing of the whole list.
  if (!isNarrowed && !list.isPlaceholderData && list.data?.length === 0) return empty;

  const clear = (): void => {
    setSearch('');
    setStatus(undefined);
  };

  return (
    <>
      <div className={classes.filters} role="search">
        <TextInput
          type="search"
          aria-label="Search brands"
          placeholder="Search by name"
          leftSection={<MagnifyingGlassIcon aria-hidden />}
          maxLength={LIMITS.nameCharacters}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        {!isQueue && (
          <NativeSelect
            aria-label="Status"
            data={STATUS_OPTIONS}
            value={status ?? ''}
            onChange={({ target }) => setStatus(BRAND_STATUSES.find((known) => known === target.value))}
          />
        )}
      </div>
      <QueryState query={list} loadingLabel="Loading brands…" errorTitle="We could not load the brands">
        {(brands) =>
          brands.length > 0 ? (
            <ul className={classes.grid} aria-busy={list.isPlaceholderData}>
              {brands.map((brand) => (
                <BrandCard key={brand.id} brand={brand} />
              ))}
            </ul>
          ) : (
            <EmptyState
              icon={<MagnifyingGlassIcon />}
              title="No brand matches"
              message="Check the spelling, or widen the search."
              action={
                <Button variant="default" onClick={clear}>
                  Clear Search
                </Button>
              }
            />
          )
        }
      </QueryState>
      <LoadMore list={list} />
    </>
  );
}
