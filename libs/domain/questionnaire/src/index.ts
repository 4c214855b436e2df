export { summarizeAnswers, type AnswerSummary, type SummarizedAnswer } from './answers/summary';
export { answerLength, findProblems, problemWith, selectionRule, type Problem } from './answers/problems';
export {
  asArray,
  asRecord,
  asString,
  readEntries,
  readFile,
  storedKey,
  type Answers,
  type Entry,
} from './answers/read';
export { ABOUT_CAPTIONS, readAbout, withAbout, type AboutField } from './answers/about';
export { CORRECTION_LIMITS, readCorrections } from './answers/corrections';
export { readLinks, withLink } from './answers/firm-links';
export { readOffices, withOffices } from './answers/offices';
export type { Identity } from './answers/person-ids';
export {
  isPersonComplete,
  readPeople,
  REQUIRED_PERSON_FIELDS,
  withRecognizedIds,
  type PersonAnswer,
} from './answers/people';
export { restoreAnswers } from './answers/restore';
export { scoreAttributes } from './answers/scoring';
export { blockingOption, OTHER_KEY, readSelection, withSelection } from './answers/selection';
export { findSlide, visibleSlides } from './answers/visibility';
export { socialUrl, websiteUrl } from './brief/links';
export { toBrief } from './brief/to-brief';
export type { Option } from './options/option';
export { SOCIAL_NETWORKS, type SocialNetwork } from './options/social-networks';
export { acceptOffers, toOffers, type Offer } from './prefill/offers';
export { nextNeeded, workLeft, type WorkLeft } from './prefill/short-way';
export { isSamePerson } from './prefill/suggested-people';
export { countLines } from './print/card-fit';
export { cardProblem, findPrintProblems } from './print/print-problems';
export { scriptProblem } from './print/scripts';
export { SECTIONS, SLIDES } from './slides/sections';
export type * from './slides/slide';
export { questionnaireVersion } from './slides/version';
export { readInputs } from './answers/written';
export { followDetails, withDetails } from './details/change-details';
export { detailsProblem } from './details/details-problem';
export { briefDetails, detailsAsAnswers, readDetails } from './details/firm-details';
export { contactMoves, followOffices, officeOf, relocated } from './details/follow-offices';
export { followMoves } from './details/moves';
