import { contrastTable } from '../color-values';
import { pageThumbnail } from '../pictures/compose';
import type { Producer } from '../producer';

export const styleGuide: Producer = {
  folder: 'style-guide',
  step: 'Setting the style guide',

  describe: () =>
    'Start here. It shows how to use your logo, colors, type, imagery and words. Send it to anyone who makes ' +
    'something in your name.',

  *produce({ styleguide, typesetter }) {
    const content = (): Buffer =>
      typesetter.pdf('style-guide.typ', {
        photographs: styleguide.images.flatMap(({ credit }) => credit ?? []),
        photographyBrief: styleguide.photographyBrief,
        contrast: contrastTable(styleguide),
      });
    const thumbnail = (): Promise<Buffer> => pageThumbnail(typesetter.piece('guide-cover'));
    yield { name: 'style-guide', format: 'pdf', label: 'Style guide', content, thumbnail };
  },
};
