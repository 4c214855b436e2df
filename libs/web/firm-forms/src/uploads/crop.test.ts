import { expect, test } from '@jest/globals';
import { firstCrop } from './crop';

test.each([
  ['a standing portrait starts at its top', { width: 900, height: 1600 }, { x: 450, y: 450 }],
  ['a wide photo is centered', { width: 1600, height: 900 }, { x: 800, y: 450 }],
])('the first crop of %s', (_what, photo, center) => expect(firstCrop(photo)).toEqual({ ...center, zoom: 1 }));
