import { PRINT_SIZES } from '@brandwright/contracts';
import { letterDocument } from '../office/letter';
import { WHITE } from '../pictures/brand-pictures';
import { wideLogo } from '../pictures/choose-logo';
import { encode, markThumbnail, onPlate, pageThumbnail } from '../pictures/compose';
import type { Picture } from '../pictures/pictures';
import type { ContextOf, Producer } from '../producer';
import { signatureHtml, signatureText } from '../signature';
import { proof, withTrimBox } from '../typesetting/press';

const CARD_DOTS_PER_INCH = 300;
/** The letterhead's proof is for the screen. */
const SHEET_DOTS_PER_INCH = 112;
const LOGO_PIXELS = 400;

export const cardFront: Producer<'cardFront'> = ({ typesetter }) =>
  proof(() => typesetter.piece('card-front'), PRINT_SIZES.card, CARD_DOTS_PER_INCH);

export const cardBack: Producer<'cardBack'> = ({ typesetter }) =>
  proof(() => typesetter.piece('card-back'), PRINT_SIZES.card, CARD_DOTS_PER_INCH);

export const card: Producer<'card'> = ({ typesetter }) => {
  const pages = [{ piece: 'card-front' }, { piece: 'card-back' }];
  return { pdf: () => withTrimBox(typesetter.artwork('pieces.typ', { pages }), PRINT_SIZES.card) };
};

export const letter: Producer<'letter'> = (context) => ({ docx: () => letterDocument(context) });

export const letterhead: Producer<'letterhead'> = ({ typesetter }) => ({
  pdf: () => typesetter.artwork('pieces.typ', { pages: [{ piece: 'letterhead' }] }),
});

export const pressLetterhead: Producer<'pressLetterhead'> = ({ typesetter }) => {
  const data = { pages: [{ piece: 'letterhead', bleed: true }] };
  return {
    ...proof(() => typesetter.svg('pieces.typ', data), PRINT_SIZES.letterhead, SHEET_DOTS_PER_INCH),
    pdf: () => withTrimBox(typesetter.artwork('pieces.typ', data), PRINT_SIZES.letterhead),
  };
};

/** On its own white ground, or a mail program's dark mode would hide it. */
function logoForMail(context: ContextOf<'signatureLogo'>): Promise<Picture> {
  return context.pictures.once(['logo for mail', context.brand.logo, context.brand.palette], async () =>
    encode(onPlate(await wideLogo(context, false, LOGO_PIXELS), WHITE), 'png'),
  );
}

export const signature: Producer<'signature'> = (context) => {
  const { brand, typesetter } = context;
  const [member] = brand.people;
  if (!member) throw new Error('A signature needs a person.');
  return {
    html: async () => signatureHtml(member, brand, await logoForMail(context)),
    txt: signatureText(member, brand),
    thumbnail: () => pageThumbnail(typesetter.piece('signature')),
  };
};

export const signatureLogo: Producer<'signatureLogo'> = async (context) => {
  const logo = await logoForMail(context);
  return { png: logo.content, thumbnail: () => markThumbnail(logo, WHITE) };
};

export const bioSheet: Producer<'bioSheet'> = ({ typesetter }) => ({ pdf: () => typesetter.pdf('bio-sheet.typ', {}) });

export const bioLikeness: Producer<'bioLikeness'> = ({ typesetter }) => ({
  thumbnail: () => pageThumbnail(typesetter.firstPage('bio-sheet.typ')),
});
