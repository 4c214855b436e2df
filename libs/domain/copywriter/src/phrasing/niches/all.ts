import { EDUCATION } from './education';
import { MEDICINE } from './medicine';
import type { Niche } from './niche';
import { OWNERS } from './owners';
import { RETIREMENT } from './retirement';
import { TRANSPORT } from './transport';

export const NICHES: readonly Niche[] = [...EDUCATION, ...MEDICINE, ...OWNERS, ...RETIREMENT, ...TRANSPORT];
