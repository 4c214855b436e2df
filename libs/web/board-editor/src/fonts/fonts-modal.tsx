import { createLoader, request } from '@brandwright/api-client';
import { fontStack, loadBrandFonts } from '@brandwright/board-view';
import { STYLES, type Fonts, type Style } from '@brandwright/contracts';
import { QueryState } from '@brandwright/ui';
import { useEffect, useState, type ReactElement } from 'react';
import styles from '../choices.module.css';
import { EditModal, type ToolProps } from '../edit-modal';

function Specimen({ fonts, headline }: { fonts: Fonts; headline: string }): ReactElement {
  useEffect(() => loadBrandFonts(fonts), [fonts]);
  return (
    <span className={styles.specimen}>
      <span aria-hidden style={{ fontFamily: fontStack(fonts.heading), fontWeight: fonts.heading.weight }}>
        {headline}
      </span>
      <span style={{ fontFamily: fontStack(fonts.body) }}>{fonts.pairing}</span>
    </span>
  );
}

const fontSets = createLoader(({ order, names }: { order: Style[]; names: string[] }) =>
  Promise.all(
    order.map(async (attribute) => ({
      attribute,
      ...(await request('POST /v1/typography', { body: { attribute, names }, quiet: true })),
    })),
  ),
);

/** Every pairing that can draw the firm's names, of any style, the board's own style first. */
export function FontsModal({ board: { styleguide }, ...modal }: ToolProps): ReactElement {
  const [pairing, setPairing] = useState(styleguide.fonts.pairing);
  const names = [styleguide.about.firm_name, ...styleguide.people.map(({ name }) => name)];
  const order = [...new Set([styleguide.style, ...STYLES])];
  const sets = fontSets.useData({ order, names });

  return (
    <EditModal
      {...modal}
      title="Choose Fonts"
      size={860}
      edit={pairing === styleguide.fonts.pairing ? null : { kind: 'pairing', pairing }}
      applyLabel="Use These Fonts"
    >
      <QueryState query={sets} errorTitle="We could not load the fonts">
        {(loaded) => (
          <div className={styles.scroller}>
            {loaded.map(({ attribute, options }) => (
              <fieldset key={attribute} className={styles.choices}>
                <legend>{attribute}</legend>
                {options.map((fonts) => (
                  <label key={fonts.pairing} className={styles.choice}>
                    <input
                      type="radio"
                      name="pairing"
                      checked={fonts.pairing === pairing}
                      onChange={() => setPairing(fonts.pairing)}
                    />
                    <Specimen fonts={fonts} headline={styleguide.nameParts.core} />
                  </label>
                ))}
              </fieldset>
            ))}
          </div>
        )}
      </QueryState>
    </EditModal>
  );
}
