import { joined } from '../details';
import { rasterize } from '../pictures/compose';
import type { Producer } from '../producer';

const VIDEO = { width: 1920, height: 1080 };
const POST = { width: 1080, height: 1080 };

export const cover: Producer<'cover'> = ({ typesetter }, size) =>
  rasterize(() => typesetter.piece('cover', size), size, 'png');

export const videoBackground: Producer<'videoBackground'> = ({ typesetter }) =>
  rasterize(() => typesetter.piece('video-background'), VIDEO, 'jpg');

export const captions: Producer<'captions'> = ({ brand }, { sections }) => {
  const written = sections.map(({ title, text, withDisclosure }) => {
    const body = withDisclosure ? joined([text, brand.disclosure], '\n\n') : text;
    return `${title}\n${'-'.repeat(title.length)}\n${body}\n`;
  });
  return { txt: written.join('\n\n') };
};

export const post: Producer<'post'> = ({ typesetter }, subject) =>
  rasterize(() => typesetter.piece('post', subject), POST, 'png');
