import { useCall } from '@brandwright/api-client';
import { STYLES, type ResultOf, type Style } from '@brandwright/contracts';
import { Form, SubmitButton, useForm } from '@brandwright/form';
import {
  Alert,
  Button,
  Group,
  NativeSelect,
  Paper,
  SimpleGrid,
  Stack,
  Textarea,
  TextInput,
  useDebouncedValue,
} from '@brandwright/ui';
import { useState, type ReactElement } from 'react';
import { SAMPLES, type AnswerSet } from './answer-sets';

interface Prompts {
  commonPrompt: string;
  additionalContext: string;
  refinement1Text: string;
  refinement2Text: string;
  aiModel: string;
}

/** One set of settings to generate with. */
export interface Trial extends Prompts {
  answerSet: AnswerSet;
  style: Style;
}

interface SandboxFormProps {
  defaults: ResultOf<'GET /v1/generation/defaults'>;
  onGenerate(trial: Trial): Promise<void>;
}

function AnswerPicker({ chosen, onChoose }: { chosen: AnswerSet; onChoose(set: AnswerSet): void }): ReactElement {
  const [search, setSearch] = useState('');
  const [q] = useDebouncedValue(search, 300);
  const brands = useCall('GET /v1/brands/list', { query: { q } }, { keepPrevious: true });
  const found = (brands.data?.data ?? []).map(({ id, name }) => ({ value: id, label: name }));
  const listed = [...SAMPLES, ...found].some(({ value }) => value === chosen.value) ? found : [chosen, ...found];

  return (
    <>
      <TextInput
        label="Find a brand"
        type="search"
        value={search}
        error={brands.error?.message}
        onChange={(event) => setSearch(event.currentTarget.value)}
      />
      <NativeSelect
        label="Answers"
        value={chosen.value}
        data={[
          { group: 'Samples', items: [...SAMPLES] },
          ...(listed.length > 0 ? [{ group: 'Brands', items: listed }] : []),
        ]}
        onChange={({ currentTarget }) =>
          onChoose([...SAMPLES, ...listed].find(({ value }) => value === currentTarget.value) ?? chosen)
        }
      />
    </>
  );
}

const NO_PROMPTS = { commonPrompt: '', additionalContext: '', refinement1Text: '', refinement2Text: '' };

const LABELS = {
  style: 'Voice',
  aiModel: 'Model',
  commonPrompt: 'Prompt',
  additionalContext: 'Additional context',
  refinement1Text: 'Refinement 1',
  refinement2Text: 'Refinement 2',
};

export function SandboxForm({ defaults, onGenerate }: SandboxFormProps): ReactElement {
  const { commonPrompt, model } = defaults;
  const [answerSet, setAnswerSet] = useState<AnswerSet>(SAMPLES[0]);
  const form = useForm({
    values: { ...NO_PROMPTS, commonPrompt, style: 'traditional' as Style, aiModel: model ?? '' },
    labels: LABELS,
    keepsValues: true,
    onSubmit: (values, submitter) =>
      onGenerate({ ...values, answerSet, ...(submitter?.dataset.composer && { ...NO_PROMPTS, aiModel: 'composer' }) }),
  });
  const { field } = form;
  const buttons = (
    <Group>
      <SubmitButton>Generate</SubmitButton>
      {model && (
        <Button type="submit" variant="default" data-composer disabled={form.isPending}>
          Generate without AI
        </Button>
      )}
      <Button
        variant="subtle"
        disabled={form.values.commonPrompt === commonPrompt}
        onClick={() => form.set('commonPrompt', commonPrompt)}
      >
        Reset Prompt
      </Button>
    </Group>
  );

  return (
    <Paper withBorder p="lg">
      <Form form={form} footer={buttons}>
        {!model && (
          <Alert role="note">
            No language model is configured, so the composer writes every result and the prompts have no effect.
          </Alert>
        )}
        <SimpleGrid cols={{ base: 1, sm: 2, lg: 4 }}>
          <AnswerPicker chosen={answerSet} onChoose={setAnswerSet} />
          <NativeSelect data={[...STYLES]} {...field('style')} />
          <TextInput placeholder={model ?? 'None'} {...field('aiModel')} />
        </SimpleGrid>
        <SimpleGrid cols={{ base: 1, md: 2 }}>
          <Textarea rows={13} resize="vertical" {...field('commonPrompt')} />
          <Stack gap="xs">
            <Textarea rows={3} {...field('additionalContext')} />
            <Textarea
              placeholder="A further instruction, such as “Use shorter sentences”"
              rows={2}
              {...field('refinement1Text')}
            />
            <Textarea placeholder="And another" rows={2} {...field('refinement2Text')} />
          </Stack>
        </SimpleGrid>
      </Form>
    </Paper>
  );
}
