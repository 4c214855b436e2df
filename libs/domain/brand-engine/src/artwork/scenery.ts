import { mix } from '../color/color-math';
import { move, rotate, type Outline, type Point } from '../geometry/outline';
import { circle, polygon, rectangle } from '../geometry/shapes';
import { trace } from '../geometry/trace';
import { times } from '../lists';
import type { Random } from '../random';
import { faded, filled } from '../svg/markup';
import { CANVAS, WIDTH, type Scene } from './artwork-family';

/** A sky down to the horizon, by day or at dusk, and the color of the haze at its foot. */
export function sky({ paints, dark }: Scene, horizon: number): { backdrop: string[]; haze: string } {
  const haze = dark ? mix(paints.middle, paints.glow, 0.62) : mix(paints.glow, paints.paper, 0.05);
  const colors = dark
    ? [paints.deep, mix(paints.deep, paints.middle, 0.7), haze]
    : [mix(paints.paper, haze, 0.25), haze];
  return { backdrop: [filled(CANVAS, haze), faded(rectangle(0, 0, WIDTH, horizon), colors)], haze };
}

export function sun({ paints, dark, random }: Scene, y: number): string {
  const disc = circle(random.between(56, 84), [random.between(300, 900), y]);
  return filled(disc, dark ? paints.soft : paints.sun);
}

export function skyline(count: number, heightAt: (x: number) => number): Point[] {
  return times(count, (_, progress) => [progress * WIDTH, heightAt(progress * WIDTH)]);
}

/** Birds on the wing, in a loose line from a point. */
export function flock(count: number, [x, y]: Point, size: number, random: Random): Outline {
  return times(count, (index) => {
    const lift = random.between(-9, -2);
    const bird = trace(`M-20 ${lift} Q-8 -11 0 0 Q8 -11 20 ${lift} Q8 -6 0 5 Q-8 -6 -20 ${lift}`);
    const [across, down] = [index * 44 + random.between(-8, 8), (index % 2) * 26 - index * 15 + random.between(-7, 7)];
    return move(
      rotate(bird, random.between(-16, 10)),
      x + across * size,
      y + down * size,
      size * random.between(0.7, 1.05),
    );
  }).flat();
}

export function conifer([x, y]: Point, height: number): Outline {
  const side = times(5, (tier) => {
    const [reach, drop] = [0.07 + tier * 0.04, 0.22 + tier * 0.18];
    return [
      [reach, drop - 1],
      [reach * 0.45, drop - 1.025],
    ] as const;
  }).flat();
  const points: Point[] = [
    [0, -1],
    ...side,
    [0, 0.3],
    ...side.map(([across, down]): Point => [-across, down]).reverse(),
  ];
  return move(polygon(points), x, y, height);
}
