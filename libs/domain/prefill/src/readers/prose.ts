import type { PrefillSuggestion } from '@brandwright/contracts';
import { sentencesOf, suggest, type Excerpt, type Line } from '../outline';
import type { Part, Topic } from '../topics';
import { readFees } from './fees';
import { isFit, toPassage, usable, type Firm } from './passages';
import { names } from './person-lines';
import type { Profile } from './profile';

interface Question {
  slide: string;
  /** The headings that answer it, the best first. */
  topics: Topic[];
  /** Where there is no such heading, the words of a paragraph that answers it. */
  signs?: RegExp;
  part?: Part;
}

const QUESTIONS: Question[] = [
  {
    slide: 'inspiration',
    topics: ['story'],
    signs: /\b(?:founded|started|opened|launched) (?:\p{Lu}|(?:the|this|my|our|his|her) (?:own )?(?:firm|practice))/u,
  },
  {
    slide: 'difference',
    topics: ['difference'],
    signs: /\bunlike (?:most|many|other|the big)|sets us apart|makes us different/i,
  },
  {
    slide: 'client_desires',
    topics: ['clients'],
    part: 'clients',
    signs:
      /^(?:(?:most of )?(?:our|my) clients are|(?:most of )?the (?:people|families|clients) (?:we|I) (?:serve|work with) are|(?:we|I) (?:\w+ly )?(?:work (?:\w+ly |only )?with|serve|specialize in (?:working with|serving|helping))) (?!(?:you|your|their|as)\b|(?:[\w-]+ ){0,2}(?:custodians?|to)\b|(?:outside|other|third-party) )/i,
  },
  {
    slide: 'client_solutions',
    topics: ['problems'],
    signs:
      /\b(?:people|clients|families|they|couples) (?:\w+ )?(?:come to|call|find|reach out to|hire) (?:us|me) (?:when|after|because|with)/i,
  },
  {
    slide: 'benefits_of_you',
    topics: ['benefits'],
    signs: /^(?:after|within) (?:a|the first|your first|one) year\b|^a year (?:in|later)/i,
  },
  { slide: 'importance_to_audience', topics: ['importance'] },
  { slide: 'process', topics: ['process'] },
  {
    slide: 'key_features',
    topics: ['features', 'services'],
    part: 'business',
    signs: /^(?:every|each) client (?:gets|receives)/i,
  },
  { slide: 'team_topics', topics: ['subjects'] },
];

/** The rest of a brochure's account of its business is about ownership, authority and custody. */
const DELIVERED =
  /\b(?:(?:clients?|you) (?:will )?(?:receives?|gets?)|written (?:financial )?(?:plan|report)|meets? with|(?:quarterly|annual(?:ly)?|twice a year) (?:review|meeting|report)|rebalanc)/i;
const MOST_PROMISES = 5;
const SKILL =
  /\b(?:speciali[sz]|expert|experience|has (?:advised|helped|served)|years (?:as|at|in|of)|spent|worked|background|speaks|fluent|leads|oversees|handles|focus)/i;
const SUBJECT =
  /\b(?:(?:writes|speaks|teaches|lectures|talks)(?: \w+){0,3} (?:about|on)|favorite (?:topics?|subjects?)|areas? of expertise)\b/i;
const STANDOUT = { longest: 140, together: 104 };
const MOST_SKILLED = 6;

/** The first section on a topic is often a teaser for a page of its own, so the fullest counts. */
function fullestSection(lines: Line[], topic: Topic, firm: Firm): Excerpt[] {
  const pages = [...new Set(lines.map(({ page }) => page))];
  const size = (excerpts: Excerpt[]): number => excerpts.reduce((sum, { text }) => sum + text.length, 0);
  return pages
    .map((page) =>
      usable(
        lines.filter((line) => line.page === page && line.topic === topic),
        firm,
      ),
    )
    .reduce((best, section) => (size(section) > size(best) ? section : best), []);
}

/** The paragraph that tells of the founding, and the one that leads up to it. A bare date is no story. */
function storyAround(line: Line, lines: Line[], firm: Firm): Excerpt[] {
  const before = lines[lines.indexOf(line) - 1];
  const leadsUp =
    before?.role === 'prose' && before.page === line.page && /^(?:So|Then|That|In \d{4}|After)\b/.test(line.text);
  const story = usable(leadsUp ? [before, line] : [line], firm);
  const hasReason = story.some(({ text }) =>
    /\b(?:because|after|so that|wanted|to (?:give|help|serve|offer|bring))\b/.test(text),
  );
  return hasReason ? story : [];
}

