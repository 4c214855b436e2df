import { request } from '@brandwright/api-client';
import { useAuth } from '@brandwright/auth';
import type { Approval } from '@brandwright/contracts';
import { CardModal, Text, Textarea, useMutation, useQueryClient } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { COMMENT_LENGTH, Form } from '../components/form';
import { FormFooter } from '../components/form-footer';

interface LiftModalProps {
  brandId: string;
  approval: Approval;
  onClose: () => void;
}

/** Where the parent's owner or a superuser ends an officer's return. */
export function LiftModal({ brandId, approval, onClose }: LiftModalProps): ReactElement {
  const [reason, setReason] = useState('');
  const client = useQueryClient();
  const sendsMail = useAuth().config?.sendsMail;
  const lifting = useMutation({
    mutationFn: () =>
      request('POST /v1/compliance/:brandId/requests/:requestId/lift', {
        params: { brandId, requestId: approval.id },
        body: { reason },
      }),
    onSuccess: () => client.invalidateQueries({ queryKey: ['approvals', brandId] }).then(onClose),
  });
  return (
    <CardModal title="Lift This Return" onClose={onClose} closeOnClickOutside={false}>
      <Form onSubmit={() => lifting.mutate()}>
        <Text c="var(--bw-text-soft)">
          The kit can then be approved by someone other than {approval.outcome?.name}, and vendors get its files again,
          marked as unapproved. Your name and reason are recorded for good
          {sendsMail
            ? `, and mailed to ${approval.sent_to}.`
            : `. This site has no mail server, so tell ${approval.sent_to} yourself.`}
        </Text>
        <Textarea
          label="Reason"
          required
          data-autofocus
          rows={3}
          maxLength={COMMENT_LENGTH}
          value={reason}
          onChange={(event) => setReason(event.target.value)}
        />
        <FormFooter label="Lift Return" mutation={lifting} disabled={!reason.trim()} onCancel={onClose} />
      </Form>
    </CardModal>
  );
}
