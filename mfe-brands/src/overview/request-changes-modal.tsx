import { request } from '@brandwright/api-client';
import { LIMITS } from '@brandwright/contracts';
import { Form, useForm } from '@brandwright/form';
import { toast } from '@brandwright/toast';
import { CardModal, Text, Textarea } from '@brandwright/ui';
import type { ReactElement } from 'react';

export function RequestChangesModal({ brandId, onClose }: { brandId: string; onClose: () => void }): ReactElement {
  const form = useForm({
    values: { comments: '' },
    labels: { comments: 'What should change?' },
    required: ['comments'],
    onSubmit: async (body) => {
      await request('POST /v1/brands/:brandId/request-changes', { params: { brandId }, body });
      toast.success('Your request is with the experts.');
      onClose();
    },
  });
  return (
    <CardModal title="Request Changes" onClose={onClose} closeOnClickOutside={false}>
      <Form form={form} submitLabel="Send Request" onCancel={onClose}>
        <Text c="var(--bw-text-soft)">The brand goes back to the experts. You keep the present kit meanwhile.</Text>
        <Textarea {...form.field('comments')} data-autofocus rows={6} maxLength={LIMITS.commentCharacters} />
      </Form>
    </CardModal>
  );
}
