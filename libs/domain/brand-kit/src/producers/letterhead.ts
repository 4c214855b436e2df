import { PRINT_SIZES } from '@brandwright/contracts';
import { inFormats } from '../in-formats';
import { letterDocument } from '../office/letter';
import type { Producer } from '../producer';
import { proof, withTrimBox } from '../typesetting/press';

/** The proof is for the screen. */
const DOTS_PER_INCH = 112;

export const letterhead: Producer = {
  folder: 'letterhead',
  step: 'Setting the letterhead',

  describe: () =>
    'Write your letters in the Word file. The plain PDF is a blank sheet for your own printer, and the press ' +
    'version has bleed, for having sheets printed.',

  *produce(context) {
    const { typesetter } = context;
    const sheet = (bleed: boolean): Buffer =>
      typesetter.artwork('pieces.typ', { pages: [{ piece: 'letterhead', bleed }] });
    const drawing = (): Buffer => typesetter.piece('letterhead', { bleed: true });
    const { content: png, thumbnail } = proof(drawing, PRINT_SIZES.letterhead, DOTS_PER_INCH);
    yield* inFormats(
      { name: 'letterhead', label: 'Letterhead' },
      { docx: () => letterDocument(context), pdf: () => sheet(false) },
      thumbnail,
    );
    const naming = { name: 'letterhead-press', label: 'Letterhead with bleed' };
    yield* inFormats(naming, { pdf: () => withTrimBox(sheet(true), PRINT_SIZES.letterhead), png }, thumbnail);
  },
};
