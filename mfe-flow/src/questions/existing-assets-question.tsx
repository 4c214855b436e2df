import { asRecord, asString } from '@brandwright/questionnaire';
import { Stack, Textarea, TextInput } from '@brandwright/ui';
import type { ReactElement } from 'react';
import type { AnswerProps } from '../slide/question-props';
import { LogoUpload, ScriptNote } from './parts';

export function ExistingAssetsQuestion(props: AnswerProps): ReactElement {
  const existing = asRecord(props.answers.existing_assets);
  const write = (changes: { slogan?: string; designElements?: string }): void =>
    props.update((answers) => ({
      ...answers,
      existing_assets: { slogan: '', designElements: '', ...existing, ...changes },
    }));

  return (
    <Stack gap="lg">
      <LogoUpload {...props} />
      <div>
        <TextInput
          label="Slogan"
          placeholder="A line you already use and want to keep"
          value={asString(existing.slogan)}
          onChange={(event) => write({ slogan: event.currentTarget.value })}
        />
        <ScriptNote text={asString(existing.slogan)} />
      </div>
      <Textarea
        label="Design elements"
        rows={2}
        placeholder="A color, a typeface or a motif that clients know you by"
        value={asString(existing.designElements)}
        onChange={(event) => write({ designElements: event.currentTarget.value })}
      />
    </Stack>
  );
}
