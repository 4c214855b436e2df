import type { Board } from '@brandwright/contracts';
import { ApiError } from './call';
import { request } from './request';

/** The board that is on offer now in this one's style. */
export async function fetchOffered({ brandId, styleguide }: Board): Promise<Board | undefined> {
  const { boards } = await request('GET /v1/brands/:brandId/boards', { params: { brandId } });
  return boards.find((one) => one.styleguide.style === styleguide.style);
}

/**
 * Gives `show` the board that a change led to. If the change clashed with somebody else's, or the board is so old that
 * it is gone, `show` gets the present board before the refusal is thrown. Sent again from there, the change is taken.
 */
export async function changeBoard(board: Board, change: Promise<Board>, show: (board: Board) => void): Promise<Board> {
  try {
    const changed = await change;
    show(changed);
    return changed;
  } catch (error) {
    if (!(error instanceof ApiError) || !['board_changed', 'not_found'].includes(error.code)) throw error;
    const offered = await fetchOffered(board);
    if (!offered || offered.id === board.id) throw error;
    show(offered);
    if (error.code === 'board_changed') throw error;
    throw new Error('This board has changed a lot since you opened it. Look it over, and try again.', { cause: error });
  }
}
