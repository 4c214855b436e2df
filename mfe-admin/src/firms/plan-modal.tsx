import { request, useCall } from '@brandwright/api-client';
import { MAX_SEAT_CAP, PLANS, TIERS, type Billing, type Org } from '@brandwright/contracts';
import { Form, useForm } from '@brandwright/form';
import { toast } from '@brandwright/toast';
import { Button, CardModal, NativeSelect, QueryState, TextInput } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';

interface PlanProps {
  firm: Org;
  onClose: () => void;
}

function PlanForm({ firm, billing, onClose }: PlanProps & { billing: Billing }): ReactElement {
  const isBilled = Boolean(billing.subscription?.tier);
  const form = useForm({
    values: { tier: billing.tier, seat_cap: String(billing.seat_cap ?? '') },
    labels: { tier: 'Plan', seat_cap: 'Seat cap' },
    onSubmit: async ({ tier, seat_cap: cap }) => {
      const body = { tier: isBilled ? undefined : tier, seat_cap: cap ? Number(cap) : null };
      const { maxTeamMembers } = await request('POST /v1/orgs/:orgId/plan', { params: { orgId: firm.id }, body });
      toast.success(`${firm.name} is on ${PLANS[tier].name}, with ${maxTeamMembers} seats.`);
      onClose();
    },
  });

  return (
    <Form form={form} submitLabel="Save" onCancel={onClose}>
      <NativeSelect
        {...form.field('tier')}
        description={
          isBilled
            ? 'This firm pays through Stripe, so its plan is changed there.'
            : 'Nothing is charged. A lower plan removes no member and no file.'
        }
        disabled={isBilled}
        data={TIERS.map((value) => ({ value, label: PLANS[value].name }))}
      />
      <TextInput
        {...form.field('seat_cap')}
        type="number"
        min={1}
        max={MAX_SEAT_CAP}
        description={`Counts when it is above the plan's ${PLANS[form.values.tier].maxTeamMembers} seats. Leave it empty for none.`}
      />
    </Form>
  );
}

function PlanModal({ firm, onClose }: PlanProps): ReactElement {
  return (
    <CardModal title="Plan and Seats" onClose={onClose}>
      <QueryState
        query={useCall('GET /v1/orgs/:orgId/billing', { params: { orgId: firm.id } })}
        errorTitle="The plan could not be loaded"
      >
        {(billing) => <PlanForm firm={firm} billing={billing} onClose={onClose} />}
      </QueryState>
    </CardModal>
  );
}

export function PlanButton({ firm }: { firm: Org }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="default" onClick={() => setOpen(true)}>
        Plan and Seats
      </Button>
      {isOpen && <PlanModal firm={firm} onClose={() => setOpen(false)} />}
    </>
  );
}
