import { MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { ConfirmHost } from './components/confirm-host';
import { queryClient } from './state/query-client';
import { resolveVariables, theme } from './theme/theme';
import { NavigationGuard } from './unsaved/navigation-guard';

interface UiProviderProps {
  /** The page's style nonce. */
  nonce?: string;
  /** `test` turns off transitions and portals. */
  env?: 'default' | 'test';
  children: ReactNode;
}

/** The theme, the query cache, the guard of unsaved work and the place where `confirm()` appears. It goes inside a router. */
export function UiProvider({ nonce, env, children }: UiProviderProps): ReactElement {
  return (
    <MantineProvider
      theme={theme}
      forceColorScheme="dark"
      cssVariablesResolver={resolveVariables}
      getStyleNonce={nonce ? () => nonce : undefined}
      env={env}
    >
      <QueryClientProvider client={queryClient}>
        <NavigationGuard>{children}</NavigationGuard>
        <ConfirmHost />
      </QueryClientProvider>
    </MantineProvider>
  );
}
