import { ASSURED_TONES } from './assured';
import { LIVELY_TONES } from './lively';
import { PLAIN_TONES } from './plain';
import { WARM_TONES } from './warm';
import type { ToneWording } from './wording';

export const TONES: Record<string, ToneWording> = { ...ASSURED_TONES, ...WARM_TONES, ...PLAIN_TONES, ...LIVELY_TONES };

/** For a firm that chose no tone. */
export const DEFAULT_TONES = [
  { key: 'simple', label: 'Simple' },
  { key: 'patient', label: 'Patient' },
  { key: 'practical', label: 'Practical' },
];
