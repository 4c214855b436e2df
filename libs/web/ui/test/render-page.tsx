import { render, type RenderResult } from '@testing-library/react';
import type { ReactNode } from 'react';
import { MemoryRouter } from 'react-router';
import { queryClient, UiProvider, useLocation } from '../src';

function Address() {
  const { pathname, search } = useLocation();
  return <div data-testid="address">{pathname + search}</div>;
}

/** Renders inside the providers, at `path`, with an empty query cache. The test id `address` shows where the router is. */
export function renderPage(page: ReactNode, path = '/'): RenderResult {
  queryClient.clear();
  return render(
    <MemoryRouter initialEntries={[path]}>
      <UiProvider env="test">
        {page}
        <Address />
      </UiProvider>
    </MemoryRouter>,
  );
}
