import { request } from '@brandwright/api-client';
import type { ModalProps } from '@brandwright/remote-sdk';
import { Alert, CardModal, Text, Textarea, TextInput, useMutation, useQueryClient } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { COMMENT_LENGTH, Form } from '../components/form';
import { FormFooter } from '../components/form-footer';
import { useKit } from '../kit';
import { MailOutcome } from './mail-outcome';
import { openReturns } from './standing';
import { useApprovals } from './use-approvals';

export function ComplianceModal({ brandId, onClose }: ModalProps<'compliance'>): ReactElement {
  const approvals = useApprovals(brandId).data;
  const returns = openReturns(approvals);
  const [typed, setEmail] = useState<string>();
  const email = typed ?? returns[0]?.sent_to ?? '';
  const [message, setMessage] = useState('');
  const client = useQueryClient();
  const isGenerating = useKit(brandId).query.data?.state === 'generating';
  const sending = useMutation({
    mutationFn: () => request('POST /v1/compliance/:brandId', { params: { brandId }, body: { email, message } }),
    onSuccess: () => client.invalidateQueries({ queryKey: ['approvals', brandId] }),
  });
  return (
    <CardModal title="Send Compliance Email" onClose={onClose} closeOnClickOutside={false}>
      {sending.data ? (
        <MailOutcome
          approval={approvals?.requests.find(({ id }) => id === sending.data.id) ?? sending.data}
          onClose={onClose}
        />
      ) : (
        <Form onSubmit={() => sending.mutate()}>
          <Text c="var(--bw-text-soft)">
            Your compliance officer gets a PDF of all copy, findings and disclosures, and a link to approve or return
            this exact kit. They need no account.
          </Text>
          <TextInput
            type="email"
            label="Compliance officer’s email"
            required
            data-autofocus
            value={email}
            onChange={(event) => setEmail(event.target.value)}
          />
          {returns.map(({ id, outcome, version, sent_to }) => (
            <Alert key={id} role="note" color="orange">
              {outcome?.name} returned version {version}, so the approval must come from {sent_to}. If they have left,
              send the kit to your new officer, and ask your home office, or else the provider, to lift the return.
            </Alert>
          ))}
          <Textarea
            label="Message (optional)"
            rows={4}
            maxLength={COMMENT_LENGTH}
            value={message}
            onChange={(event) => setMessage(event.target.value)}
          />
          {isGenerating && (
            <Text role="status" size="sm" c="dimmed">
              The kit is still being generated. You can send it as soon as it is ready.
            </Text>
          )}
          <FormFooter label="Send" mutation={sending} disabled={!email.trim() || isGenerating} onCancel={onClose} />
        </Form>
      )}
    </CardModal>
  );
}
