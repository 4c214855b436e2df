import { toast } from '@brandwright/toast';
import { useMutation, type UseMutationResult } from '@brandwright/ui';
import { refreshed } from './cache';

/** Something that a user sets off: `mutate` runs it. */
export type Action<Input = void, Result = unknown> = UseMutationResult<Result, Error, Input>;

interface ActionOptions {
  /** The screen shows `error` itself. Otherwise a failure is a toast. */
  inline?: boolean;
  /** Runs with the same name wait for one another. */
  queue?: string;
}

/** Follows an action. It is pending until the screens show what it changed, so it cannot be set off twice on old data. */
export function useAction<Input = void, Result = unknown>(
  run: (input: Input) => Promise<Result>,
  { inline, queue }: ActionOptions = {},
): Action<Input, Result> {
  return useMutation({
    mutationFn: (input: Input) => run(input).finally(refreshed),
    onError: (error) => inline || toast.error(error.message),
    scope: queue ? { id: queue } : undefined,
  });
}
