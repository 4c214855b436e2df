import { call } from '@brandwright/api-client';
import type { Brand } from '@brandwright/contracts';
import { findSlide } from '@brandwright/questionnaire';
import type { AnswerBackend } from './answer-backend';
import { createBrandBackend, toFailure } from './brand-backend';
import { createDeviceDrafts } from './device-drafts';
import { isEmpty } from './draft';

/** These take uploads and people, which need a brand to belong to. */
const NEEDS_BRAND = ['existing_assets', 'about'];

/** Starts the firm's brand with the first answer, and from then on saves to it. */
export function createUnstartedBackend(userId: string, onStart: (brand: Brand) => void): AnswerBackend {
  const early = createDeviceDrafts('unstarted', userId);
  let started: AnswerBackend | null = null;
  return {
    async save(save, baseRevision) {
      if (!started) {
        const isLooking = isEmpty(save.answers) && !NEEDS_BRAND.includes(findSlide({}, save.slide).kind);
        if (isLooking) return { outcome: 'saved', revision: baseRevision };
        const result = await call('POST /v1/brands/start', { timeoutSeconds: 15 });
        if (result.status === 'error') return toFailure(result);
        started = createBrandBackend(result.data.id, userId, {});
        onStart(result.data);
      }
      return started.save(save, baseRevision);
    },
    load: async () => started?.load() ?? null,
    drafts: {
      ...early,
      write(draft) {
        started?.drafts.write(draft);
        early.write(started ? null : draft);
      },
    },
  };
}
