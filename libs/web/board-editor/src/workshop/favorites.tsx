import { request, useAction, useCall } from '@brandwright/api-client';
import type { Board, LogoDesign } from '@brandwright/contracts';
import { Button, Group, QueryState, Text } from '@brandwright/ui';
import { HeartIcon } from '@phosphor-icons/react/Heart';
import type { ReactElement } from 'react';
import { Proofs } from './proofs';
import styles from './workshop.module.css';

const LIST = 'GET /v1/brands/:brandId/favorite-logos';

const keyOf = (design?: LogoDesign): string => JSON.stringify(design, Object.keys(design ?? {}).sort());

export function isSameDesign(first?: LogoDesign, second?: LogoDesign): boolean {
  return keyOf(first) === keyOf(second);
}

export function FavoriteButton({ brandId, design }: { brandId: string; design: LogoDesign }): ReactElement {
  const params = { brandId };
  const isKept = useCall(LIST, { params }).data?.favorites.some((other) => isSameDesign(other, design)) ?? false;
  const toggle = useAction(() =>
    request('POST /v1/brands/:brandId/favorite-logos', { params, body: { design, keep: !isKept } }),
  );
  return (
    <Button
      size="xs"
      variant="default"
      aria-pressed={isKept}
      leftSection={<HeartIcon weight={isKept ? 'fill' : 'regular'} aria-hidden />}
      onClick={() => toggle.isPending || toggle.mutate()}
    >
      Favorite
    </Button>
  );
}

interface FavoritesProps {
  board: Board;
  onChange: (design: LogoDesign) => void;
}

function Favorite({ board, design, onChange }: FavoritesProps & { design: LogoDesign }): ReactElement {
  const query = useCall('POST /v1/boards/:boardId/logo-sketch', { params: { boardId: board.id }, body: { design } });
  return (
    <li>
      <QueryState query={query} errorTitle="We could not draw this logo">
        {(sketch) => <Proofs sketch={sketch} board={board} />}
      </QueryState>
      <Group gap="xs" mt="xs">
        <Button size="xs" variant="default" disabled={!query.data} onClick={() => onChange(design)}>
          Work on This
        </Button>
        <FavoriteButton brandId={board.brandId} design={design} />
      </Group>
    </li>
  );
}

/** The kept logos side by side, all in this board's colors. */
export function Favorites({ board, onChange }: FavoritesProps): ReactElement {
  const query = useCall(LIST, { params: { brandId: board.brandId } });
  return (
    <QueryState query={query} errorTitle="We could not load your favorites">
      {({ favorites }) =>
        favorites.length === 0 ? (
          <Text c="dimmed">Press Favorite to keep a logo here. It stays when you ask for new boards.</Text>
        ) : (
          <ul className={styles.favorites}>
            {favorites.map((design) => (
              <Favorite key={keyOf(design)} {...{ board, design, onChange }} />
            ))}
          </ul>
        )
      }
    </QueryState>
  );
}
