import type { ArtworkFamily } from './artwork-family';
import { arcade, arcs, facade, mosaic } from './families/geometric';
import { forest, hills, ridges } from './families/landscapes';
import { contours, ribbon, rosette } from './families/line-work';
import { dunes, fields } from './families/open-country';
import { farmstead, grasses, lakeside, mesas } from './families/regions';
import { city, clouds, contrail } from './families/skies';
import { foliage, stones, strata } from './families/still-life';
import { headland, sails, seascape } from './families/water';

/** Each style has at least nine, so that no subject comes twice on a board. */
export const ARTWORK_FAMILIES: readonly ArtworkFamily[] = [
  ...[ridges, hills, forest, dunes, fields],
  ...[mesas, lakeside, farmstead, grasses, city, clouds, contrail],
  ...[seascape, sails, headland],
  ...[foliage, stones, strata],
  ...[rosette, ribbon, contours],
  ...[arcade, arcs, facade, mosaic],
];
