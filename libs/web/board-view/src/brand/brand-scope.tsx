import { isPrimaryPale, type Styleguide } from '@brandwright/contracts';
import { clsx } from 'clsx';
import { createContext, useEffect, type ReactElement, type ReactNode } from 'react';
import { loadBrandFonts } from './brand-fonts';
import { brandVariables } from './brand-variables';
import styles from './brand.module.css';

/** Whether the firm set a primary colour so light that its text is dark, and a reversed logo would be lost on it. */
export const PalePrimary = createContext(false);

interface BrandScopeProps {
  styleguide: Styleguide;
  className?: string;
  onClick?: () => void;
  children: ReactNode;
}

/** Gives its children a brand's variables and fonts, and is the container that their layouts answer to. */
export function BrandScope({ styleguide, className, onClick, children }: BrandScopeProps): ReactElement {
  useEffect(() => loadBrandFonts(styleguide.fonts), [styleguide.fonts]);
  return (
    <div
      className={clsx(styles.scope, className)}
      style={brandVariables(styleguide)}
      data-brand={styleguide.style}
      onClick={onClick}
    >
      <PalePrimary value={isPrimaryPale(styleguide)}>{children}</PalePrimary>
    </div>
  );
}
