import { PASSAGE_LIMITS, type Copy } from '@brandwright/contracts';
import type { Desk } from '../composing/own-words';
import { join, list, paragraphs } from '../english/words';
import { APPROACHES, BELIEFS } from '../phrasing/approaches';
import { BENEFITS } from '../phrasing/benefits';
import { AIMS, OBSERVATIONS } from '../phrasing/frames';
import * as say from '../phrasing/posts';
import {
  FACEBOOK_PROFILES,
  LINKEDIN_OPENINGS,
  LINKEDIN_TOPICS,
  TWITTER_CLOSINGS,
  TWITTER_PROFILES,
} from '../phrasing/profiles';
import { GENERAL_SERVICE } from '../phrasing/services/general';
import { writeInvitation } from './taglines';

type Post = [headline: string, caption: () => string | undefined];

function subjects({ pen, own }: Desk): string | undefined {
  const lines = own.free('thing', 'team_topics').slice(0, 4);
  const text = pen.sentence(LINKEDIN_TOPICS, { subjects: own.addressed(list(lines.map((line) => line.text))) });
  if (text) for (const line of lines) own.use(line);
  return text;
}

export function writeProfiles(desk: Desk): Copy['social'] {
  const { pen, own } = desk;
  const within = (limit: number, opening: string | undefined, close: (room: number) => string | undefined): string =>
    join(opening, close(limit - (opening?.length ?? 0) - 1));
  return {
    linkedin: pen.passage('social.linkedin', () =>
      paragraphs(
        join(
          pen.sentence(LINKEDIN_OPENINGS),
          own.statements({ slides: ['difference', 'client_solutions'] }) ?? pen.sentence(APPROACHES),
        ),
        join(subjects(desk), writeInvitation(pen)),
      ),
    ),
    twitter: pen.passage('social.twitter', () =>
      within(PASSAGE_LIMITS.twitter, pen.sentence(TWITTER_PROFILES, {}, PASSAGE_LIMITS.twitter), (room) =>
        pen.sentence(TWITTER_CLOSINGS, {}, room),
      ),
    ),
    facebook: pen.passage('social.facebook', () =>
      within(PASSAGE_LIMITS.facebook, pen.sentence(FACEBOOK_PROFILES, {}, PASSAGE_LIMITS.facebook), (room) =>
        writeInvitation(pen, room),
      ),
    ),
  };
}

function reasonForBeing({ pen }: Desk): string | undefined {
  const { observation, aim } = pen.material.purpose;
  const told = join(pen.sentence(OBSERVATIONS, { observation }), pen.sentence(AIMS, { aim }));
  if (told) pen.credit('inspiration');
  return join(told, told.length < 130 && pen.sentence(BELIEFS));
}

/** A question that a client would ask, and a reply. */
export function writeClientQuestion({ pen }: Desk, serviceIndex = 0): string | undefined {
  const question = pen.sentence((pen.material.services[serviceIndex] ?? GENERAL_SERVICE).question);
  if (question) pen.credit('services');
  return question && join(`“${question}”`, pen.sentence(say.QUESTION_REPLIES));
}

function teamPost({ pen, own }: Desk): Post {
  const { people } = pen.material.brief;
  if (people.length === 0 || people.length > 4) {
    return [
      say.VALUE_HEADLINES,
      () =>
        join(pen.sentence(say.VALUE_LINES), own.statements({ slides: ['team_skills'] }) ?? pen.sentence(APPROACHES)),
    ];
  }
  const caption = (): string => {
    pen.credit('about');
    const team = list(people.map(({ name }) => name));
    return join(
      pen.sentence(say.TEAM_LINES, { team }),
      own.statements({ slides: ['team_skills'], count: pen.material.brief.people.length > 1 ? 2 : 1, longest: 300 }) ??
        pen.sentence(APPROACHES),
    );
  };
  return [say.TEAM_HEADLINES, caption];
}

/** Six posts: the news, the reason, the clients, the work, the people and an invitation. */
export function writeLaunchPosts(desk: Desk): Copy['launchPosts'] {
  const { pen, own } = desk;
  const { brief, groups } = pen.material;
  const news = brief.brandingOpinion === 'none' ? say.NEW_FIRM : say.NEW_LOOK;
  const who = say.WHO_HEADLINES.split('\n').filter(
    (line) => line.includes('$who') === (groups.length > 0 && list(groups).length < 45),
  );
  const posts: Post[] = [
    [news.headline, () => join(pen.sentence(news.caption), pen.sentence(APPROACHES))],
    [say.WHY_HEADLINES, () => reasonForBeing(desk)],
    [who.join('\n'), () => writeClientQuestion(desk)],
    [
      say.WORK_HEADLINES,
      () =>
        own.offerings(own.free('thing', 'key_features'), 2) ??
        own.statements({ slides: ['key_features'], count: 2, longest: 280 }) ??
        pen.sentence(BENEFITS),
    ],
    teamPost(desk),
    [
      say.INVITATION_HEADLINES,
      () =>
        join(
          own.statements({ slides: ['benefits_of_you'], longest: 220 }) ?? pen.sentence(BENEFITS),
          writeInvitation(pen),
        ),
    ],
  ];
  return posts.map(([headline, caption], index) => ({
    headline: pen.passage(`launchPosts.${index}.headline`, () => pen.line(headline, {}, 70), 'line'),
    caption: pen.passage(`launchPosts.${index}.caption`, caption),
  }));
}
