import { STYLES, type Brief, type Style } from '@brandwright/contracts';
import {
  composePassages,
  leadingStyle,
  planRequests,
  readFacts,
  reviewDrafts,
  toDossier,
} from '@brandwright/copywriter';
import { serveTasks } from '@brandwright/runtime/process-pool';

const tasks = {
  compose: ({ brief, style }: { brief: Brief; style: Style }) => composePassages(brief, { style, websiteCopy: true }),
  /** Every request of a draft, the first board's first. */
  plan: ({ brief, websiteCopy }: { brief: Brief; websiteCopy: boolean }) => {
    const dossier = toDossier(brief, readFacts(brief));
    const steps = [...new Set([leadingStyle(brief), ...STYLES])].flatMap((style) =>
      planRequests(dossier, composePassages(brief, { style, websiteCopy })).map((slots) => ({ style, slots })),
    );
    return { dossier, steps };
  },
  review: (order: Parameters<typeof reviewDrafts>) => reviewDrafts(...order),
};

export type CopywriterTasks = typeof tasks;

serveTasks(tasks);
