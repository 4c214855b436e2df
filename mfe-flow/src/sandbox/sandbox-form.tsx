import { request } from '@brandwright/api-client';
import { STYLES, type ResultOf, type Style } from '@brandwright/contracts';
import {
  Alert,
  Button,
  Group,
  keepPreviousData,
  NativeSelect,
  Paper,
  SimpleGrid,
  Stack,
  Textarea,
  TextInput,
  useDebouncedValue,
  useQuery,
} from '@brandwright/ui';
import { useState, type ChangeEvent, type ReactElement } from 'react';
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
  busy: boolean;
  onGenerate(trial: Trial): void;
}

function AnswerPicker({ chosen, onChoose }: { chosen: AnswerSet; onChoose(set: AnswerSet): void }): ReactElement {
  const [search, setSearch] = useState('');
  const [q] = useDebouncedValue(search, 300);
  const brands = useQuery({
    queryKey: ['sandbox-brands', q],
    queryFn: () => request('GET /v1/brands/list', { query: { q } }),
    placeholderData: keepPreviousData,
  });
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

export function SandboxForm({ defaults, busy, onGenerate }: SandboxFormProps): ReactElement {
  const { commonPrompt, model } = defaults;
  const [trial, setTrial] = useState<Trial>({
    answerSet: SAMPLES[0],
    style: 'traditional',
    commonPrompt,
    additionalContext: '',
    refinement1Text: '',
    refinement2Text: '',
    aiModel: model ?? '',
  });
  const change = (changes: Partial<Trial>): void => setTrial({ ...trial, ...changes });
  const field = (name: keyof Prompts): { value: string; onChange(event: ChangeEvent<{ value: string }>): void } => ({
    value: trial[name],
    onChange: (event) => change({ [name]: event.currentTarget.value }),
  });
  const withoutModel = {
    ...trial,
    aiModel: 'composer',
    commonPrompt: '',
    additionalContext: '',
    refinement1Text: '',
    refinement2Text: '',
  };

  return (
    <Paper
      component="form"
      withBorder
      p="lg"
      onSubmit={(event) => {
        event.preventDefault();
        onGenerate(trial);
      }}
    >
      <Stack>
        {!model && (
          <Alert role="note">
            No language model is configured, so the composer writes every result and the prompts have no effect.
          </Alert>
        )}
        <SimpleGrid cols={{ base: 1, sm: 2, lg: 4 }}>
          <AnswerPicker chosen={trial.answerSet} onChoose={(answerSet) => change({ answerSet })} />
          <NativeSelect
            label="Voice"
            value={trial.style}
            data={[...STYLES]}
            onChange={(event) => change({ style: event.currentTarget.value as Style })}
          />
          <TextInput label="Model" placeholder={model ?? 'None'} {...field('aiModel')} />
        </SimpleGrid>
        <SimpleGrid cols={{ base: 1, md: 2 }}>
          <Textarea label="Prompt" rows={13} resize="vertical" {...field('commonPrompt')} />
          <Stack gap="xs">
            <Textarea label="Additional context" rows={3} {...field('additionalContext')} />
            <Textarea
              label="Refinement 1"
              placeholder="A further instruction, such as “Use shorter sentences”"
              rows={2}
              {...field('refinement1Text')}
            />
            <Textarea label="Refinement 2" placeholder="And another" rows={2} {...field('refinement2Text')} />
          </Stack>
        </SimpleGrid>
        <Group>
          <Button type="submit" loading={busy}>
            Generate
          </Button>
          {model && (
            <Button variant="default" disabled={busy} onClick={() => onGenerate(withoutModel)}>
              Generate without AI
            </Button>
          )}
          <Button
            variant="subtle"
            disabled={trial.commonPrompt === commonPrompt}
            onClick={() => change({ commonPrompt })}
          >
            Reset Prompt
          </Button>
        </Group>
      </Stack>
    </Paper>
  );
}
