import { useCall } from '@brandwright/api-client';
import { Form, useForm } from '@brandwright/form';
import { Button, clsx, leave, Text, Textarea, TextInput } from '@brandwright/ui';
import { useRef, useState, type ReactElement } from 'react';
import { ActionBar } from '../slide/action-bar';
import layout from '../slide/flow.module.css';
import type { AnswerProps } from '../slide/question-props';
import { SlideHeading } from '../slide/slide-heading';
import { FileList } from './file-list';
import { OfferSheet } from './offer-sheet';
import { readSources, SOURCE_LABELS, type Findings } from './read-sources';

export interface PrefillProps extends AnswerProps {
  brandId: string;
  /** With the slide to go on to, if anything was taken. */
  onClose: (slide?: string) => void;
}

/** Asks for what the firm already has, then shows what that would answer. */
export function Prefill(props: PrefillProps): ReactElement {
  const readsWebsites = useCall('GET /v1/prefill', {}).data?.websites ?? true;
  const [files, setFiles] = useState<File[]>([]);
  const [findings, setFindings] = useState<Findings | null>(null);
  const body = useRef<HTMLDivElement>(null);
  const form = useForm({
    values: { url: '', text: '' },
    labels: SOURCE_LABELS,
    keepsValues: true,
    onSubmit: async (typed) => setFindings(await readSources(props.brandId, { ...typed, files })),
  });
  if (findings) return <OfferSheet {...props} findings={findings} onBack={() => setFindings(null)} />;

  const { url, text } = form.values;
  const hasSource = files.length > 0 || (url + text).trim() !== '';
  return (
    <>
      <div ref={body} className={clsx(layout.column, layout.body)}>
        <SlideHeading
          eyebrow="Optional"
          title="What do you already have?"
          help="Give us any of these, and we’ll show you the answers that we find in them. Nothing goes into your questionnaire until you say so."
        />
        <Form form={{ ...form, problem: null }} canSubmit={hasSource} isGuarded={text.trim() !== ''}>
          {readsWebsites && (
            <TextInput
              {...form.field('url')}
              size="md"
              inputMode="url"
              autoCapitalize="none"
              placeholder="yourfirm.com"
            />
          )}
          <FileList files={files} onChange={setFiles} />
          <Textarea
            {...form.field('text')}
            size="md"
            rows={4}
            placeholder="Paste an About page, a bio or a letter to clients"
          />
        </Form>
      </div>
      <ActionBar onBack={() => leave(() => props.onClose())} message={form.problem}>
        <Button
          size="md"
          disabled={!hasSource}
          loading={form.isPending}
          onClick={() => body.current?.querySelector('form')?.requestSubmit()}
        >
          Find My Answers
        </Button>
        <Text role="status" size="sm" c="dimmed">
          {form.isPending && 'Reading. A website can take half a minute.'}
        </Text>
      </ActionBar>
    </>
  );
}
