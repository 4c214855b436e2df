import { readFileSync } from 'node:fs';
import type { BrandIcon, Chosen, Colors, Style } from '@brandwright/contracts';
import { GRAPHIC_CONTRAST, legibleOn, mix, WHITE } from '../color/color-math';
import { memory } from '../memory';
import { packageFilePath } from '../package-file';
import type { DrawingStore } from '../svg/drawing-store';
import { drawing, path, type Drawing } from '../svg/markup';

const FEWEST_ICONS = 6;
const ICON_SIZE = { width: 256, height: 256 };

/** The Phosphor icon for each service. */
const SERVICE_ICONS = new Map(
  Object.entries({
    retirement: 'sun-horizon',
    investment: 'chart-line-up',
    tax: 'receipt',
    estate: 'scroll',
    insurance: 'umbrella',
    education: 'graduation-cap',
    business_succession: 'storefront',
    charitable: 'hand-heart',
    cash_flow: 'wallet',
    equity_compensation: 'certificate',
    divorce: 'scales',
    elder_care: 'heartbeat',
    special_needs: 'users-four',
  }),
);
const OTHER_SERVICE_ICON = 'sparkle';

/** These fill a short set, and name no service that the firm may not offer. */
const GENERAL_ICONS = [
  { key: 'planning', label: 'Planning', icon: 'compass' },
  { key: 'conversations', label: 'Conversations', icon: 'chats-circle' },
  { key: 'meetings', label: 'Meetings', icon: 'calendar-check' },
  { key: 'team', label: 'People', icon: 'users-three' },
  { key: 'goals', label: 'Goals', icon: 'flag' },
  { key: 'resources', label: 'Resources', icon: 'book-open' },
];

const WEIGHTS: Record<Style, string> = { traditional: 'light', modern: 'regular', playful: 'duotone' };

const sources = memory<string>(100);

function drawIcon(icon: string, weight: string, colors: Colors): Drawing {
  const file = `@phosphor-icons/core/assets/${weight}/${icon}${weight === 'regular' ? '' : `-${weight}`}.svg`;
  const source = sources(file, () => readFileSync(packageFilePath(file), 'utf8'));
  const ink = legibleOn(WHITE, colors.primaryColor, GRAPHIC_CONTRAST);
  const wash = mix(colors.accentColor1, WHITE, 0.35);
  const paths = [...source.matchAll(/<path d="([^"]+)"( opacity)?/g)];
  return drawing(ICON_SIZE, paths.map(([, data = '', isWash]) => path(data, isWash ? wash : ink)).join(''));
}

/** An icon for each of the firm's services, in the style's line weight, for light grounds. */
export function designIcons(services: Chosen[], style: Style, colors: Colors, store: DrawingStore): BrandIcon[] {
  const own = services.map(({ key, label }) => ({ key, label, icon: SERVICE_ICONS.get(key) ?? OTHER_SERVICE_ICON }));
  return [...own, ...GENERAL_ICONS].slice(0, Math.max(own.length, FEWEST_ICONS)).map(({ key, label, icon }) => ({
    key,
    label,
    ...store.add(`icon-${icon}`, drawIcon(icon, WEIGHTS[style], colors)).svg,
  }));
}
