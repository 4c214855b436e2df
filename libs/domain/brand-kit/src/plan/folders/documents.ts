import type { Folder } from '../folder';
import { task } from '../task';

export const styleGuide: Folder = {
  path: 'style-guide',
  title: 'Style guide',
  step: 'Setting the style guide',

  describe: () =>
    'Start here. It shows how to use your logo, colors, type, imagery and words. Send it to anyone who makes ' +
    'something in your name.',

  *list(brand) {
    const thumbnail = task('coverLikeness', brand, { piece: 'guide-cover' });
    yield { name: 'style-guide', format: 'pdf', label: 'Style guide', task: task('styleGuide', brand), thumbnail };
  },
};

export const presentation: Folder = {
  path: 'presentation',
  title: 'Presentation',
  step: 'Building the presentation',

  describe: () =>
    'A PowerPoint deck that introduces the firm. Its theme has your colors and fonts, so new slides and charts take ' +
    'them on. Keep the disclosure slide in anything that you show to clients.',

  *list(brand) {
    const thumbnail = task('coverLikeness', brand, { piece: 'slide' });
    yield { name: 'presentation', format: 'pptx', label: 'Presentation', task: task('deck', brand), thumbnail };
  },
};

export const website: Folder = {
  path: 'website',
  title: 'Website',
  step: 'Building the website',

  describe: () =>
    'A finished website for phones and computers. Open site/index.html to see it. To publish it, upload the site ' +
    'folder, or the zip of it, to any web host. It runs no scripts and loads nothing from elsewhere.',

  *list(brand) {
    const tasks = { task: task('website', brand), thumbnail: task('webLikeness', brand) };
    yield { name: 'website', format: 'zip', label: 'Website', ...tasks, unpackedIn: 'site' };
  },
};

export const messaging: Folder = {
  path: 'messaging',
  title: 'Messaging',
  step: 'Writing out the messaging',

  describe: () => 'All of your copy in one Word file, ready to paste.',

  *list(brand) {
    const tasks = { task: task('messaging', brand), thumbnail: task('messagingLikeness', brand) };
    yield { name: 'messaging', format: 'docx', label: 'Messaging', ...tasks };
  },
};
