import { printedName, printedPhones, type Person, type Styleguide } from '@brandwright/contracts';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { BrandLogo } from '../brand/brand-logo';
import { PatternFill } from '../brand/brand-pictures';
import { Display, Eyebrow } from '../brand/brand-type';
import { groundForLogo } from '../brand/logo-for-ground';
import { Surface } from '../brand/surface';
import styles from './business-card.module.css';

interface BusinessCardProps {
  styleguide: Styleguide;
  side: 'front' | 'back';
  /** Unset, it is the first of the team, or the firm itself when there is nobody. */
  person?: Person;
}

function Front({ styleguide: { logos, patterns, about, style } }: { styleguide: Styleguide }): ReactElement {
  const ground = groundForLogo(logos[0], style === 'playful' ? 'paper' : 'primary');
  return (
    <Surface ground={ground} className={clsx(styles.card, styles.front)}>
      <PatternFill pattern={patterns[0]} className={styles.pattern} />
      <Surface ground={ground} className={styles.plate}>
        <BrandLogo logo={logos[0]} ground={ground} alt={about.firm_name} />
      </Surface>
    </Surface>
  );
}

function Back({ styleguide: { about, people }, person = people[0] }: Omit<BusinessCardProps, 'side'>): ReactElement {
  return (
    <Surface ground="white" className={clsx(styles.card, styles.back)}>
      <div>
        <Display className={styles.name}>{person ? printedName(person) : about.firm_name}</Display>
        <Eyebrow>{person?.title}</Eyebrow>
      </div>
      <address className={styles.contact}>
        <p>
          {[(person && printedPhones(person).join('\n')) || about.phone, person?.email, about.website]
            .filter(Boolean)
            .join('\n')}
        </p>
        <p>{person?.address || about.address}</p>
      </address>
    </Surface>
  );
}

/** One side of a business card, as wide as its parent. Use it inside a `BrandScope`. */
export function BusinessCard({ side, ...rest }: BusinessCardProps): ReactElement {
  return <div className={styles.frame}>{side === 'front' ? <Front {...rest} /> : <Back {...rest} />}</div>;
}
