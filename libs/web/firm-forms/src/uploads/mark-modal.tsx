import { WHOLE, type LogoState, type Region } from '@brandwright/contracts';
import { Button, CardModal, Group, Stack, Text } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import styles from './logo-options.module.css';

/** The least share of the logo that lies between two opposite edges. */
const NARROWEST = 0.02;
const EDGES = { left: 'Left', right: 'Right', top: 'Top', bottom: 'Bottom' };
type Edge = keyof typeof EDGES;

interface LogoProps {
  url: string;
  logo: LogoState;
}

/** A part of the logo as an icon shows it. */
export function MarkPreview({ url, logo, region, side }: LogoProps & { region: Region; side: number }): ReactElement {
  const { width, height, ground } = logo;
  const box = {
    x: region.left * width,
    y: region.top * height,
    width: region.width * width,
    height: region.height * height,
  };
  const viewBox = Object.values(box).join(' ');
  return (
    <svg
      className={styles.icon}
      data-ground={ground}
      viewBox={viewBox}
      width={side}
      height={side}
      style={{ padding: side / 8 }}
      aria-hidden
    >
      <svg {...box} viewBox={viewBox}>
        <image href={url} width={width} height={height} />
      </svg>
    </svg>
  );
}

function firstEdges({ mark, suggested_mark: suggested, width, height }: LogoState): Record<Edge, number> {
  const square = { ...WHOLE, width: Math.min(1, height / width), height: Math.min(1, width / height) };
  const { left, top, ...size } = mark ?? suggested ?? square;
  return { left, top, right: Math.min(1, left + size.width), bottom: Math.min(1, top + size.height) };
}

interface MarkModalProps extends LogoProps {
  isSaving: boolean;
  /** Null for the whole logo. */
  onChoose: (mark: Region | null) => void;
  onCancel: () => void;
}

export function MarkModal({ isSaving, onChoose, onCancel, ...shown }: MarkModalProps): ReactElement {
  const [edges, setEdges] = useState(() => firstEdges(shown.logo));
  const { left, right, top, bottom } = edges;
  const region = { left, top, width: right - left, height: bottom - top };
  const percent = (share: number): string => `${share * 100}%`;

  function move(edge: Edge, share: number): void {
    const moved = { ...edges, [edge]: share };
    if (Math.min(moved.right - moved.left, moved.bottom - moved.top) >= NARROWEST) setEdges(moved);
  }

  return (
    <CardModal title="Crop a Mark" size={520} zIndex={240} closeOnClickOutside={false} onClose={onCancel}>
      <Stack>
        <Text size="sm" c="dimmed">
          Frame the symbol or initial that stands for your firm where there is little room. Your logo stays as it is.
        </Text>
        <div className={styles.stage} data-ground={shown.logo.ground}>
          <div>
            <img src={shown.url} alt="Your logo" />
            <span style={{ inset: [top, 1 - right, 1 - bottom, left].map(percent).join(' ') }} />
          </div>
        </div>
        <div className={styles.edges}>
          {(Object.keys(EDGES) as Edge[]).map((edge) => (
            <label key={edge}>
              {EDGES[edge]} edge
              <input
                type="range"
                min={0}
                max={1}
                step={0.005}
                value={edges[edge]}
                aria-valuetext={`${Math.round(edges[edge] * 100)}%`}
                onChange={(event) => move(edge, event.currentTarget.valueAsNumber)}
              />
            </label>
          ))}
        </div>
        <Group justify="center" align="flex-end">
          {[96, 48, 24].map((side) => (
            <MarkPreview key={side} {...shown} region={region} side={side} />
          ))}
        </Group>
        <Group justify="flex-end" gap="sm" mt="xs">
          <Button variant="default" disabled={isSaving} onClick={shown.logo.mark ? () => onChoose(null) : onCancel}>
            Use the Whole Logo
          </Button>
          <Button loading={isSaving} onClick={() => onChoose(region)}>
            Use This Mark
          </Button>
        </Group>
      </Stack>
    </CardModal>
  );
}
