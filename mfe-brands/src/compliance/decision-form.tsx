import { request } from '@brandwright/api-client';
import { useAuth } from '@brandwright/auth';
import { LIMITS, type OfficerView } from '@brandwright/contracts';
import {
  Alert,
  Button,
  confirm,
  Group,
  Radio,
  SimpleGrid,
  Text,
  Textarea,
  TextInput,
  useMutation,
} from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { COMMENT_LENGTH, Form } from '../components/form';
import { Problem } from '../components/form-footer';
import { Panel } from '../components/panel';

interface DecisionFormProps {
  token: string;
  view: Pick<OfficerView, 'obstacle' | 'is_own_kit'>;
  /** Also after a failure, since someone else may have decided meanwhile. */
  onSettled: () => Promise<unknown>;
}

export function DecisionForm({ token, view, onSettled }: DecisionFormProps): ReactElement {
  const { user } = useAuth();
  const [fields, setFields] = useState({ decision: '', name: '', title: '', comments: '' });
  const isReturning = fields.decision === 'returned';
  const mutation = useMutation({
    mutationFn: () =>
      request('POST /v1/approve/:token', {
        params: { token },
        body: { ...fields, decision: isReturning ? 'returned' : 'approved' },
      }),
    onSettled,
  });
  const bind = (key: 'name' | 'title' | 'comments') => ({
    value: fields[key],
    maxLength: key === 'comments' ? COMMENT_LENGTH : LIMITS.nameCharacters,
    onChange: ({ target }: { target: { value: string } }) => setFields({ ...fields, [key]: target.value }),
  });
  const submit = async (): Promise<void> => {
    const message = 'Your name, your decision and the time are recorded, and cannot be changed afterwards.';
    if (await confirm({ message, confirmLabel: isReturning ? 'Return' : 'Approve' })) mutation.mutate();
  };
  const isComplete = fields.decision && fields.name.trim() && (!isReturning || fields.comments.trim());

  if (user?.impersonating) {
    return (
      <Panel title="Your decision">
        <Text>A decision cannot be recorded while impersonating.</Text>
      </Panel>
    );
  }
  return (
    <Panel title="Your decision">
      <Form onSubmit={() => void submit()}>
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
        <Radio.Group
          aria-label="Decision"
          value={fields.decision}
          onChange={(decision) => setFields({ ...fields, decision })}
        >
          <Group gap="lg">
            <Radio value="approved" label="Approve this kit" disabled={view.obstacle !== null} />
            <Radio value="returned" label="Return it with comments" />
          </Group>
        </Radio.Group>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput label="Your name" required autoComplete="name" {...bind('name')} />
          <TextInput label="Your title" autoComplete="organization-title" {...bind('title')} />
        </SimpleGrid>
        <Textarea label="Comments" required={isReturning} rows={4} {...bind('comments')} />
        {user && (
          <Text size="sm" c="dimmed">
            This browser is signed in as {user.name}, and the record will say so.
          </Text>
        )}
        <Problem error={mutation.error?.message === view.obstacle ? null : mutation.error} />
        <Button type="submit" mr="auto" loading={mutation.isPending} disabled={!isComplete}>
          Record Decision
        </Button>
      </Form>
    </Panel>
  );
}
