import { styleOf, type Brief, type Colors } from '@brandwright/contracts';
import { describePalette } from '../color/describe-palette';
import { paintLead, type LogoSetting } from '../logos/draw-logo';
import { polished } from '../type/polished';
import { firstAttribute } from '../recipe/leading-attributes';
import { planBoard } from './plan-board';
import { isDrawn, type LogoPlan } from '../recipe/recipe';

export interface Preview {
  svg: string;
  /** The color to show the logo on. */
  ground: string;
  colors: Colors;
}

export function planFirstLogo(brief: Brief, seed: string): { plan: LogoPlan; setting: LogoSetting } {
  const context = { seed, previousPatterns: [], avoid: [] };
  const { attribute, name, colors, logos } = planBoard(brief, firstAttribute(brief.attributes), context);
  const plan = logos.find(isDrawn);
  if (!plan) throw new RangeError('A board always has a drawn logo.');
  return { plan, setting: { name, style: styleOf(attribute), colors } };
}

/** The drawn logo and the colors that the first board would have, for answers that are still being given. */
export function previewBrand(brief: Brief, { seed }: { seed: string }): Preview {
  const firmName = polished(brief.about.firm_name) ? brief.about.firm_name : 'Your Firm';
  const { plan, setting } = planFirstLogo({ ...brief, about: { ...brief.about, firm_name: firmName } }, seed);
  const { colors } = setting;
  return { svg: paintLead(plan, setting).svg, ground: describePalette(colors).paper, colors };
}
