import { createStore, useStore } from '@brandwright/ui';
import { useEffect, useRef } from 'react';

/** What the header shows inside the flow. */
export interface FlowControls {
  saving: boolean;
  /** Shows Back to Summary. */
  quickToEnd: boolean;
  /** Shows Restart. */
  canRestart: boolean;
  onBackToSummary: () => void;
  /** Called once the user has confirmed: the header asks. */
  onRestart: () => void;
}

const controls = createStore<FlowControls | null>(null);

/** Tells the header about the flow for as long as the calling component is shown. The functions need not be stable. */
export function usePublishFlow(flow: FlowControls): void {
  const latest = useRef(flow);
  useEffect(() => {
    latest.current = flow;
  });

  const { saving, quickToEnd, canRestart } = flow;
  useEffect(() => {
    controls.set(() => ({
      saving,
      quickToEnd,
      canRestart,
      onBackToSummary: () => latest.current.onBackToSummary(),
      onRestart: () => latest.current.onRestart(),
    }));
    return () => controls.set(() => null);
  }, [saving, quickToEnd, canRestart]);
}

/** What the flow last published, or null when it is not shown. */
export function useFlowControls(): FlowControls | null {
  return useStore(controls);
}
