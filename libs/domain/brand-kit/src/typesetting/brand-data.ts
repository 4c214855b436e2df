import { isPrimaryPale, PRINT_SIZES, type Messaging, type Styleguide } from '@brandwright/contracts';
import { colorValues } from '../color-values';
import { labeledSocials, smallPrint } from '../details';

/** What every template knows as `brand`. */
export function brandData(styleguide: Styleguide, { copy }: Messaging): object {
  const { style, about, nameParts, disclosure, colors, palette, paletteName, fonts, buttonStyle } = styleguide;
  return {
    style,
    about,
    nameParts,
    socials: labeledSocials(styleguide.socials),
    disclosure,
    smallPrint: { card: smallPrint(styleguide, 'card'), letterhead: smallPrint(styleguide, 'letterhead') },
    print: PRINT_SIZES,
    colors,
    primaryIsPale: isPrimaryPale(styleguide),
    palette: { ...palette, name: paletteName, swatches: palette.swatches.map(colorValues) },
    fonts,
    buttonStyle,
    copy,
  };
}
