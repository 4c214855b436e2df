import { request, useAction, type Action } from '@brandwright/api-client';
import { useBrandPath } from '@brandwright/auth';
import type { Board } from '@brandwright/contracts';
import { useNavigate } from '@brandwright/ui';
import isEqual from 'fast-deep-equal';
import type { AnswerStore } from '../autosave/answer-store';
import { readComments, written } from './comments';
import { offers } from './use-boards';

const UNSAVED = 'Your latest changes are not saved yet. Check your connection, then try again.';
const OUTDATED = 'Your answers were changed elsewhere, so we have brought this board up to date.';
const REDESIGNED = 'The look of this board has just been changed elsewhere.';
const REWRITTEN = 'The copy on this board has just changed.';

/** What is new on the board that has taken this one's place, be it a model's copy or a colleague's change. */
function newsOf({ styleguide, messaging }: Board, boards: Board[]): string | undefined {
  const offered = boards.find((stored) => stored.styleguide.style === styleguide.style);
  if (offered && !isEqual(offered.styleguide, styleguide)) return REDESIGNED;
  return offered && !isEqual(offered.messaging.copy, messaging.copy) ? REWRITTEN : undefined;
}

/** Submits a board, exactly as shown, with the firm's comments on it. Then opens the brand. */
export function useSubmitBoard(store: AnswerStore, onSubmitted: () => void): Action<Board> {
  const navigate = useNavigate();
  const brandPath = useBrandPath();
  return useAction(
    async (board: Board) => {
      const { id, brandId, attribute } = board;
      const params = { brandId };
      if (!(await store.flush())) throw new Error(UNSAVED);
      const { boards, stale } = await request('GET /v1/brands/:brandId/boards', { params });
      const news = stale ? OUTDATED : newsOf(board, boards);
      if (news) {
        await offers.reload(brandId);
        throw new Error(`${news} Please look it over, then submit it again.`);
      }
      const { general = '', ...feedback } = written(readComments(store.getState().answers, attribute));
      await request('POST /v1/brands/:brandId/submit', {
        params,
        body: { board_id: id, attribute, styleboard: { feedback, revision_status: { comments: general } } },
      });
      onSubmitted();
      await navigate(brandPath(`/brands/${brandId}`), { replace: true });
    },
    { inline: true },
  );
}
