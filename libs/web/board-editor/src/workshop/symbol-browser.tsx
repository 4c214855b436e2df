import { useCall } from '@brandwright/api-client';
import { SYMBOLS_A_PAGE, type LogoDesign } from '@brandwright/contracts';
import { Button, Group, QueryState, Stack, Text, TextInput, useDebouncedValue } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import styles from './workshop.module.css';

interface SymbolBrowserProps {
  boardId: string;
  design: LogoDesign;
  showsSymbol: boolean;
  onChange: (design: LogoDesign) => void;
}

/** The library of symbols, each drawn in the firm's own logo. */
export function SymbolBrowser({ boardId, design, showsSymbol, onChange }: SymbolBrowserProps): ReactElement {
  const [{ typed, page }, setSearch] = useState({ typed: '', page: 0 });
  const [q] = useDebouncedValue(typed.trim(), 250);
  const query = useCall(
    'POST /v1/boards/:boardId/logo-symbols',
    { params: { boardId }, body: { design, q, page } },
    // Picking a symbol changes none of the pictures.
    { keepPrevious: true, keyedBy: JSON.stringify([boardId, { ...design, symbol: '' }, q, page]) },
  );
  return (
    <Stack gap="sm">
      <TextInput
        type="search"
        aria-label="Search the symbols"
        placeholder="Oak, pilots, Colorado…"
        maxLength={100}
        value={typed}
        onChange={(event) => setSearch({ typed: event.currentTarget.value, page: 0 })}
        // Enter would otherwise submit the workshop's form.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <QueryState query={query} loadingLabel="Drawing the symbols…" errorTitle="We could not draw the symbols">
        {({ symbols, total }) => (
          <>
            <div className={styles.symbols} aria-busy={query.isPlaceholderData}>
              {symbols.map(({ label, picture, design: own }) => (
                <button
                  key={own.symbol}
                  type="button"
                  aria-pressed={showsSymbol && own.symbol === design.symbol}
                  onClick={() => onChange(own)}
                >
                  <img src={picture} alt="" />
                  {label}
                </button>
              ))}
            </div>
            <Group justify="space-between">
              <Text size="sm" c="dimmed" role="status">
                {total > 0
                  ? `${page * SYMBOLS_A_PAGE + 1} to ${Math.min(total, (page + 1) * SYMBOLS_A_PAGE)} of ${total}`
                  : `We cannot draw “${q}” here, but you can ask our designers in a comment.`}
              </Text>
              {total > SYMBOLS_A_PAGE && (
                <Group gap="xs">
                  <Button
                    size="xs"
                    variant="default"
                    disabled={page === 0}
                    onClick={() => setSearch({ typed, page: page - 1 })}
                  >
                    Earlier
                  </Button>
                  <Button
                    size="xs"
                    variant="default"
                    disabled={(page + 1) * SYMBOLS_A_PAGE >= total}
                    onClick={() => setSearch({ typed, page: page + 1 })}
                  >
                    More
                  </Button>
                </Group>
              )}
            </Group>
          </>
        )}
      </QueryState>
    </Stack>
  );
}
