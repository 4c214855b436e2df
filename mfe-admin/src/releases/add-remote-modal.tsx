import { request } from '@brandwright/api-client';
import { Form, useForm } from '@brandwright/form';
import { CardModal, TextInput } from '@brandwright/ui';
import type { ReactElement } from 'react';

interface AddRemoteModalProps {
  onAdded: (name: string) => void;
  onClose: () => void;
}

export function AddRemoteModal({ onAdded, onClose }: AddRemoteModalProps): ReactElement {
  const form = useForm({
    values: { name: '' },
    labels: { name: 'Name' },
    required: ['name'],
    onSubmit: async (body) => {
      onAdded((await request('POST /v1/remotes', { body })).name);
      onClose();
    },
  });
  return (
    <CardModal title="Add Remote" onClose={onClose}>
      <Form form={form} submitLabel="Add" onCancel={onClose}>
        <TextInput
          data-autofocus
          autoCapitalize="none"
          description="The name of its folder. Nobody sees the remote until a release of it is promoted."
          placeholder="mfe-reports"
          {...form.field('name')}
        />
      </Form>
    </CardModal>
  );
}
