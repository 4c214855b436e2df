import { STYLES, type Brief, type Style } from '@brandwright/contracts';
import {
  composePassages,
  leadingStyle,
  planRequests,
  readFacts,
  reviewDrafts,
  toDossier,
  type Dossier,
  type Slot,
} from '@brandwright/copywriter';
import { serveTasks } from '@brandwright/runtime/process-pool';

interface Plan {
  key: string;
  dossier: Dossier;
  steps: { style: Style; slots: Slot[] }[];
}

/** Each step of a draft is a job of its own, and they all follow one plan. */
let latest: Plan | undefined;

/** Every request of a draft, the first board's first. */
function plan({ key, brief, websiteCopy }: { key: string; brief: Brief; websiteCopy: boolean }): Plan {
  if (latest?.key === key) return latest;
  const dossier = toDossier(brief, readFacts(brief));
  const steps = [...new Set([leadingStyle(brief), ...STYLES])].flatMap((style) =>
    planRequests(dossier, composePassages(brief, { style, websiteCopy })).map((slots) => ({ style, slots })),
  );
  return (latest = { key, dossier, steps });
}

const tasks = {
  compose: ({ brief, style }: { brief: Brief; style: Style }) => composePassages(brief, { style, websiteCopy: true }),
  plan,
  review: (order: Parameters<typeof reviewDrafts>) => reviewDrafts(...order),
};

export type CopywriterTasks = typeof tasks;

serveTasks(tasks);
