import { changeBoard, request, useAction } from '@brandwright/api-client';
import type { Board, BoardEdit } from '@brandwright/contracts';

export type BoardAction = BoardEdit | { kind: 'undo' };

export interface BoardEdits {
  /** Ignored while another is under way, since it would start from a board that is about to be replaced. */
  run: (action: BoardAction) => void;
  /** For a form, which shows the failure itself. */
  apply: (edit: BoardEdit) => Promise<unknown>;
  pending: BoardAction | undefined;
  /** What the last action did, in words. */
  outcome: string;
  error: string | undefined;
  dismissError: () => void;
}

function describe(action: BoardAction, { styleguide }: Board): string {
  if (action.kind === 'undo') return 'Undone';
  if (action.kind === 'color') return `Color set to ${action.hex.toUpperCase()}`;
  const fonts = `New type: ${styleguide.fonts.pairing}`;
  return {
    logo: 'New logo',
    'draw-logo': 'New logo',
    'replace-logo': 'New logo',
    palette: `New palette: ${styleguide.paletteName}`,
    fonts,
    pairing: fonts,
    pattern: `New pattern: ${styleguide.patterns[0]?.name}`,
    images: 'New images',
  }[action.kind === 'shuffle' ? action.part : action.kind];
}

/** Sends changes of a board to the server, one at a time. Each gives a new board. */
export function useBoardEdits(board: Board, onChange: (board: Board) => void): BoardEdits {
  const params = { boardId: board.id };
  const mutation = useAction(
    (action: BoardAction) => {
      const change =
        action.kind === 'undo'
          ? request('POST /v1/boards/:boardId/undo', { params, quiet: true })
          : request('POST /v1/boards/:boardId/change', { params, body: action, quiet: true });
      return changeBoard(board, change, onChange);
    },
    { inline: true },
  );
  return {
    run: (action) => {
      if (!mutation.isPending) mutation.mutate(action);
    },
    apply: mutation.mutateAsync,
    pending: mutation.isPending ? mutation.variables : undefined,
    outcome: mutation.data?.id === board.id && mutation.variables ? describe(mutation.variables, board) : '',
    error: mutation.error?.message,
    dismissError: () => {
      if (mutation.isError) mutation.reset();
    },
  };
}
