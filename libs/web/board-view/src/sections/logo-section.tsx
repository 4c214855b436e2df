import type { Logo } from '@brandwright/contracts';
import { use, type ReactElement, type ReactNode } from 'react';
import type { SectionContent } from '../brand/brand-content';
import { BrandLogo } from '../brand/brand-logo';
import { PalePrimary } from '../brand/brand-scope';
import type { StyleVariables } from '../brand/brand-variables';
import { Eyebrow } from '../brand/brand-type';
import { groundForLogo, mainArrangement, TONES, type Ground, type LogoForm } from '../brand/logo-for-ground';
import { SheetButton } from '../brand/sheet-button';
import { Surface } from '../brand/surface';
import styles from './logo-section.module.css';

interface Tile extends LogoForm {
  caption: string;
  ground: Ground;
}

const SMALL_SIZES = [64, 32, 16];

interface LogoTileProps extends Tile {
  logo: Logo;
  name: string;
  action?: ReactNode;
}

function LogoTile({ logo, name, caption, ground: wanted, action, ...form }: LogoTileProps): ReactElement {
  const own = groundForLogo(logo, wanted);
  // The tile keeps the tone that its caption names, even if the logo then needs a plate.
  const ground = TONES[own] === TONES[wanted] ? own : wanted;
  return (
    <Surface as="figure" ground={ground} className={styles.tile}>
      <BrandLogo logo={logo} ground={ground} alt={`${name} logo: ${caption}`} {...form} />
      <figcaption>
        <Eyebrow as="span">{caption}</Eyebrow>
        {action}
      </figcaption>
    </Surface>
  );
}

/** The small mark at the true sizes of an avatar and of a browser tab's icon. */
function SmallSizes({ logo }: { logo: Logo }): ReactElement {
  const ground = groundForLogo(logo, 'paper');
  return (
    <Surface as="figure" ground={ground} className={styles.tile}>
      <div className={styles.sizes}>
        {SMALL_SIZES.map((size) => (
          <div key={size} style={{ '--logo-size': `${size}px`, width: size } as StyleVariables}>
            <BrandLogo logo={logo} ground={ground} arrangement="mark" alt="" />
          </div>
        ))}
      </div>
      <figcaption>
        <Eyebrow as="span">{SMALL_SIZES.join(' · ')} px</Eyebrow>
      </figcaption>
    </Surface>
  );
}

function Forms({ logo, name }: { logo: Logo; name: string }): ReactElement {
  const dark = use(PalePrimary) ? 'ink' : 'primary';
  const other = mainArrangement(logo) === 'stacked' ? 'horizontal' : 'stacked';
  const shared = { logo, name };
  return (
    <>
      <div className={styles.main}>
        <LogoTile {...shared} caption="On light" ground="paper" />
        <LogoTile {...shared} caption="On dark" ground={dark} />
      </div>
      {logo.variants.length > 0 && (
        <div className={styles.variants}>
          <LogoTile {...shared} caption="Small mark" ground={dark} arrangement="mark" />
          <LogoTile {...shared} caption={other} ground="white" arrangement={other} />
          <SmallSizes logo={logo} />
          <LogoTile {...shared} caption="One color" ground="white" coloring="black" />
        </div>
      )}
      {logo.mark && (
        <div className={styles.variants} data-pair>
          <LogoTile {...shared} caption="Small mark" ground={groundForLogo(logo, dark)} arrangement="mark" />
          <SmallSizes logo={logo} />
        </div>
      )}
    </>
  );
}

/** The recommended logo on light and dark, its variants, and the other options. */
export function LogoSection({ styleguide: { logos, about }, onChooseLogo }: SectionContent): ReactElement {
  const [logo, ...options] = logos;
  return (
    <Surface ground="white">
      {logo && <Forms logo={logo} name={about.firm_name} />}
      <div className={styles.options}>
        {options.map((option, index) => (
          <LogoTile
            key={index}
            logo={option}
            name={about.firm_name}
            ground="white"
            caption={`Option ${index + 2} · ${option.label}`}
            action={
              onChooseLogo && (
                <SheetButton label={`Use This Logo: option ${index + 2}`} onClick={() => onChooseLogo(index + 1)}>
                  Use This Logo
                </SheetButton>
              )
            }
          />
        ))}
      </div>
    </Surface>
  );
}
