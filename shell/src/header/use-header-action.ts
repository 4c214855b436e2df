import { useAction } from '@brandwright/api-client';

/** Runs a header action one at a time, and reports its failure in a toast. */
export function useHeaderAction(action: () => Promise<void>): () => void {
  const { mutate, isPending } = useAction(action);
  return () => {
    if (!isPending) mutate();
  };
}
