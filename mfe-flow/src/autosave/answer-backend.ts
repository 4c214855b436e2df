import type { Answers } from '@brandwright/questionnaire';

/** The answers, and the key of the slide that this person is on. */
export interface Progress {
  answers: Answers;
  slide: string;
}

export interface SavedProgress extends Progress {
  revision: number;
}

/** What the server holds, with what it knows of how that came about. */
export interface LatestProgress extends SavedProgress {
  /** The last revision that each of this person's tabs wrote. */
  tabs: Record<string, number>;
  restart: { revision: number; by: string } | null;
}

export interface Save extends Progress {
  tab: string;
  isRestart: boolean;
}

export interface SaveFailure {
  outcome: 'failed';
  message: string;
  /** Whether the same save could succeed later, as after a lost connection. */
  temporary: boolean;
}

export type SaveResult =
  { outcome: 'saved'; revision: number } | { outcome: 'stale'; latest: LatestProgress } | SaveFailure;

/** An answer that was changed in two places. `base` is what both began from, and `other` the one that is not shown. */
export interface Conflict {
  part: string;
  base?: unknown;
  other?: unknown;
  /** The other version is an older one from this device. Unset, it is the server's, and stays there until a choice. */
  isLeftOver?: boolean;
}

export type Choice = 'shown' | 'other' | 'both';

/** What a restart erased. */
export interface Erased extends Progress {
  erasedAt: string;
}

/** All that a tab knows, so that another can take over from it. */
export interface Draft extends Progress {
  /** What the server last acknowledged. */
  saved: SavedProgress;
  /** A save without a reply. It is repeated as it was, so there is never more than one that may have arrived. */
  sent: Save | null;
  /** Restarts that the server has not heard of, oldest first. */
  restarts: Erased[];
  conflicts: Conflict[];
}

/** Unsent work on this device. */
export interface Drafts {
  /** Names this tab's draft, and its saves. */
  tab: string;
  /** What any tab has left. The next `write` takes their place. */
  adopt(): Draft[];
  /** Null clears this tab's. */
  write(draft: Draft | null): void;
}

/** Where a store's progress goes. Nothing here rejects, and nothing waits for ever. */
export interface AnswerBackend {
  save(save: Save, baseRevision: number): Promise<SaveResult>;
  /** Null when it cannot be had. */
  load(): Promise<LatestProgress | null>;
  drafts: Drafts;
}
