import { Button, Stack, Text } from '@mantine/core';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';

/** A query whose `data` is every item loaded so far. */
export type PagedList<Item> = UseInfiniteQueryResult<Item[]>;

/** The button under a paged list, shown while there is more. */
export function LoadMore({ list }: { list: PagedList<unknown> }): ReactElement | null {
  if (!list.hasNextPage) return null;
  return (
    <Stack align="center" gap="xs">
      {list.isFetchNextPageError && (
        <Text role="alert" size="sm" c="var(--bw-danger)">
          {list.error.message}
        </Text>
      )}
      <Button variant="default" loading={list.isFetchingNextPage} onClick={() => void list.fetchNextPage()}>
        Load More
      </Button>
    </Stack>
  );
}
