import { STYLES, type Brief, type Passage, type Style } from '@brandwright/contracts';
import {
  checkProposals,
  composePassages,
  gatherExcerpts,
  readFacts,
  recompose,
  reviewDrafts,
  toDossier,
} from '@brandwright/copywriter';
import { toBrief } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { serveTasks } from '@brandwright/runtime/process-pool';

/** All three styles at once, since reading the brief is much of the work. */
function compose({ brief, websiteCopy }: { brief: Brief; websiteCopy: boolean }): Record<Style, Passage[]> {
  const drafts = STYLES.map((style) => [style, composePassages(brief, { style, websiteCopy })]);
  return Object.fromEntries(drafts);
}

const tasks = {
  compose,
  readFacts: (brief: Brief) => readFacts(brief),
  recompose: (order: Parameters<typeof recompose>) => recompose(...order),
  dossier: (brief: Brief) => toDossier(brief, readFacts(brief)),
  review: (order: Parameters<typeof reviewDrafts>) => reviewDrafts(...order),
  excerpts: (brief: Brief) => gatherExcerpts(brief, readFacts(brief)),
  checkProposals: (order: Parameters<typeof checkProposals>) => checkProposals(...order),
  warm: (_nothing: undefined): void => {
    compose({ brief: toBrief(SAMPLE_ANSWERS.harborAndPine), websiteCopy: false });
  },
};

export type ComposeTasks = typeof tasks;

serveTasks(tasks);
