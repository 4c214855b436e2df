import { CHARACTER_VALUES } from './character';
import { PEOPLE_VALUES } from './people';
import type { ValueWording } from './wording';
import { WORK_VALUES } from './work';

export const VALUES: Record<string, ValueWording> = { ...CHARACTER_VALUES, ...PEOPLE_VALUES, ...WORK_VALUES };

/** For a firm that chose no values. */
export const DEFAULT_VALUES = [
  { key: 'trust', label: 'Trust' },
  { key: 'service', label: 'Service' },
  { key: 'education', label: 'Education' },
];
