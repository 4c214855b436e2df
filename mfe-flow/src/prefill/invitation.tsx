import { Button } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { usePrefillView } from '../slide/use-prefill-view';
import styles from './prefill.module.css';

export function Invitation(): ReactElement {
  const [, show] = usePrefillView();
  return (
    <div className={styles.invitation}>
      <p>Have a website, a Form ADV brochure or an old bio? We can fill in part of this from them.</p>
      <Button variant="light" onClick={() => show(true)}>
        Use What I Have
      </Button>
    </div>
  );
}
