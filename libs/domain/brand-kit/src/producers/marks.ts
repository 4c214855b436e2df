import { drawFavicon, drawIcon } from '../pictures/app-icon';
import { smallMark } from '../pictures/choose-logo';
import { markThumbnail as thumbnailOf } from '../pictures/compose';
import type { Producer } from '../producer';

export const squareIcon: Producer<'squareIcon'> = (context, { side, margin }) => ({
  png: () => drawIcon(context, side, margin),
});

export const favicon: Producer<'favicon'> = (context) => ({ ico: () => drawFavicon(context) });

export const markThumbnail: Producer<'markThumbnail'> = async (context, { margin }) => {
  const { mark, ground } = await smallMark(context);
  return { thumbnail: () => thumbnailOf(mark, ground, margin) };
};
