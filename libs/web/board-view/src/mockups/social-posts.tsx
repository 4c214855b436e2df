import type { ReactElement } from 'react';
import type { BrandContent } from '../brand/brand-content';
import { BrandLogo } from '../brand/brand-logo';
import { Backdrop, PatternFill } from '../brand/brand-pictures';
import { Display } from '../brand/brand-type';
import { groundForLogo, type Ground } from '../brand/logo-for-ground';
import { Surface } from '../brand/surface';
import styles from './social-posts.module.css';

const GROUNDS: Ground[] = ['primary', 'white', 'primary'];

/** The first launch posts as square pictures, side by side where there is room. Use it inside a `BrandScope`. */
export function SocialPosts({ styleguide: { logos, images, patterns }, messaging }: BrandContent): ReactElement {
  // The pattern of the firm's symbol, where it has one, is the last.
  const ownPattern = patterns.findLast(({ ground }) => ground === 'dark');
  return (
    <ul className={styles.posts}>
      {messaging.copy.launchPosts.slice(0, GROUNDS.length).map(({ headline }, index) => {
        const ground = groundForLogo(logos[0], GROUNDS[index] ?? 'white');
        return (
          <li key={index}>
            <Surface ground={ground} className={styles.post} data-pattern={index === 2 || undefined}>
              {index === 2 ? (
                <PatternFill pattern={ownPattern} className={styles.picture} />
              ) : (
                <Backdrop image={images[index + 2]} className={styles.picture} />
              )}
              <Surface ground={ground} className={styles.words}>
                <Display>{headline}</Display>
                <BrandLogo logo={logos[0]} ground={ground} arrangement="mark" alt="" />
              </Surface>
            </Surface>
          </li>
        );
      })}
    </ul>
  );
}
