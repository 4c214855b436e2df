import { expect, test } from '@jest/globals';
import { portablePath } from './portable-path';

test.each([
  ['your-files/Aux.pdf', 'your-files/Aux_.pdf'],
  ['con/NUL.tar.gz', 'con_/NUL_.tar.gz'],
  ['COM1 .txt', 'COM1_ .txt'],
  ['lpt²', 'lpt²_'],
  ['../what?.', '.-/what--'],
  ['auxiliary/com10.pdf', 'auxiliary/com10.pdf'],
])('%j goes into a zip as %j', (path, portable) => {
  expect(portablePath(path)).toBe(portable);
});
