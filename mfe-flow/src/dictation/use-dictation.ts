import { useEffect, useRef, useState } from 'react';
import { openMicrophone } from './microphone';

export interface WordHandlers {
  /** The words still being heard. Each call replaces the last. */
  onInterim(text: string): void;
  /** Finished words, to add to the answer. They replace the interim ones, and one recording may bring several. */
  onFinal(text: string): void;
}

export type DictationState =
  | { phase: 'idle' | 'listening' | 'finishing' }
  | { phase: 'starting'; percent?: number }
  | { phase: 'stopped'; problem?: string };

export function useDictation(handlers: WordHandlers): { state: DictationState; start(): void; stop(): void } {
  const [state, setState] = useState<DictationState>({ phase: 'idle' });
  const latest = useRef(handlers);
  const stopper = useRef<() => void>(undefined);
  useEffect(() => {
    latest.current = handlers;
  });
  // Leaving the slide turns the microphone off. The last words still reach the answer that they were spoken for.
  useEffect(() => () => stopper.current?.(), []);

  async function start(): Promise<void> {
    let isCancelled = false;
    stopper.current = () => {
      isCancelled = true;
      setState({ phase: 'idle' });
    };
    setState({ phase: 'starting' });
    try {
      // socket.io is fetched only by those who dictate.
      const { dictate } = await import('./dictate').catch(() => {
        throw new Error('Dictation could not be loaded. Check your connection and try again.');
      });
      const microphone = await openMicrophone();
      if (isCancelled) return microphone.stop();
      stopper.current = dictate(microphone, {
        onProgress: (percent) => setState({ phase: 'starting', percent }),
        onListening: () => setState({ phase: 'listening' }),
        onInterim: (text) => latest.current.onInterim(text),
        onFinal: (text) => latest.current.onFinal(text),
        onStopped: (problem) => setState({ phase: 'stopped', problem }),
      });
    } catch (error) {
      if (!isCancelled) setState({ phase: 'stopped', problem: (error as Error).message });
    }
  }

  function stop(): void {
    setState({ phase: 'finishing' });
    stopper.current?.();
  }

  return { state, start: () => void start(), stop };
}
