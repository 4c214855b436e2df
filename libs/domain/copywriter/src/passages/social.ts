import { parseName, PASSAGE_LIMITS } from '@brandwright/contracts';
import { join, list, paragraphs } from '@brandwright/english';
import { ownWords } from '../composing/own-words';
import type { Pen } from '../composing/pen';
import { isBrief } from '../composing/slots';
import { QUESTIONS } from '../phrasing/facts';
import * as post from '../phrasing/posts';
import * as profile from '../phrasing/profiles';
import { SERVICE_OFFERS } from '../phrasing/statements';
import { aim, belief, clientQuestion, distinction, invitation, offer, situation, story } from './sentences';

const MOST_NAMES = 6;

export function writeProfiles(pen: Pen): void {
  // Few wordings can hold a long name for the clients, and the others would leave them unnamed.
  const isLong = pen.material.one('audience') && !isBrief(pen.material.one('audience')?.value);
  const introduce = (phrasing: string, limit?: number): string | undefined =>
    (isLong ? pen.sentence(phrasing.replace(/^(?!.*\$served).*$/gm, ''), {}, limit) : undefined) ??
    pen.sentence(phrasing, {}, limit);
  const within = (limit: number, opening: string, close: (room: number) => string | undefined): string => {
    const text = introduce(opening, limit);
    return join(text, close(limit - (text?.length ?? 0) - 1));
  };
  pen.newPlace();
  pen.passage('social.linkedin', () =>
    paragraphs(
      join(introduce(profile.LINKEDIN), distinction(pen) ?? aim(pen)),
      join(pen.sentence(QUESTIONS), invitation(pen)),
    ),
  );
  pen.passage('social.twitter', () =>
    within(PASSAGE_LIMITS.twitter, profile.TWITTER, (room) => pen.sentence(profile.TWITTER_CLOSINGS, {}, room)),
  );
  pen.passage('social.facebook', () =>
    within(PASSAGE_LIMITS.facebook, profile.FACEBOOK, (room) => invitation(pen, room)),
  );
}

/** The names on the team, without titles and letters, which would crowd a list. */
export function introduceTeam(pen: Pen): string | undefined {
  const { people } = pen.material;
  const names = people.map(({ name }) => {
    const { given, family, suffix, plain } = parseName(name);
    return given ? join(given.replace(/^\p{Lu}\. (?=\p{L}{2})/u, ''), family, suffix) : plain;
  });
  if (names.length === 0 || names.length > MOST_NAMES) return undefined;
  pen.credit('about');
  return pen.sentence(names.length > 1 ? post.TEAM_LINES : post.PERSON_LINES, { team: list(names) });
}

/** Six posts: the news, the reason, the clients, the work, the people and an invitation. */
export function writeLaunchPosts(pen: Pen): void {
  const { brandingOpinion, one, people } = pen.material;
  const news = brandingOpinion === 'none' ? post.NEW_BRAND : post.NEW_LOOK;
  const hasStory = one('background') !== undefined || (one('story')?.value.length ?? Infinity) <= 900;
  const hasTeam = people.length > 0 && people.length <= MOST_NAMES;
  const posts: Record<string, [headline: string, caption: () => string | undefined]> = {
    news: [news.headline, () => join(pen.sentence(news.caption), pen.sentence(post.WHAT_WE_DO))],
    why: hasStory
      ? [post.STORY_HEADLINES, () => join(story(pen, 900), !one('story') && belief(pen))]
      : [post.BELIEF_HEADLINES, () => join(belief(pen), aim(pen))],
    who: [post.QUESTION_HEADLINES, () => join(clientQuestion(pen), pen.sentence(post.QUESTION_REPLIES))],
    work: [post.WORK_HEADLINES, () => join(offer(pen) ?? pen.sentence(SERVICE_OFFERS), distinction(pen))],
    people: hasTeam
      ? [
          people.length > 1 ? post.TEAM_HEADLINES : post.PERSON_HEADLINES,
          () => join(introduceTeam(pen), ownWords(pen, 'skill') ?? pen.sentence(post.GREETINGS)),
        ]
      : [post.VALUE_HEADLINES, () => join(pen.sentence(post.VALUE_LINES), aim(pen))],
    invitation: [post.INVITATION_HEADLINES, () => join(situation(pen), invitation(pen))],
  };
  pen.newPlace();
  for (const [key, [headline, caption]] of Object.entries(posts)) {
    pen.passage(`launchPosts.${key}.headline`, () => pen.line(headline, {}, 70), 'line');
    pen.passage(`launchPosts.${key}.caption`, caption);
  }
}
