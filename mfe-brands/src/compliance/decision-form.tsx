import { request } from '@brandwright/api-client';
import { useAuth } from '@brandwright/auth';
import { LIMITS, type OfficerView } from '@brandwright/contracts';
import { Form, SubmitButton, useForm } from '@brandwright/form';
import { Alert, Group, Radio, SimpleGrid, Text, Textarea, TextInput } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { Panel } from '../components/panel';

interface DecisionFormProps {
  token: string;
  view: Pick<OfficerView, 'obstacle' | 'is_own_kit'>;
}

export function DecisionForm({ token, view }: DecisionFormProps): ReactElement {
  const { user } = useAuth();
  const form = useForm({
    values: { decision: '', name: '', title: '', comments: '' },
    labels: { name: 'Your name', title: 'Your title', comments: 'Comments' },
    required: ['decision', 'name'],
    question: ({ decision }) => ({
      message: 'Your name, your decision and the time are recorded, and cannot be changed afterwards.',
      confirmLabel: decision === 'returned' ? 'Return' : 'Approve',
    }),
    onSubmit: (values) =>
      request('POST /v1/approve/:token', {
        params: { token },
        body: { ...values, decision: values.decision === 'returned' ? 'returned' : 'approved' },
      }),
  });
  const isReturning = form.values.decision === 'returned';

  if (user?.impersonating) {
    return (
      <Panel title="Your decision">
        <Text>A decision cannot be recorded while impersonating.</Text>
      </Panel>
    );
  }
  return (
    <Panel title="Your decision">
      <Form
        // An obstacle that has just come up is shown above.
        form={{ ...form, problem: form.problem === view.obstacle ? null : form.problem }}
        canSubmit={!isReturning || form.values.comments.trim() !== ''}
        footer={<SubmitButton mr="auto">Record Decision</SubmitButton>}
      >
        {view.obstacle && (
          <Alert role="note" color="orange">
            {view.obstacle}
          </Alert>
        )}
        {!view.obstacle && view.is_own_kit && (
          <Alert role="note" color="orange">
            This is your own firm’s kit, so an approval is recorded as self-approved.
          </Alert>
        )}
        <Radio.Group aria-label="Decision" {...form.field('decision')}>
          <Group gap="lg">
            <Radio value="approved" label="Approve this kit" disabled={view.obstacle !== null} />
            <Radio value="returned" label="Return it with comments" />
          </Group>
        </Radio.Group>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput {...form.field('name')} maxLength={LIMITS.nameCharacters} withAsterisk autoComplete="name" />
          <TextInput {...form.field('title')} maxLength={LIMITS.nameCharacters} autoComplete="organization-title" />
        </SimpleGrid>
        <Textarea
          {...form.field('comments')}
          required={isReturning}
          withAsterisk={isReturning}
          rows={4}
          maxLength={LIMITS.commentCharacters}
        />
        {user && (
          <Text size="sm" c="dimmed">
            This browser is signed in as {user.name}, and the record will say so.
          </Text>
        )}
      </Form>
    </Panel>
  );
}
