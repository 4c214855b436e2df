import { useEffect, useState } from 'react';
import { DEMO, FIRST_SLIDE } from '../slide/landmarks';
import type { AnswerBackend } from './answer-backend';
import { AnswerStore } from './answer-store';
import { cleanDraft } from './draft';

const NOWHERE: AnswerBackend = {
  save: async (_save, baseRevision) => ({ outcome: 'saved', revision: baseRevision + 1 }),
  load: async () => null,
  drafts: { tab: DEMO, adopt: () => [], write: () => undefined },
};

const createStore = (): AnswerStore =>
  new AnswerStore(cleanDraft({ answers: {}, slide: FIRST_SLIDE, revision: 0 }), NOWHERE);

let shared: AnswerStore | null = null;
let holders = 0;

/** The demo's answers, which the page and its team modal share. They live in memory, and go when the demo is left. */
export function useDemoStore(): AnswerStore {
  const [store] = useState(() => (shared ??= createStore()));
  useEffect(() => {
    holders++;
    return () => {
      if (--holders === 0) shared = null;
    };
  }, []);
  return store;
}
