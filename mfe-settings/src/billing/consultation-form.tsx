import { countOf } from '@brandwright/admin-ui';
import { request } from '@brandwright/api-client';
import { PLANS } from '@brandwright/contracts';
import { useForm } from '@brandwright/form';
import { toast } from '@brandwright/toast';
import { NativeSelect, Textarea } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { SettingsCard } from '../components/settings-card';

export function ConsultationForm({ orgId, hoursLeft }: { orgId: string; hoursLeft: number }): ReactElement {
  const form = useForm({
    values: { hours: '1', note: '' },
    labels: { hours: 'Length', note: 'What would you like to work on?' },
    onSubmit: async ({ hours, note }) => {
      await request('POST /v1/orgs/:orgId/consultations', { params: { orgId }, body: { hours: Number(hours), note } });
      toast.success("We'll get in touch shortly!");
    },
  });
  return (
    <SettingsCard
      title="Strategy consultation"
      description={`You have ${hoursLeft} of your plan's ${PLANS.professional.consultationHours} hours left.`}
      submitLabel="Request Consultation"
      canSubmit={!form.isSent}
      form={form}
    >
      <NativeSelect
        {...form.field('hours')}
        data={Array.from({ length: hoursLeft }, (_, index) => ({
          value: `${index + 1}`,
          label: countOf(index + 1, 'hour'),
        }))}
      />
      <Textarea
        {...form.field('note')}
        description="Optional. Days and times that suit you help too."
        rows={4}
        maxLength={2000}
      />
    </SettingsCard>
  );
}
