import { cleanText, LINK_KEYS, LINK_LABELS, officeLabel, type Attribute } from '@brandwright/contracts';
import { SOCIAL_NETWORKS } from '../options/social-networks';
import { SECTIONS } from '../slides/sections';
import type { Slide } from '../slides/slide';
import { cleanAbout, type AboutField } from './about';
import { readLinks } from './firm-links';
import { readOffices } from './offices';
import { readPeople } from './people';
import { asRecord, asString, readEntries, type Answers } from './read';
import { scoreAttributes } from './scoring';
import { readChosen } from './selection';
import { visibleSlides } from './visibility';
import { readWritten } from './written';

/** One question with its answer in words. An unanswered question has an empty answer. */
export interface SummarizedAnswer {
  slide: string;
  question: string;
  answer: string;
}

/** The answers in words, for people and for writers. */
export interface AnswerSummary {
  about: Record<AboutField, string>;
  /** Every visible question. */
  answers: SummarizedAnswer[];
  /** The answered questions that are material for the firm's copy. */
  messagingAnswers: SummarizedAnswer[];
  attributes: Record<Attribute, number>;
}

function labelled(label: string, value: unknown): string {
  const text = cleanText(asString(value));
  return text && `${label}: ${text}`;
}

function answerLines(answers: Answers, slide: Slide): string[] | null {
  switch (slide.kind) {
    case 'text':
    case 'inputs':
      return readWritten(answers, slide);
    case 'choice':
      return [
        readChosen(answers, slide)
          .map(({ label }) => label)
          .join(', '),
      ];
    case 'existing_assets': {
      const { slogan, designElements } = asRecord(answers.existing_assets);
      return [labelled('Slogan', slogan), labelled('Design elements', designElements)];
    }
    case 'socials': {
      const profiles = readEntries(answers.socials);
      return SOCIAL_NETWORKS.map(({ key, label }) =>
        labelled(label, profiles.find((entry) => entry.key === key)?.value),
      );
    }
    case 'firm_name':
      return [cleanAbout(answers).firm_name];
    case 'about':
      return [
        ...Object.values(cleanAbout(answers)),
        labelled('Other offices', readOffices(answers).slice(1).map(officeLabel).join('; ')),
        ...LINK_KEYS.map((key) => labelled(LINK_LABELS[key], readLinks(answers)[key].trim())),
        labelled(
          'Team',
          readPeople(answers)
            .map(({ name }) => name)
            .filter(Boolean)
            .join(', '),
        ),
      ];
    default:
      return null;
  }
}

/** The answers in words, with the scores that they give. */
export function summarizeAnswers(stored: Answers): AnswerSummary {
  const answers = asRecord(stored);
  const summarize = (slides: readonly Slide[]): SummarizedAnswer[] =>
    slides.flatMap((slide) => {
      const lines = answerLines(answers, slide);
      return lines ? [{ slide: slide.key, question: slide.title, answer: lines.filter(Boolean).join('\n') }] : [];
    });
  const visible = visibleSlides(answers);
  const forMessaging = SECTIONS.filter((section) => section.informsMessaging).flatMap((section) => section.slides);
  return {
    about: cleanAbout(answers),
    answers: summarize(visible),
    messagingAnswers: summarize(visible.filter((slide) => forMessaging.includes(slide))).filter(({ answer }) => answer),
    attributes: scoreAttributes(answers),
  };
}
