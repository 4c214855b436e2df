import { request } from '@brandwright/api-client';
import { LIMITS, type Approval } from '@brandwright/contracts';
import { Form, useForm } from '@brandwright/form';
import type { ModalProps } from '@brandwright/remote-sdk';
import { Alert, CardModal, Text, Textarea, TextInput } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { useKit } from '../kit';
import { MailOutcome } from './mail-outcome';
import { openReturns } from './standing';
import { useApprovals } from './use-approvals';

export function ComplianceModal({ brandId, onClose }: ModalProps<'compliance'>): ReactElement {
  const approvals = useApprovals(brandId).data;
  const returns = openReturns(approvals);
  const [sent, setSent] = useState<Approval>();
  const isGenerating = useKit(brandId).query.data?.state === 'generating';
  const form = useForm({
    values: { email: returns[0]?.sent_to ?? '', message: '' },
    labels: { email: 'Compliance officer’s email', message: 'Message (optional)' },
    required: ['email'],
    onSubmit: (body) => request('POST /v1/compliance/:brandId', { params: { brandId }, body }).then(setSent),
  });
  return (
    <CardModal title="Send Compliance Email" onClose={onClose} closeOnClickOutside={false}>
      {sent ? (
        <MailOutcome approval={approvals?.requests.find(({ id }) => id === sent.id) ?? sent} onClose={onClose} />
      ) : (
        <Form form={form} submitLabel="Send" canSubmit={!isGenerating} onCancel={onClose}>
          <Text c="var(--bw-text-soft)">
            Your compliance officer gets a PDF of all copy, findings and disclosures, and a link to approve or return
            this exact kit. They need no account.
          </Text>
          <TextInput type="email" data-autofocus {...form.field('email')} />
          {returns.map(({ id, outcome, version, sent_to }) => (
            <Alert key={id} role="note" color="orange">
              {outcome?.name} returned version {version}, so the approval must come from {sent_to}. If they have left,
              send the kit to your new officer, and ask your home office, or else the provider, to lift the return.
            </Alert>
          ))}
          <Textarea {...form.field('message')} rows={4} maxLength={LIMITS.commentCharacters} />
          {isGenerating && (
            <Text role="status" size="sm" c="dimmed">
              The kit is still being generated. You can send it as soon as it is ready.
            </Text>
          )}
        </Form>
      )}
    </CardModal>
  );
}
