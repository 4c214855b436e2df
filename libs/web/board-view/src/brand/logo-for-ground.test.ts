import { describe, expect, it } from '@jest/globals';
import { drawnLogo, uploadedLogo } from '../../test/sample-board';
import { groundForLogo, logoForGround } from './logo-for-ground';

describe('a drawn logo', () => {
  it.each([
    ['paper', {}, 'stacked-color'],
    ['primary', {}, 'stacked-reversed'],
    ['ink', { arrangement: 'mark' }, 'mark-reversed'],
    ['white', { coloring: 'black' }, 'stacked-black'],
  ] as const)('on %s, asked for %j, is the %s file with no plate', (ground, form, name) => {
    expect(logoForGround(drawnLogo(), ground, form)).toMatchObject({ url: `/drawings/pine-${name}.svg`, plate: null });
    expect(groundForLogo(drawnLogo(), ground)).toBe(ground);
  });
});

describe('an uploaded logo', () => {
  it.each([
    ['light', 'white', null],
    ['light', 'primary', 'white'],
    ['dark', 'paper', 'ink'],
    ['dark', 'primary', 'ink'],
    ['dark', 'ink', null],
  ] as const)('made for a %s ground, on %s, has the plate %s', (tone, ground, plate) => {
    const placed = logoForGround(uploadedLogo(tone), ground, { arrangement: 'mark' });
    expect(placed).toMatchObject({ url: '/drawings/upload.png', plate });
  });

  it('stands bare on the grounds where it shows, and gives its chosen part as its mark', () => {
    const mark = { left: 0, top: 0, width: 0.25, height: 1 };
    const logo = { ...uploadedLogo('light'), bareOn: ['white', 'paper'], mark };
    expect(logoForGround(logo, 'paper')).toMatchObject({ plate: null, crop: undefined });
    expect(logoForGround(logo, 'primary', { arrangement: 'mark' })).toMatchObject({ plate: 'white', crop: mark });
    expect(groundForLogo(logo, 'primary')).toBe('paper');
  });

  it('is shown by its PNG even when the original is an SVG', () => {
    const logo = { ...uploadedLogo('light'), svg: { url: '/original.svg', file: 'original.svg' } };
    expect(logoForGround(logo, 'white').url).toBe('/drawings/upload.png');
  });

  it('brings its own ground, whichever was wanted', () => {
    expect(groundForLogo(uploadedLogo('dark'), 'primary')).toBe('ink');
    expect(groundForLogo(uploadedLogo('dark'), 'paper')).toBe('ink');
    expect(groundForLogo(uploadedLogo('light'), 'primary')).toBe('white');
  });
});
