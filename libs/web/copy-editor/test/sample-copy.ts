import { toMessaging, type Messaging } from '@brandwright/contracts';

const TEXTS = {
  tagline: 'Steady through every tide.',
  'taglineOptions.1': 'Know where you stand',
  'taglineOptions.2': 'Planning, unhurried',
  headline: 'Retire with a plan',
  subheadline: 'Planning for coastal families.',
  callToAction: 'Book a call',
  mission: 'To help teachers retire with their eyes open.',
  vision: 'A coast where nobody faces a pension form alone.',
  positioning: 'Retirement planning for teachers and nurses.',
  valueProposition: 'You know what comes in each month.',
  elevatorPitch: 'We work out when you can stop, and what to draw on first.',
  'pillars.page.title': 'One page',
  'pillars.page.text': 'Every meeting ends with a summary.',
  'pillars.pension.title': 'Pension knowledge',
  'pillars.pension.text': 'We study the state plan.',
  'pillars.calls.title': 'House calls',
  'pillars.calls.text': 'We come to you, by ferry if need be.',
  'values.trust.title': 'Trust',
  'values.trust.text': 'We do what we said we would.',
  'voice.summary': 'Warm and patient.',
  'voice.traits.warm.title': 'Warm',
  'voice.traits.warm.text': 'Write as to a neighbor.',
  'voice.traits.warm.example': 'Come in and sit down.',
  audience: 'Teachers and nurses on the coast.',
  boilerplate: 'A planning firm in Portland.',
  'social.linkedin': 'We plan retirements.',
  'social.twitter': 'Pensions, explained.',
  'social.facebook': 'Your neighbors in planning.',
};

const POSTS = ['news', 'why', 'who', 'work', 'people', 'invitation'].flatMap((key, index): [string, string][] => [
  [`launchPosts.${key}.headline`, `News of day ${index + 1}`],
  [`launchPosts.${key}.caption`, `Caption of day ${index + 1}.`],
]);

/** A whole copy for component tests, which cannot load the composer. */
export const SAMPLE_MESSAGING: Messaging = toMessaging(
  [...Object.entries(TEXTS), ...POSTS].map(([id, text]) => ({ id, text, author: 'composer', facts: [] })),
  [],
);
