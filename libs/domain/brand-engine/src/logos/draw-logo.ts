import type { Colors, Logo, LogoVariant, Style } from '@brandwright/contracts';
import type { LogoPlan } from '../recipe/recipe';
import type { Figure } from '../geometry/figure';
import { best, byKey } from '../lists';
import type { NameParts } from '../name/split-name';
import type { DrawingStore } from '../svg/drawing-store';
import type { Drawing } from '../svg/markup';
import type { Lockups } from './construction';
import { gatherMaterials } from './materials';
import { colorInks, inksFor, logoPainter } from './paint-logo';
import { LAYOUTS } from './registry';

export interface LogoSetting {
  name: NameParts;
  style: Style;
  colors: Colors;
  /** A stored symbol, which stands in for a new drawing of the plan's. */
  symbol?: Figure;
}

export const ARRANGEMENTS = ['horizontal', 'stacked', 'mark'] as const;

export function construct(
  plan: LogoPlan,
  { name, style, symbol }: LogoSetting,
): { lockups: Lockups; lead: keyof Lockups } {
  const layout = LAYOUTS[plan.layout];
  const { draw, lead = layout.lead } = byKey(layout.constructions, plan.construction);
  return { lockups: draw(gatherMaterials(plan, name, style, symbol)), lead };
}

/** The logo's main arrangement alone, in full color. */
export function paintLead(plan: LogoPlan, setting: LogoSetting): Drawing {
  const { lockups, lead } = construct(plan, setting);
  return logoPainter(lockups[lead], 'tight')(colorInks(setting.colors));
}

/** A planned logo in every arrangement and coloring. */
export function drawLogo(plan: LogoPlan, setting: LogoSetting, store: DrawingStore): Logo {
  const { layout, construction } = plan;
  const { label, hasSymbol } = LAYOUTS[layout];
  const { lockups, lead } = construct(plan, setting);
  const colorings = inksFor(setting.colors);
  const variants = ARRANGEMENTS.flatMap((arrangement) => {
    const paint = logoPainter(lockups[arrangement], arrangement === 'mark' ? 'square' : 'tight');
    return colorings.map((inks): LogoVariant => {
      const painted = paint(inks);
      const files = store.add(`logo-${layout}-${arrangement}-${inks.coloring}`, painted);
      return { arrangement, coloring: inks.coloring, ...files, width: painted.width, height: painted.height };
    });
  });
  const { arrangement, coloring, ...files } = best(variants, (variant) =>
    Number(variant.arrangement === lead && variant.coloring === 'color'),
  );
  return { label, layout, construction, symbol: hasSymbol ? plan.symbol : null, ground: 'light', ...files, variants };
}
