import { mayManage, STAFF, type Role } from '@brandwright/contracts';
import type { OrgRow } from '@brandwright/database';
import type { Caller } from '../access/caller';
import { forbidden } from '../http/api-error';

export function requireGrantable(caller: Caller, org: OrgRow, role: Role): void {
  if (!mayManage(caller.role, role)) throw forbidden('Your role cannot grant that role.');
  if (STAFF.includes(role) && !org.isProvider) throw forbidden(`Only the provider's own firm can have a ${role}.`);
}
