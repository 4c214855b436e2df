import { request, useAction, useCall } from '@brandwright/api-client';
import type { Board, LogoDesign, LogoPart, LogoSketch } from '@brandwright/contracts';
import { Alert, Button, Group, QueryState, Tabs, useDebouncedValue } from '@brandwright/ui';
import { ShuffleIcon } from '@phosphor-icons/react/Shuffle';
import { useState, type ReactElement } from 'react';
import { EditModal, type ToolProps } from '../edit-modal';
import { DesignControls } from './design-controls';
import { FavoriteButton, Favorites, isSameDesign } from './favorites';
import { Proofs } from './proofs';
import { SymbolBrowser } from './symbol-browser';
import styles from './workshop.module.css';

/** Shuffles are told of this many of the latest designs, so as not to repeat them. */
const REMEMBERED = 100;
/** A slider that is being dragged asks for no sketch until it rests this long. */
const REST_MILLISECONDS = 40;

interface BenchProps {
  board: Board;
  sketch: LogoSketch;
  /** The sketch follows it a moment later. */
  design: LogoDesign;
  onChange: (design: LogoDesign) => void;
}

function Bench({ board, sketch, design, onChange }: BenchProps): ReactElement {
  const [locked, setLocked] = useState<LogoPart[]>([]);
  const [earlier, setEarlier] = useState<LogoDesign[]>([]);
  const [shown, setShown] = useState<LogoDesign[]>([]);
  const shuffle = useAction(
    async () => {
      const seen = [...shown, design].slice(-REMEMBERED);
      const params = { boardId: board.id };
      onChange(await request('POST /v1/boards/:boardId/logo-shuffle', { params, body: { seen, locked }, quiet: true }));
      setShown(seen);
      setEarlier([...earlier, design]);
    },
    { inline: true },
  );

  function goBack(): void {
    const previous = earlier.at(-1);
    if (!previous) return;
    setShown([...shown, design]);
    setEarlier(earlier.slice(0, -1));
    onChange(previous);
  }

  return (
    <div className={styles.bench}>
      <div className={styles.stage}>
        <Proofs sketch={sketch} board={board} />
        <Group gap="xs">
          {/* Not `loading`, which would drop the focus between two shuffles. */}
          <Button
            size="xs"
            variant="light"
            leftSection={<ShuffleIcon aria-hidden />}
            onClick={() => shuffle.isPending || shuffle.mutate()}
          >
            Shuffle
          </Button>
          <Button size="xs" variant="default" disabled={earlier.length === 0} onClick={goBack}>
            Previous
          </Button>
          <FavoriteButton brandId={board.brandId} design={sketch.design} />
        </Group>
        {shuffle.error && <Alert color="yellow">{shuffle.error.message}</Alert>}
      </div>
      <Tabs defaultValue="design" keepMounted={false}>
        <Tabs.List mb="md" aria-label="Logo workshop">
          <Tabs.Tab value="design">Design</Tabs.Tab>
          <Tabs.Tab value="symbols">Symbols</Tabs.Tab>
          <Tabs.Tab value="favorites">Favorites</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="design">
          <DesignControls {...{ sketch, design, locked, onChange }} onLock={setLocked} />
        </Tabs.Panel>
        <Tabs.Panel value="symbols">
          <SymbolBrowser boardId={board.id} design={design} showsSymbol={sketch.symbol !== null} onChange={onChange} />
        </Tabs.Panel>
        <Tabs.Panel value="favorites">
          <Favorites board={board} onChange={onChange} />
        </Tabs.Panel>
      </Tabs>
    </div>
  );
}

/** Lets a firm or an expert put a logo together. The board changes only at the end. */
export function WorkshopModal({ board, ...modal }: ToolProps): ReactElement {
  const [wanted, setWanted] = useState<LogoDesign>();
  const [asked] = useDebouncedValue(wanted, REST_MILLISECONDS);
  const query = useCall(
    'POST /v1/boards/:boardId/logo-sketch',
    { params: { boardId: board.id }, body: { design: asked } },
    { keepPrevious: true },
  );
  const isCurrent = !query.isPlaceholderData && isSameDesign(asked, wanted);
  const design = (isCurrent && query.data?.design) || wanted;
  return (
    <EditModal
      {...modal}
      title="Logo Workshop"
      size={1040}
      edit={wanted && design ? { kind: 'draw-logo', design } : null}
      applyLabel="Use This Logo"
    >
      <QueryState query={query} loadingLabel="Drawing your logo…" errorTitle="We could not draw this logo">
        {(sketch) => <Bench board={board} sketch={sketch} design={design ?? sketch.design} onChange={setWanted} />}
      </QueryState>
    </EditModal>
  );
}
