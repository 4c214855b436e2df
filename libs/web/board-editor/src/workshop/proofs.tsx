import type { Board, LogoSketch } from '@brandwright/contracts';
import type { ReactElement } from 'react';
import styles from './workshop.module.css';

/** A logo large, on the back of a card, in one color, and as the icon of a browser's tab. */
export function Proofs({ sketch, board: { styleguide } }: { sketch: LogoSketch; board: Board }): ReactElement {
  const { layout } = sketch.design;
  return (
    <div className={styles.proofs}>
      <div style={{ background: styleguide.palette.paper }}>
        <img src={sketch.color} alt={`${styleguide.about.firm_name} logo: ${sketch.symbol ?? layout}`} />
      </div>
      <div className={styles.card} style={{ background: sketch.ground }}>
        <img src={sketch.reversed} alt="On a card" />
      </div>
      <div>
        <img src={sketch.black} alt="In one color" />
      </div>
      <div className={styles.icons}>
        <img src={sketch.mark} width={32} height={32} alt="" />
        <img src={sketch.mark} width={16} height={16} alt="At 16 pixels" />
      </div>
    </div>
  );
}
