import { createLoader, request } from '@brandwright/api-client';
import { useUser } from '@brandwright/auth';
import type { Brand } from '@brandwright/contracts';
import type { UseQueryResult } from '@brandwright/ui';
import { useSyncExternalStore } from 'react';
import { AnswerStore, type AnswerState } from './answer-store';
import { createBrandBackend, readProgress } from './brand-backend';

export interface BrandAnswers {
  /** As it was when loaded. The store has the current answers. */
  brand: Brand;
  store: AnswerStore;
}

const handedOver = new Map<string, AnswerStore>();

/** Has the next load of a brand take the store that is already saving to it. */
export function handOver(brandId: string, store: AnswerStore): void {
  handedOver.set(brandId, store);
}

const brandAnswers = createLoader(async ({ brandId, userId }: { brandId: string; userId: string }) => {
  const given = handedOver.get(brandId);
  handedOver.delete(brandId);
  const brand = await request('GET /v1/brands/:brandId', { params: { brandId } });
  const saved = readProgress(brand);
  return { brand, store: given ?? (await AnswerStore.open(saved, createBrandBackend(brandId, userId, saved.answers))) };
});

/** Loads a brand's answers. The flow and its modals share one store, which lives as long as any of them is shown. */
export function useBrandAnswers(brandId: string): UseQueryResult<BrandAnswers> {
  return brandAnswers.useData({ brandId, userId: useUser().id });
}

export function useAnswerState(store: AnswerStore): AnswerState {
  return useSyncExternalStore(store.subscribe, store.getState);
}
