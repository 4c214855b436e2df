import { buffer } from 'node:stream/consumers';
import { streamZip } from '@brandwright/zip';
import { contrastTable } from '../color-values';
import { deck as buildDeck } from '../office/deck';
import { messagingDocx } from '../office/messaging';
import { pageThumbnail } from '../pictures/compose';
import type { Producer } from '../producer';
import { buildWebsite } from '../website/build-website';

/** The same site then gives the same bytes. */
const SITE_DATE = new Date('2026-01-01T12:00:00Z');

export const text: Producer<'text'> = (_context, subject) => ({ [subject.format]: subject.text });

export const styleGuide: Producer<'styleGuide'> = ({ brand, typesetter }) => {
  const { photographs, photographyBrief } = brand;
  const data = { photographs, photographyBrief, contrast: contrastTable(brand) };
  return { pdf: () => typesetter.pdf('style-guide.typ', data) };
};

export const deck: Producer<'deck'> = (context) => ({ pptx: () => buildDeck(context) });

export const messaging: Producer<'messaging'> = (context) => ({ docx: () => messagingDocx(context) });

/** The site as a zip, and each of its files under its path. */
export const website: Producer<'website'> = async (context) => {
  const files = await buildWebsite(context);
  const entries = [...files].map(([path, content]) => ({ path, content }));
  return { zip: () => buffer(streamZip(entries, SITE_DATE)), ...Object.fromEntries(files) };
};

export const coverLikeness: Producer<'coverLikeness'> = ({ typesetter }, { piece }) => ({
  thumbnail: () => pageThumbnail(typesetter.piece(piece)),
});

export const webLikeness: Producer<'webLikeness'> = ({ typesetter }) => ({
  thumbnail: () => pageThumbnail(typesetter.piece('web-page')),
});

export const messagingLikeness: Producer<'messagingLikeness'> = ({ typesetter }) => ({
  thumbnail: () => pageThumbnail(typesetter.piece('messaging')),
});
