import { AVIATION } from './aviation';
import { CARE } from './care';
import { COMMUNITIES } from './communities';
import { CONVICTIONS } from './convictions';
import { EDUCATION } from './education';
import { ENTERPRISE } from './enterprise';
import { FAMILIES } from './families';
import { FIELD_WORK } from './field-work';
import { FRESH_STARTS } from './fresh-starts';
import { GROWERS_AND_MAKERS } from './growers-and-makers';
import { HEALTH_AND_RECOVERY } from './health-and-recovery';
import { IDENTITY_AND_HERITAGE } from './identity-and-heritage';
import { LAND } from './land';
import { LOCAL_BUSINESSES } from './local-businesses';
import { MARITIME } from './maritime';
import { MEDICINE } from './medicine';
import type { Niche } from './niche';
import { ORGANIZATIONS } from './organizations';
import { OWNERS } from './owners';
import { PARENTS } from './parents';
import { PERFORMANCE } from './performance';
import { PROFESSIONS } from './professions';
import { PUBLIC_SERVICE } from './public-service';
import { RAISING_CHILDREN } from './raising-children';
import { RETIREMENT } from './retirement';
import { SCIENCE } from './science';
import { STAGE_AND_SCREEN } from './stage-and-screen';
import { TEACHING_AND_DESIGN } from './teaching-and-design';
import { TECHNOLOGY } from './technology';
import { TRADES } from './trades';
import { TRANSITIONS } from './transitions';
import { TRANSPORT } from './transport';
import { TRAVEL_AND_HOSPITALITY } from './travel-and-hospitality';

export const NICHES: readonly Niche[] = [
  ...AVIATION,
  ...CARE,
  ...COMMUNITIES,
  ...CONVICTIONS,
  ...EDUCATION,
  ...ENTERPRISE,
  ...FAMILIES,
  ...FIELD_WORK,
  ...FRESH_STARTS,
  ...GROWERS_AND_MAKERS,
  ...HEALTH_AND_RECOVERY,
  ...IDENTITY_AND_HERITAGE,
  ...LAND,
  ...LOCAL_BUSINESSES,
  ...MARITIME,
  ...MEDICINE,
  ...ORGANIZATIONS,
  ...OWNERS,
  ...PARENTS,
  ...PERFORMANCE,
  ...PROFESSIONS,
  ...PUBLIC_SERVICE,
  ...RAISING_CHILDREN,
  ...RETIREMENT,
  ...SCIENCE,
  ...STAGE_AND_SCREEN,
  ...TEACHING_AND_DESIGN,
  ...TECHNOLOGY,
  ...TRADES,
  ...TRANSITIONS,
  ...TRANSPORT,
  ...TRAVEL_AND_HOSPITALITY,
];
