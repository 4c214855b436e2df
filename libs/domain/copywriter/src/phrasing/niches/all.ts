import { CARE } from './care';
import { COMMUNITIES } from './communities';
import { CONVICTIONS } from './convictions';
import { EDUCATION } from './education';
import { ENTERPRISE } from './enterprise';
import { FAMILIES } from './families';
import { LAND } from './land';
import { MEDICINE } from './medicine';
import type { Niche } from './niche';
import { ORGANIZATIONS } from './organizations';
import { OWNERS } from './owners';
import { PARENTS } from './parents';
import { PERFORMANCE } from './performance';
import { PROFESSIONS } from './professions';
import { PUBLIC_SERVICE } from './public-service';
import { RETIREMENT } from './retirement';
import { TECHNOLOGY } from './technology';
import { TRADES } from './trades';
import { TRANSITIONS } from './transitions';
import { TRANSPORT } from './transport';

export const NICHES: readonly Niche[] = [
  ...CARE,
  ...COMMUNITIES,
  ...CONVICTIONS,
  ...EDUCATION,
  ...ENTERPRISE,
  ...FAMILIES,
  ...LAND,
  ...MEDICINE,
  ...ORGANIZATIONS,
  ...OWNERS,
  ...PARENTS,
  ...PERFORMANCE,
  ...PROFESSIONS,
  ...PUBLIC_SERVICE,
  ...RETIREMENT,
  ...TECHNOLOGY,
  ...TRADES,
  ...TRANSITIONS,
  ...TRANSPORT,
];
