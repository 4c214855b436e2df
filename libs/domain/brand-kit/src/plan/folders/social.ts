import type { Folder } from '../folder';
import { task } from '../task';

const COVERS = [
  { name: 'linkedin-company-cover', label: 'LinkedIn company cover', width: 1128, height: 191 },
  { name: 'linkedin-personal-cover', label: 'LinkedIn personal cover', width: 1584, height: 396 },
  { name: 'x-cover', label: 'X cover', width: 1500, height: 500 },
  { name: 'facebook-cover', label: 'Facebook cover', width: 1640, height: 624 },
];

export const socialMedia: Folder = {
  path: 'social-media',
  title: 'Social media',
  step: 'Making the social media pictures',

  describe: () =>
    'A profile picture that survives a round crop, a cover in each network’s size, the text for each profile, and a ' +
    'background for video calls. Your own preview in a call is mirrored; others see it the right way round.',

  *list(brand) {
    const profile = {
      task: task('squareIcon', brand, { side: 800, margin: 0.2 }),
      thumbnail: task('markThumbnail', brand, { margin: 90 }),
    };
    yield { name: 'profile-picture', format: 'png', label: 'Profile picture', ...profile };
    for (const { name, label, ...size } of COVERS)
      yield { name, label, format: 'png', task: task('cover', brand, size) };
    const background = task('videoBackground', brand);
    yield { name: 'video-call-background', format: 'jpg', label: 'Video call background', task: background };

    const { linkedin, twitter, facebook } = brand.copy.social;
    const sections = [
      { title: 'LinkedIn', text: linkedin, withDisclosure: true },
      { title: 'X', text: twitter, withDisclosure: false },
      { title: 'Facebook', text: facebook, withDisclosure: false },
    ];
    yield { name: 'profile-texts', format: 'txt', label: 'Profile texts', task: task('captions', brand, { sections }) };
  },
};

export const launchPosts: Folder = {
  path: 'launch-posts',
  title: 'Launch posts',
  step: 'Making the launch posts',

  describe: () => 'Posts to announce the brand, in order, one every few days. Each caption ends with your disclosure.',

  *list(brand) {
    const posts = brand.copy.launchPosts;
    for (const [index, { headline }] of posts.entries()) {
      const naming = { name: `launch-post-${index + 1}`, label: `Launch post ${index + 1}` };
      yield { ...naming, format: 'png', task: task('post', brand, { index, headline }) };
    }
    const sections = posts.map(({ caption }, index) => ({
      title: `Post ${index + 1}`,
      text: caption,
      withDisclosure: true,
    }));
    yield { name: 'captions', format: 'txt', label: 'Captions', task: task('captions', brand, { sections }) };
  },
};
