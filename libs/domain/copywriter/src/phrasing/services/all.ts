import { CAREER_SERVICES } from './career';
import { FAMILY_SERVICES } from './family';
import { HOUSEHOLD_SERVICES } from './household';
import { LEGACY_SERVICES } from './legacy';
import { WEALTH_SERVICES } from './wealth';
import type { ServiceWording } from './wording';

export const SERVICES: Record<string, ServiceWording> = {
  ...WEALTH_SERVICES,
  ...HOUSEHOLD_SERVICES,
  ...LEGACY_SERVICES,
  ...CAREER_SERVICES,
  ...FAMILY_SERVICES,
};
