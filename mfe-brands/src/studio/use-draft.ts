import { replaceResult, useCall } from '@brandwright/api-client';
import type { Board, DraftReview, Style } from '@brandwright/contracts';
import type { UseQueryResult } from '@brandwright/ui';

export interface Draft {
  board: UseQueryResult<Board>;
  /** While it is placeholder data, it belongs to the board before the last edit. */
  review: UseQueryResult<DraftReview>;
  replace: (board: Board) => void;
}

/** The experts' draft, which is the stored board of the submitted style, with its findings and changes. */
export function useDraft(brandId: string, style: Style): Draft {
  const input = { params: { brandId } };
  const board = useCall('GET /v1/brands/:brandId/boards', input, {
    select: ({ boards }) => {
      const draft = boards.find(({ styleguide }) => styleguide.style === style);
      if (!draft) throw new Error('This brand has no draft.');
      return draft;
    },
    gcTime: 0,
  });
  const boardId = board.data?.id;
  const review = useCall('GET /v1/boards/:boardId/review', boardId ? { params: { boardId } } : null, {
    keepPrevious: true,
    gcTime: 0,
  });
  const replace = (edited: Board): void =>
    replaceResult('GET /v1/brands/:brandId/boards', input, (stored) => {
      const boards = stored?.boards.map((one) => (one.styleguide.style === style ? edited : one));
      return stored && boards && { ...stored, boards };
    });
  return { board, review, replace };
}
