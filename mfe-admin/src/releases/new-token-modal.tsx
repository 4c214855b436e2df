import { request } from '@brandwright/api-client';
import { Form, useForm } from '@brandwright/form';
import { Button, CardModal, Checkbox, CopyButton, Group, TextInput } from '@brandwright/ui';
import { useState, type ReactElement } from 'react';

export function NewTokenModal({ name, onClose }: { name: string; onClose: () => void }): ReactElement {
  const [token, setToken] = useState<string>();
  const form = useForm({
    values: { label: '', can_promote: true },
    labels: { label: 'Label', can_promote: 'May also promote and roll back' },
    required: ['label'],
    onSubmit: async (body) =>
      setToken((await request('POST /v1/remotes/:name/tokens', { params: { name }, body })).token),
  });

  return (
    <CardModal title={`New Token for ${name}`} onClose={onClose}>
      {token ? (
        <>
          <TextInput
            label="Token"
            description="Copy it now, into BRANDWRIGHT_TOKEN. It is not shown again."
            readOnly
            value={token}
          />
          <Group justify="flex-end" gap="sm" mt="lg">
            <CopyButton value={token}>
              {({ copied, copy }) => (
                <Button variant="default" onClick={copy}>
                  {copied ? 'Copied' : 'Copy'}
                </Button>
              )}
            </CopyButton>
            <Button onClick={onClose}>Done</Button>
          </Group>
        </>
      ) : (
        <Form form={form} submitLabel="Create" onCancel={onClose}>
          <TextInput data-autofocus placeholder="The pipeline that will use it" {...form.field('label')} />
          <Checkbox {...form.checkbox('can_promote')} />
        </Form>
      )}
    </CardModal>
  );
}
