import {
  createContext,
  use,
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  type ReactElement,
  type ReactNode,
} from 'react';
import { declareWork, type Work } from './work';

const Scopes = createContext<readonly string[]>([]);

/** A part of the page that can close on its own. `leave(close, {scope: id})` asks about the work inside it alone. */
export function WorkScope({ id, children }: { id: string; children: ReactNode }): ReactElement {
  const outer = use(Scopes);
  return <Scopes value={useMemo(() => [...outer, id], [outer, id])}>{children}</Scopes>;
}

/** While `isUnsaved`, the user is asked before a link, Back, a reload, a sign-out or a closing modal drops the work. */
export function useUnsavedWork(isUnsaved: boolean, { discard, isKept }: Pick<Work, 'discard' | 'isKept'>): void {
  const key = useId();
  const scopes = use(Scopes);
  const onDiscard = useEffectEvent(() => discard?.());
  useEffect(() => {
    if (!isUnsaved) return;
    declareWork(key, { isUnsaved: () => true, discard: () => onDiscard(), isKept, scopes });
    return () => declareWork(key, null);
  }, [isUnsaved, isKept, key, scopes]);
}