/** Of a paragraph under no telling heading: a story whole, and otherwise the sentence with the sign and those that carry it on. */
function signedParagraph({ slide, signs }: Question, lines: Line[], firm: Firm): Excerpt[] {
  const sentences = sentencesOf(lines);
  const at = sentences.findIndex(({ text }) => signs?.test(text));
  const { line } = sentences[at] ?? {};
  if (!line) return [];
  if (slide === 'inspiration') return storyAround(line, lines, firm);
  const carriesOn =
    slide === 'client_desires'
      ? /^(?:Most|Many|Some|Few)\b|^(?!We |I |Our ).*\b(?:they|their)\b/i
      : /^(?!(?:We|I) (?:charge|do not|don’t))/;
  const end = sentences.findIndex((next, index) => index > at && !(next.line === line && carriesOn.test(next.text)));
  const text = sentences
    .slice(at, end < 0 ? undefined : end)
    .map((sentence) => sentence.text)
    .join(' ');
  return usable([{ ...line, role: 'prose', text }], firm);
}

function answer(question: Question, lines: Line[], firm: Firm): Excerpt[] {
  const free = lines.filter((line) => !line.part);
  const section = question.topics.map((topic) => fullestSection(free, topic, firm)).find(({ length }) => length > 0);
  if (section) return section;
  const { part } = question;
  const ofPart = lines.filter((line) => part && line.part === part && line.role !== 'heading');
  if (part === 'clients' && ofPart.length > 0)
    return usable(ofPart, firm).filter(({ text }) => !/minimum|account size|\$/i.test(text));
  const promised = sentencesOf(ofPart).filter(
    ({ text }) => DELIVERED.test(text) && /^(?!Th(?:is|ese|ey)|It\b)\p{Lu}.*\.$/u.test(text) && isFit(text, firm),
  );
  const open = lines.filter((line) => !line.part || line.part === 'business');
  return promised.length > 0 ? promised.slice(0, MOST_PROMISES) : signedParagraph(question, open, firm);
}

/** Three of the points under "Why us". Where their headings are too short to answer, the sentence under one stands for it. */
function readStandout(difference: Excerpt[]): PrefillSuggestion[] {
  const fits = ({ text }: Excerpt): boolean => text.length <= STANDOUT.longest;
  const isPoint = ({ text, line }: Excerpt): boolean => line.role !== 'prose' || text === line.lead;
  const points = difference
    .filter((point) => isPoint(point) && point.line.text.startsWith(point.text) && fits(point))
    .slice(0, 3);
  if (points.length < 3) return [];
  points.forEach((point, at) => {
    const next = difference[difference.indexOf(point) + 1];
    const isShort = !point.text.includes(' ') || points.map(({ text }) => text).join('').length < STANDOUT.together;
    if (
      isShort &&
      next &&
      !points.includes(next) &&
      fits(next) &&
      /^(?:We|I|Our|My|Your?|Every|Each)\b/.test(next.text)
    )
      points[at] = next;
  });
  return points.map((point, at) => suggest(`standout.${at + 1}`, point.text.replace(/[.:]$/, ''), point));
}

/** From each bio, the sentences that name its person and match, so that they can stand without the rest. */
function fromBios(profiles: Profile[], sign: RegExp, firm: Firm): Excerpt[] {
  return profiles.slice(0, MOST_SKILLED).flatMap(({ person, from }) => {
    const sentences = from
      .filter(({ text }) => person.bio.includes(text))
      // A card is often an item of a list, which its sentences are not.
      .flatMap(({ text, line }) => sentencesOf([{ ...line, role: 'prose', text }]));
    const isApt = ({ text }: Excerpt): boolean => sign.test(text) && text.endsWith('.') && isFit(text, firm);
    const at = sentences.findIndex(
      (one) => isApt(one) && (names(one.text, person) || (profiles.length === 1 && /\bI\b/.test(one.text))),
    );
    return at < 0 ? [] : sentences.slice(at, at + 2).filter(isApt);
  });
}

/** The firm's own sentences that answer its long questions. `lines` are about no one person. */
export function readProse(all: Line[], profiles: Profile[], firm: Firm): PrefillSuggestion[] {
  const lines = all.filter(({ zone, topic }) => !zone && topic !== 'legal' && topic !== 'refused');
  const answers = new Map(QUESTIONS.map((question) => [question.slide, answer(question, lines, firm)]));
  return [
    ...[...answers].flatMap(([slide, excerpts]) => toPassage(slide, excerpts, firm)),
    ...readFees(
      all.filter(({ zone }) => zone !== 'menu'),
      firm,
    ),
    ...readStandout(answers.get('difference') ?? []),
    ...toPassage('team_skills', fromBios(profiles, SKILL, firm), firm),
    ...toPassage('team_topics', fromBios(profiles, SUBJECT, firm), firm),
  ];
}
