export const MAXIMUM_ZOOM = 4;
const LARGEST_SIDE = 1000;

export interface Size {
  width: number;
  height: number;
}

/** A square of a photo: its centre in the photo's pixels, and how much smaller it is than the largest that fits. */
export interface Crop {
  x: number;
  y: number;
  zoom: number;
}

const clamp = (value: number, lowest: number, highest: number): number => Math.min(Math.max(value, lowest), highest);

export function sideOf({ width, height }: Size, zoom: number): number {
  return Math.min(width, height) / zoom;
}

/** The nearest crop that lies wholly inside the photo. */
export function keepInside(photo: Size, crop: Crop): Crop {
  const zoom = clamp(crop.zoom, 1, MAXIMUM_ZOOM);
  const half = sideOf(photo, zoom) / 2;
  return { zoom, x: clamp(crop.x, half, photo.width - half), y: clamp(crop.y, half, photo.height - half) };
}

/** A standing portrait has the head at its very top, so the crop starts there. */
export function firstCrop(photo: Size): Crop {
  return keepInside(photo, { x: photo.width / 2, y: 0, zoom: 1 });
}

export function drawCrop(canvas: HTMLCanvasElement, photo: ImageBitmap, { x, y, zoom }: Crop): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const side = sideOf(photo, zoom);
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(photo, x - side / 2, y - side / 2, side, side, 0, 0, canvas.width, canvas.height);
}

/** The crop as a JPEG, never enlarged. A canvas carries no metadata, so a phone's location stays on the phone. */
export async function exportCrop(photo: ImageBitmap, crop: Crop, name: string): Promise<File> {
  const side = clamp(Math.round(sideOf(photo, crop.zoom)), 1, LARGEST_SIDE);
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  drawCrop(canvas, photo, crop);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.92));
  if (!blob) throw new Error('Something went wrong while uploading');
  return new File([blob], name, { type: blob.type });
}
