import { createLoader } from '@brandwright/api-client';
import { refreshFirm, useUser } from '@brandwright/auth';
import type { Brand } from '@brandwright/contracts';
import { createStore, QueryState, useStore } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { AnswerStore } from '../autosave/answer-store';
import { createUnstartedBackend } from '../autosave/unstarted-backend';
import { handOver, useBrandAnswers } from '../autosave/use-brand-answers';
import { FIRST_SLIDE } from '../slide/landmarks';
import { Flow } from './flow';

const unstarted = createLoader(async (userId: string) => {
  const started = createStore<Brand | null>(null);
  const backend = createUnstartedBackend(userId, (brand) => {
    handOver(brand.id, store);
    started.set(() => brand);
    void refreshFirm();
  });
  const nothing = { answers: {}, slide: FIRST_SLIDE, revision: 0, tabs: {}, restart: null };
  const store = await AnswerStore.open(nothing, backend);
  return { store, started };
});

/** Keeps the brand's answers loaded, so that its modals share this page's store. */
function Shared({ brandId }: { brandId: string }): null {
  useBrandAnswers(brandId);
  return null;
}

function Slides({ store, started }: NonNullable<ReturnType<typeof unstarted.useData>['data']>): ReactElement {
  const brand = useStore(started);
  return <Flow brand={brand} store={store} banner={brand && <Shared brandId={brand.id} />} isUnstarted />;
}

/** The provider's staff mostly come to look, so their firm gets a brand only with a first answer. */
export function StaffFlow(): ReactElement {
  return <QueryState query={unstarted.useData(useUser().id)}>{(loaded) => <Slides {...loaded} />}</QueryState>;
}
