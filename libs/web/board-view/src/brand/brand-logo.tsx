import { WHOLE, type Logo } from '@brandwright/contracts';
import { use, type ReactElement } from 'react';
import { PalePrimary } from './brand-scope';
import type { StyleVariables } from './brand-variables';
import styles from './brand.module.css';
import { logoForGround, type Ground, type LogoForm } from './logo-for-ground';

interface BrandLogoProps extends LogoForm {
  logo: Logo | undefined;
  ground: Ground;
  alt: string;
}

/** A logo that is visible on `ground`. Wide or square, it covers about the area of a square of `--logo-size`. */
export function BrandLogo({ logo, ground, alt, ...form }: BrandLogoProps): ReactElement | null {
  if (!logo) return null;
  const coloring = form.coloring ?? (ground === 'primary' && use(PalePrimary) ? 'black' : undefined);
  const { url, width, height, plate, crop } = logoForGround(logo, ground, { ...form, coloring });
  const part = crop ?? WHOLE;
  const aspect = (width * part.width) / (height * part.height);
  const style: StyleVariables = { '--logo-stretch': Math.min(aspect, Math.sqrt(aspect)) };
  return (
    <span className={styles.logo} style={style} data-plate={plate}>
      {crop ? (
        <svg
          viewBox={[crop.left * width, crop.top * height, crop.width * width, crop.height * height].join(' ')}
          role="img"
          aria-label={alt}
          aria-hidden={!alt}
        >
          <image href={url} width={width} height={height} />
        </svg>
      ) : (
        <img src={url} width={width} height={height} alt={alt} />
      )}
    </span>
  );
}
