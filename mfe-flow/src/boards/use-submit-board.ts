import { request } from '@brandwright/api-client';
import { refreshFirm, useBrandPath } from '@brandwright/auth';
import type { Board, Brand } from '@brandwright/contracts';
import { useMutation, useNavigate, useQueryClient, type UseMutationResult } from '@brandwright/ui';
import isEqual from 'fast-deep-equal';
import type { AnswerStore } from '../autosave/answer-store';
import { readComments, written } from './comments';
import { offerKey } from './use-boards';

const UNSAVED = 'Your latest changes are not saved yet. Check your connection, then try again.';
const OUTDATED = 'Your answers were changed elsewhere, so we have brought this board up to date.';
const REWRITTEN = 'The copy on this board has just changed.';

/** Submits a board, exactly as shown, with the firm's comments on it. Then opens the brand. */
export function useSubmitBoard(store: AnswerStore, onSubmitted: () => void): UseMutationResult<Brand, Error, Board> {
  const navigate = useNavigate();
  const brandPath = useBrandPath();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: async ({ id, brandId, attribute, styleguide, messaging }) => {
      const params = { brandId };
      if (!(await store.flush())) throw new Error(UNSAVED);
      const { boards, stale } = await request('GET /v1/brands/:brandId/boards', { params });
      // A model's copy or a colleague's edit may have taken this board's place.
      const offered = boards.find((stored) => stored.styleguide.style === styleguide.style);
      const isRewritten = offered && !isEqual(offered.messaging.copy, messaging.copy);
      if (stale || isRewritten) {
        await queryClient.invalidateQueries({ queryKey: offerKey(brandId) });
        throw new Error(`${stale ? OUTDATED : REWRITTEN} Please look it over, then submit it again.`);
      }
      const { general = '', ...feedback } = written(readComments(store.getState().answers, attribute));
      return request('POST /v1/brands/:brandId/submit', {
        params,
        body: { board_id: id, attribute, styleboard: { feedback, revision_status: { comments: general } } },
      });
    },
    onSuccess: async (_brand, { brandId }) => {
      // Whatever other remotes have cached of this brand shows it as incomplete.
      queryClient.removeQueries({ type: 'inactive' });
      await refreshFirm();
      onSubmitted();
      await navigate(brandPath(`/brands/${brandId}`), { replace: true });
    },
  });
}
