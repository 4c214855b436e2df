import { useCall } from '@brandwright/api-client';
import { Button, Loader, Progress } from '@brandwright/ui';
import { MicrophoneIcon } from '@phosphor-icons/react/Microphone';
import { useId, useState, type ReactElement } from 'react';
import styles from './dictation-button.module.css';
import { findRecordingObstacle } from './microphone';
import { useDictation, type DictationState } from './use-dictation';
import { useSpokenWords, type DictationTarget } from './use-spoken-words';

const LABELS: Record<DictationState['phase'], string> = {
  idle: 'Dictate',
  starting: 'Cancel Dictation',
  listening: 'Stop Dictating',
  finishing: 'Finishing…',
  stopped: 'Dictate',
};

function describe(state: DictationState): string {
  if (state.phase === 'listening') return 'Listening. Speak as you would to a client.';
  if (state.phase === 'stopped') return state.problem ?? '';
  if (state.phase !== 'starting') return '';
  return (state.percent ?? 100) < 100
    ? 'Fetching the speech model. This happens only once.'
    : 'Getting ready to listen…';
}

export function DictationButton(target: DictationTarget): ReactElement {
  const { state, start, stop } = useDictation(useSpokenWords(target));
  const { data } = useCall('GET /v1/dictation', {}, { staleTime: 300_000 });
  // Said when the button is pressed, so that those who only type are not told on every slide.
  const [hasTried, setHasTried] = useState(false);
  const statusId = useId();
  const { phase } = state;
  const obstacle = data?.reason ?? findRecordingObstacle();
  const isWaiting = phase === 'starting' || phase === 'finishing';

  function press(): void {
    if (phase === 'starting' || phase === 'listening') stop();
    else if (obstacle) setHasTried(true);
    else if (phase !== 'finishing') start();
  }

  return (
    <div className={styles.dictation}>
      <Button
        variant={phase === 'listening' ? 'light' : 'subtle'}
        color={phase === 'listening' ? undefined : 'gray'}
        aria-describedby={statusId}
        title={obstacle}
        leftSection={
          isWaiting ? (
            <Loader size={16} color="currentColor" aria-hidden />
          ) : phase === 'listening' ? (
            <span className={styles.pulse} />
          ) : (
            <MicrophoneIcon size={18} aria-hidden />
          )
        }
        onClick={press}
      >
        {obstacle && phase === 'idle' ? 'Dictation Unavailable' : LABELS[phase]}
      </Button>
      <p id={statusId} role="status" className={styles.status} data-problem={phase === 'stopped' || hasTried}>
        {hasTried ? obstacle : describe(state)}
      </p>
      {state.phase === 'starting' && state.percent !== undefined && state.percent < 100 && (
        <Progress className={styles.progress} size="sm" value={state.percent} aria-label="Speech model download" />
      )}
    </div>
  );
}
