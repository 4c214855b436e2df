import { Button, CardModal, Group, Stack, Text } from '@brandwright/ui';
import { useEffect, useRef, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { drawCrop, firstCrop, keepInside, MAXIMUM_ZOOM, sideOf, type Crop } from './crop';
import styles from './image-upload.module.css';

const CANVAS_SIDE = 640;
const KEY_STEP = 0.04;
const DIRECTIONS: Partial<Record<string, [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface CropModalProps {
  photo: ImageBitmap;
  onCrop: (crop: Crop) => void;
  onCancel: () => void;
}

function CropView({ photo, onCrop, onCancel }: CropModalProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pointer = useRef({ x: 0, y: 0 });
  const [crop, setCrop] = useState(() => firstCrop(photo));
  useEffect(() => {
    if (canvas.current) drawCrop(canvas.current, photo, crop);
  }, [photo, crop]);

  /** Moves the photo by shares of the frame's side. */
  function move(across: number, down: number): void {
    setCrop(({ x, y, zoom }) => {
      const side = sideOf(photo, zoom);
      return keepInside(photo, { x: x - across * side, y: y - down * side, zoom });
    });
  }

  function follow({ currentTarget: frame, pointerId, clientX: x, clientY: y, type }: PointerEvent): void {
    if (type === 'pointerdown') frame.setPointerCapture(pointerId);
    else if (frame.hasPointerCapture(pointerId))
      move((x - pointer.current.x) / frame.clientWidth, (y - pointer.current.y) / frame.clientWidth);
    pointer.current = { x, y };
  }

  function nudge(event: KeyboardEvent): void {
    const direction = DIRECTIONS[event.key];
    if (!direction) return;
    event.preventDefault();
    move(direction[0] * KEY_STEP, direction[1] * KEY_STEP);
  }

  return (
    <Stack>
      <div
        className={styles.frame}
        role="application"
        aria-label="Photo position"
        aria-describedby="crop-help"
        tabIndex={0}
        data-autofocus
        onPointerDown={follow}
        onPointerMove={follow}
        onKeyDown={nudge}
      >
        <canvas ref={canvas} width={CANVAS_SIDE} height={CANVAS_SIDE} />
      </div>
      <Text id="crop-help" size="sm" c="dimmed" ta="center">
        Drag the photo, or use the arrow keys.
      </Text>
      <label className={styles.zoom}>
        Zoom
        <input
          type="range"
          min={1}
          max={MAXIMUM_ZOOM}
          step={0.05}
          value={crop.zoom}
          onChange={(event) => setCrop(keepInside(photo, { ...crop, zoom: event.currentTarget.valueAsNumber }))}
        />
      </label>
      <Group justify="flex-end" gap="sm" mt="xs">
        <Button variant="default" onClick={onCancel}>
          Cancel
        </Button>
        <Button onClick={() => onCrop(crop)}>Use This Photo</Button>
      </Group>
    </Stack>
  );
}

export function CropModal(props: CropModalProps): ReactElement {
  return (
    <CardModal title="Crop the Photo" size={420} zIndex={240} closeOnClickOutside={false} onClose={props.onCancel}>
      <CropView {...props} />
    </CardModal>
  );
}
