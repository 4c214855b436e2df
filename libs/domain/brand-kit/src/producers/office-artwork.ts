import sharp from 'sharp';
import { darkStage, wideLogo } from '../pictures/choose-logo';
import { toBytes } from '../pictures/compose';
import { ICON_PIXELS } from '../pictures/pictures';
import type { Parts, Producer } from '../producer';

export const letterArtwork: Producer<'letterArtwork'> = ({ typesetter }) => ({
  head: () => toBytes(sharp(typesetter.piece('letterhead-head')).resize(2040).removeAlpha(), 'png'),
});

export const deckArtwork: Producer<'deckArtwork'> = (context) => {
  const { brand, pictures, typesetter } = context;
  const art = (index: number): Promise<Buffer> =>
    toBytes(sharp(typesetter.piece('slide-art', { index })).resize(720).removeAlpha(), 'jpg');
  const parts: Parts = {
    logo: async () => (await wideLogo(context, false, 400)).content,
    stageLogo: async () => (await wideLogo(context, darkStage(brand) !== null, 800)).content,
    cover: () => art(0),
    second: () => art(1),
  };
  for (const [index, { url }] of brand.services.entries()) {
    parts[`service-${index}`] = async () => (await pictures.raster(url, ICON_PIXELS)).content;
  }
  return parts;
};
