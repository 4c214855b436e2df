import { useEffect, useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { ErrorState, LoadingState } from './states';

const RETRY_MILLISECONDS = 4000;

export type LazyPart<Props> = ComponentType<Props> & { preload: () => Promise<void> };

/**
 * A component in a chunk of its own. Unlike `lazy`, it shows at once when preloaded, and a lost connection does not
 * take the page down with it: it loads again when the network is back. A `quiet` part shows nothing until then.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { quiet = false }: { quiet?: boolean } = {},
): LazyPart<Props> {
  let Loaded: ComponentType<Props> | undefined;

  async function preload(): Promise<void> {
    Loaded ??= await load().catch(() => undefined);
  }

  function Part(props: Props): ReactNode {
    const [attempts, setAttempts] = useState(0);
    const attempt = (): Promise<void> => preload().then(() => setAttempts((count) => count + 1));
    useEffect(() => {
      if (Loaded) return setAttempts(1);
      void attempt();
      window.addEventListener('online', attempt);
      // A quiet part has no button for trying again, and a server can be away while the network is not.
      const timer = quiet
        ? setInterval(() => (Loaded ? clearInterval(timer) : void attempt()), RETRY_MILLISECONDS)
        : undefined;
      return () => {
        window.removeEventListener('online', attempt);
        clearInterval(timer);
      };
    }, []);

    if (Loaded) return <Loaded {...props} />;
    if (quiet) return null;
    return attempts === 0 ? <LoadingState /> : <LoadFailure onRetry={attempt} />;
  }

  return Object.assign(Part, { preload });
}

function LoadFailure({ onRetry }: { onRetry: () => void }): ReactElement {
  return (
    <ErrorState
      title="We could not load this part"
      message="Check your connection. Nothing that you have written is lost."
      onRetry={onRetry}
    />
  );
}
