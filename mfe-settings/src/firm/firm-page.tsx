import { request } from '@brandwright/api-client';
import { LIMITS, type Org } from '@brandwright/contracts';
import { useForm } from '@brandwright/form';
import { toast } from '@brandwright/toast';
import { Button, formatDate, Group, TextInput } from '@brandwright/ui';
import { DownloadSimpleIcon } from '@phosphor-icons/react/DownloadSimple';
import type { ReactElement } from 'react';
import { SettingsCard } from '../components/settings-card';

export function FirmPage({ firm }: { firm: Org }): ReactElement {
  const form = useForm({
    values: { name: firm.name },
    labels: { name: 'Firm name' },
    required: ['name'],
    onSubmit: async (body) => {
      await request('POST /v1/orgs/:orgId', { params: { orgId: firm.id }, body });
      toast.success("Your firm's details were saved.");
    },
  });
  return (
    <>
      <SettingsCard
        title="Firm"
        description={`${firm.type === 'parent' ? 'A parent firm' : 'A client account'}, here since ${formatDate(firm.created_at)}.`}
        submitLabel="Save Changes"
        canSubmit={form.values.name.trim() !== firm.name}
        form={form}
      >
        <TextInput
          {...form.field('name')}
          description="Shown in invites and lists. To put a new name on your brand too, open the brand and choose Firm Details."
          autoComplete="organization"
          maxLength={LIMITS.nameCharacters}
        />
      </SettingsCard>
      <SettingsCard
        title="Your data"
        description="One zip with your team, answers, uploads, approvals and activity, and every version of each brand with its files."
      >
        <Group justify="flex-end">
          <Button
            variant="default"
            component="a"
            href={`/v1/orgs/${firm.id}/export`}
            download
            leftSection={<DownloadSimpleIcon aria-hidden />}
          >
            Export All Data
          </Button>
        </Group>
      </SettingsCard>
    </>
  );
}
