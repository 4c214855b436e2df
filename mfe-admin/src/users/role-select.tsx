import { ROLE_LABELS, type Role } from '@brandwright/contracts';
import type { FormState } from '@brandwright/form';
import { NativeSelect } from '@brandwright/ui';
import type { ReactElement } from 'react';

const SUMMARIES: Record<Role, string> = {
  superuser: 'Manages every firm, publishes brands and can impersonate.',
  tenant_admin: 'Manages every firm and its users.',
  owner: "Manages the firm's team and settings, and edits its brand and people.",
  admin: "Manages the firm's team and settings, and edits its brand.",
  editor: 'Edits the brand and its people.',
  viewer: 'Sees the brand and downloads its files.',
};

interface RoleSelectProps {
  roles: Role[];
  form: Pick<FormState<{ type: Role }>, 'values' | 'field'>;
}

export function RoleSelect({ roles, form }: RoleSelectProps): ReactElement {
  return (
    <NativeSelect
      {...form.field('type')}
      description={SUMMARIES[form.values.type]}
      data={roles.map((role) => ({ value: role, label: ROLE_LABELS[role] }))}
    />
  );
}
