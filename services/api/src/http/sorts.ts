import type { Sort } from '@brandwright/contracts';

/** How `findPage` gives each order of firms or people. */
export const SORTS = {
  newest: { by: 'createdAt', direction: 'DESC' },
  oldest: { by: 'createdAt', direction: 'ASC' },
  name: { by: 'sortName', direction: 'ASC' },
  name_descending: { by: 'sortName', direction: 'DESC' },
} as const satisfies Record<Sort, object>;
