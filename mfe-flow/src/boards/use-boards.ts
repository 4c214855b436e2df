import { createLoader, request } from '@brandwright/api-client';
import type { Board } from '@brandwright/contracts';
import type { UseQueryResult } from '@brandwright/ui';
import { useEffect, useRef } from 'react';
import type { AnswerStore } from '../autosave/answer-store';
import { useAnswerState } from '../autosave/use-brand-answers';

export interface Offer {
  boards: Board[];
  /** Whether the brand had no boards before these. */
  areFirst: boolean;
}

export const offers = createLoader(async (brandId: string): Promise<Offer> => {
  const params = { brandId };
  const stored = await request('GET /v1/brands/:brandId/boards', { params });
  const areFirst = stored.boards.length === 0;
  if (!areFirst && !stored.stale) return { boards: stored.boards, areFirst };
  const { boards } = await request('POST /v1/brands/:brandId/boards', { params, body: {} });
  return { boards, areFirst };
});

/** The brand's three boards, made or brought up to date when they do not match the saved answers. */
export const useBoards: (brandId: string) => UseQueryResult<Offer> = offers.useData;

/** Shows a changed board in the place of the one of its style. */
export function replaceBoard(changed: Board): void {
  const replace = (board: Board): Board => (board.styleguide.style === changed.styleguide.style ? changed : board);
  offers.replace(changed.brandId, (offer) => offer && { ...offer, boards: offer.boards.map(replace) });
}

/** Starts over with three other boards. */
export async function makeNewBoards(brandId: string): Promise<void> {
  const { boards } = await request('POST /v1/brands/:brandId/boards', {
    params: { brandId },
    body: { seed: Date.now() },
  });
  offers.replace(brandId, () => ({ boards, areFirst: false }));
}

/** Returns to the three before these. */
export async function restoreBoards(brandId: string): Promise<void> {
  const { boards } = await request('POST /v1/brands/:brandId/boards/previous', { params: { brandId } });
  offers.replace(brandId, () => ({ boards, areFirst: false }));
}

/** Loads the boards again once a change of the answers is saved: by the team modal, or merged from another tab. */
export function useBoardsFollowAnswers(brandId: string, store: AnswerStore): void {
  const { answers, unsaved } = useAnswerState(store);
  const substance = JSON.stringify({ ...answers, feedback: undefined });
  const shown = useRef(unsaved ? null : substance);
  useEffect(() => {
    if (unsaved || substance === shown.current) return;
    shown.current = substance;
    void offers.reload(brandId);
  }, [brandId, substance, unsaved]);
}
