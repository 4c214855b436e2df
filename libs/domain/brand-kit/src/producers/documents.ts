import { deck } from '../office/deck';
import { messagingDocx } from '../office/messaging';
import { pageThumbnail } from '../pictures/compose';
import type { Producer } from '../producer';

export const presentation: Producer = {
  folder: 'presentation',
  step: 'Building the presentation',

  describe: () =>
    'A PowerPoint deck that introduces the firm. Its theme has your colors and fonts, so new slides and charts take ' +
    'them on. Keep the disclosure slide in anything that you show to clients.',

  *produce(context) {
    const content = (): Promise<Buffer> => deck(context);
    const thumbnail = (): Promise<Buffer> => pageThumbnail(context.typesetter.piece('slide'));
    yield { name: 'presentation', format: 'pptx', label: 'Presentation', content, thumbnail };
  },
};

export const messagingDocument: Producer = {
  folder: 'messaging',
  step: 'Writing out the messaging',

  describe: () => 'All of your copy in one Word file, ready to paste.',

  *produce(context) {
    const thumbnail = (): Promise<Buffer> => pageThumbnail(context.typesetter.piece('messaging'));
    yield { name: 'messaging', format: 'docx', label: 'Messaging', content: () => messagingDocx(context), thumbnail };
  },
};
