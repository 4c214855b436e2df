import { joined } from '../details';
import { rasterize } from '../pictures/compose';
import type { Producer } from '../producer';
import { smallMarkThumbnail, squareIcon } from './app-icons';

const COVERS = [
  { name: 'linkedin-company-cover', label: 'LinkedIn company cover', width: 1128, height: 191 },
  { name: 'linkedin-personal-cover', label: 'LinkedIn personal cover', width: 1584, height: 396 },
  { name: 'x-cover', label: 'X cover', width: 1500, height: 500 },
  { name: 'facebook-cover', label: 'Facebook cover', width: 1640, height: 624 },
];
const VIDEO = { width: 1920, height: 1080 };
const POST = { width: 1080, height: 1080 };

function textFile(sections: [title: string, text: string][]): string {
  return sections.map(([title, text]) => `${title}\n${'-'.repeat(title.length)}\n${text}\n`).join('\n\n');
}

export const socialMedia: Producer = {
  folder: 'social-media',
  step: 'Making the social media pictures',

  describe: () =>
    'A profile picture that survives a round crop, a cover in each network’s size, the text for each profile, and a ' +
    'background for video calls. Your own preview in a call is mirrored; others see it the right way round.',

  *produce(context) {
    const { typesetter, messaging, styleguide } = context;
    const profile = { content: () => squareIcon(context, 800, 0.2), thumbnail: () => smallMarkThumbnail(context, 90) };
    yield { name: 'profile-picture', format: 'png', label: 'Profile picture', ...profile };
    for (const { name, label, ...size } of COVERS) {
      yield { name, label, format: 'png', ...rasterize(() => typesetter.piece('cover', size), size, 'png') };
    }
    const background = rasterize(() => typesetter.piece('video-background'), VIDEO, 'jpg');
    yield { name: 'video-call-background', format: 'jpg', label: 'Video call background', ...background };

    const { linkedin, twitter, facebook } = messaging.copy.social;
    const texts = { LinkedIn: joined([linkedin, styleguide.disclosure], '\n\n'), X: twitter, Facebook: facebook };
    yield { name: 'profile-texts', format: 'txt', label: 'Profile texts', content: textFile(Object.entries(texts)) };
  },
};

export const launchPosts: Producer = {
  folder: 'launch-posts',
  step: 'Making the launch posts',

  describe: () => 'Posts to announce the brand, in order, one every few days. Each caption ends with your disclosure.',

  *produce({ typesetter, messaging, styleguide }) {
    const posts = messaging.copy.launchPosts;
    for (const index of posts.keys()) {
      const picture = rasterize(() => typesetter.piece('post', { index }), POST, 'png');
      yield { name: `launch-post-${index + 1}`, format: 'png', label: `Launch post ${index + 1}`, ...picture };
    }
    const content = textFile(
      posts.map(({ caption }, index) => [`Post ${index + 1}`, joined([caption, styleguide.disclosure], '\n\n')]),
    );
    yield { name: 'captions', format: 'txt', label: 'Captions', content };
  },
};
