import type { Outline } from '../geometry/outline';
import { pathData } from './path-data';

// Only groups, paths and linear gradients are written: browsers, sharp and Typst all draw those alike.

export interface Size {
  width: number;
  height: number;
}

export interface Drawing extends Size {
  svg: string;
}

/** `ground` is the color to put behind the drawing where transparency is not available. */
export function drawing({ width, height }: Size, body: string, ground?: string): Drawing {
  const box = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const backing = ground ? ` data-ground="${ground}"` : '';
  return { width, height, svg: `<svg xmlns="http://www.w3.org/2000/svg" ${box}${backing}>${body}</svg>` };
}

export function path(data: string, paint: string): string {
  return data ? `<path fill="${paint}" d="${data}"/>` : '';
}

/** Drawing programs show a group's id as its name. */
export function group(name: string, body: string): string {
  return body && `<g id="${name}">${body}</g>`;
}

export function filled(outline: Outline, paint: string): string {
  return path(pathData(outline), paint);
}

/** Draws along the contours, which are left open. */
export function stroked(outline: Outline, color: string, width: number): string {
  const data = pathData(outline, { closed: false });
  const pen = `stroke="${color}" stroke-width="${Number(width.toFixed(2))}" stroke-linecap="round"`;
  return data ? `<path fill="none" ${pen} d="${data}"/>` : '';
}

/** Fills with a gradient from top to bottom. Its id is its colors, so equal ids always mean equal gradients. */
export function faded(outline: Outline, colors: readonly string[]): string {
  const id = `g${colors.join('').replaceAll('#', '')}`;
  const stops = colors.map(
    (color, index) => `<stop offset="${(index / (colors.length - 1)).toFixed(2)}" stop-color="${color}"/>`,
  );
  return `<linearGradient id="${id}" x2="0" y2="1">${stops.join('')}</linearGradient>${filled(outline, `url(#${id})`)}`;
}
