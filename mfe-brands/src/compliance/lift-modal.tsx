import { request } from '@brandwright/api-client';
import { useAuth } from '@brandwright/auth';
import { LIMITS, type Approval } from '@brandwright/contracts';
import { Form, useForm } from '@brandwright/form';
import { CardModal, Text, Textarea } from '@brandwright/ui';
import type { ReactElement } from 'react';

interface LiftModalProps {
  brandId: string;
  approval: Approval;
  onClose: () => void;
}

/** Where the parent's owner or a superuser ends an officer's return. */
export function LiftModal({ brandId, approval, onClose }: LiftModalProps): ReactElement {
  const sendsMail = useAuth().config?.sendsMail;
  const params = { brandId, requestId: approval.id };
  const form = useForm({
    values: { reason: '' },
    labels: { reason: 'Reason' },
    required: ['reason'],
    onSubmit: (body) =>
      request('POST /v1/compliance/:brandId/requests/:requestId/lift', { params, body }).then(onClose),
  });
  return (
    <CardModal title="Lift This Return" onClose={onClose} closeOnClickOutside={false}>
      <Form form={form} submitLabel="Lift Return" onCancel={onClose}>
        <Text c="var(--bw-text-soft)">
          The kit can then be approved by someone other than {approval.outcome?.name}, and vendors get its files again,
          marked as unapproved. Your name and reason are recorded for good
          {sendsMail
            ? `, and mailed to ${approval.sent_to}.`
            : `. This site has no mail server, so tell ${approval.sent_to} yourself.`}
        </Text>
        <Textarea {...form.field('reason')} data-autofocus rows={3} maxLength={LIMITS.commentCharacters} />
      </Form>
    </CardModal>
  );
}
